//! Kinds of item.

use serde::{Deserialize, Serialize};

use super::audit::{Audit, Check};
use super::catalogue::{Definition, identified_by_id};
use super::effect::{Effect, Power};
use super::values::{Look, Name, Roll};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    pub id: Name,
    /// What messages call it, without an article.
    pub name: String,
    pub look: Look,
    pub class: ItemClass,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum ItemClass {
    Weapon {
        damage: Roll,
        style: WeaponStyle,
    },
    /// `protection` is a percentage of each blow. `noise` adds to the distance at which its wearer is noticed.
    Armour {
        protection: u8,
        noise: u8,
    },
    Ring(RingPower),
    Staff {
        charges: u8,
        power: Power,
    },
    Potion(Power),
    Scroll(Power),
    /// Found in bundles, and spent when it hits.
    Missile {
        damage: Roll,
        bundle: u8,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum WeaponStyle {
    #[default]
    Plain,
    Sneaky,
    Pierces,
    Sweeps,
    KnocksBack,
    Lunges,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RingPower {
    Stealth,
    Leech,
    FireWard,
    DarkSight,
}

/// What a potion looks like until it is known. Each run deals the flasks out afresh.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flask {
    pub id: Name,
    pub name: String,
    pub look: Look,
}

identified_by_id!(ItemKind);
identified_by_id!(Flask);

impl ItemClass {
    pub fn power(&self) -> Option<&Power> {
        match self {
            Self::Staff { power, .. } | Self::Potion(power) | Self::Scroll(power) => Some(power),
            _ => None,
        }
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.power().is_some_and(|power| power.has(effect))
    }

    pub fn is_worn(&self) -> bool {
        matches!(self, Self::Weapon { .. } | Self::Armour { .. } | Self::Ring(_))
    }

    /// Lasting things can be enchanted, and take a slot each. The rest stack.
    pub fn is_lasting(&self) -> bool {
        self.is_worn() || matches!(self, Self::Staff { .. })
    }

    /// Whether the two would be worn in the same place.
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

impl Definition for ItemKind {
    const SORT: &'static str = "item";

    fn id(&self) -> &Name {
        &self.id
    }
}

impl Check for ItemKind {
    fn check(&self, audit: &mut Audit) {
        audit.look(&self.look);
        match self.class {
            ItemClass::Armour { protection, .. } => audit.field("protection", protection, 0..=99),
            ItemClass::Staff { charges, .. } => audit.field("charges", charges, 1..=255),
            ItemClass::Missile { bundle, .. } => audit.field("bundle", bundle, 1..=255),
            _ => {}
        }
        if let Some(power) = self.class.power() {
            power.check(audit);
        }
        let is_scroll = matches!(self.class, ItemClass::Scroll(_));
        let can_work = is_scroll || !self.class.has(Effect::Enchant);
        audit.require(can_work, "effects:", "only a scroll can enchant");
    }
}

impl Definition for Flask {
    const SORT: &'static str = "flask";

    fn id(&self) -> &Name {
        &self.id
    }
}

impl Check for Flask {
    fn check(&self, audit: &mut Audit) {
        audit.look(&self.look);
    }
}

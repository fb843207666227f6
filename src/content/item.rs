//! Kinds of item.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::audit::{Audit, Check};
use super::catalogue::{Definition, identified_by_id};
use super::condition::{Condition, Test};
use super::effect::{Area, Effect, Power};
use super::makeup::Makeup;
use super::modifier::{Modifier, Ward};
use super::traits::{Party, Trait, Trigger};
use super::values::{Look, Name, Roll};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    pub id: Name,
    /// What messages call it, without an article.
    pub name: String,
    pub look: Look,
    pub class: ItemClass,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) traits: Vec<Trait>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    modifiers: Vec<Modifier>,
    #[serde(skip)]
    makeup: OnceLock<Makeup>,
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
    /// It has only the traits and modifiers that it lists.
    Plain,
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

impl ItemKind {
    /// One that does nothing at all.
    pub(crate) fn inert(look: Look) -> Self {
        let class = ItemClass::Potion(Power { area: Area::Tile, effects: Vec::new() });
        let (id, name, traits, modifiers, makeup) = Default::default();
        Self { id, name, look, class, traits, modifiers, makeup }
    }

    /// Whether its class says all that there is to it.
    pub fn is_plain(&self) -> bool {
        self.traits.is_empty() && self.modifiers.is_empty()
    }

    /// What it brings to its wearer: what its class stands for, followed by what it spells out.
    pub fn makeup(&self) -> &Makeup {
        self.makeup.get_or_init(|| {
            let (mut modifiers, rule) = self.class.meaning();
            modifiers.extend_from_slice(&self.modifiers);
            let traits = rule.into_iter().chain(self.traits.iter().cloned()).collect();
            Makeup { modifiers, traits, ..Makeup::default() }
        })
    }
}

impl ItemClass {
    fn meaning(&self) -> (Vec<Modifier>, Option<Trait>) {
        use Modifier::{Blows, DarkSight, Ignores, Noise, Protection, SneakFactor, Style};
        match *self {
            Self::Weapon { damage, style: WeaponStyle::Sneaky } => {
                (vec![Blows(damage), SneakFactor(2)], None)
            }
            Self::Weapon { damage, style: WeaponStyle::KnocksBack } => {
                let rule = Trait::new(Trigger::Hits, Party::Target, Effect::KnockBack);
                (vec![Blows(damage)], Some(rule.when(Condition::InMelee)))
            }
            Self::Weapon { damage, style } => (vec![Blows(damage), Style(style)], None),
            Self::Armour { protection, noise } => {
                (vec![Protection(protection.into()), Noise(noise.into())], None)
            }
            Self::Ring(RingPower::Stealth) => (vec![Noise(-2)], None),
            Self::Ring(RingPower::FireWard) => (vec![Ignores(Ward::Fire)], None),
            Self::Ring(RingPower::DarkSight) => (vec![DarkSight(2)], None),
            Self::Ring(RingPower::Leech) => {
                let rule = Trait::new(Trigger::Kills, Party::Bearer, Effect::Regain(2));
                let no_minion = Condition::Target(Test::Minion.negated());
                (Vec::new(), Some(rule.when(Condition::ByBlow).when(no_minion)))
            }
            _ => (Vec::new(), None),
        }
    }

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
        audit.each("traits", &self.traits);
        audit.each("modifiers", &self.modifiers);
        let cause = "only a weapon, armour or a ring can have traits and modifiers";
        audit.require(self.is_plain() || self.class.is_worn(), "class:", cause);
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

//! The closed set of things that items and monsters can do, for RON to compose.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::audit::{Audit, Check};
use super::values::{Name, Roll};

/// A condition that wears off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Burning,
    Poisoned,
    Confused,
    Hasted,
    Slowed,
    Stunned,
    Webbed,
    Invisible,
    Afraid,
    /// Just knocked back, and not to be moved by another blow.
    Braced,
}

/// Something let loose on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Spill {
    /// Flames this many steps around.
    Fire(u8),
    /// A cloud that gives this status to whoever breathes it.
    Gas(Status),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// The user's own blow.
    Strike,
    /// A blow of this much damage.
    Blow(Roll),
    /// The user hurls itself at the tile, and deals this blow to whoever is in the way.
    Charge(Roll),
    Heal(u8),
    /// As [`Effect::Heal`], but it cures nothing.
    Regain(u8),
    /// Adds to maximum health, and heals fully.
    Vigour(u8),
    /// A status, for so many turns.
    Afflict(Status, u8),
    Scorch(Roll),
    /// Lightning, which water carries.
    Shock(Roll),
    /// Knocks a body this many tiles away from the user.
    Shove(u8),
    /// A shove of one tile, after which the body is braced against the next.
    KnockBack,
    Summon(Name),
    /// A body becomes two, which share its health.
    Split,
    Steal,
    /// Shutters a lantern.
    Snuff,
    Spill(Spill),
    /// A noise that carries this many steps.
    Noise(u8),
    Blink,
    /// A wall of crystal, for so many turns.
    Barrier(u8),
    Teleport,
    MapLevel,
    Identify,
    Enchant,
}

/// The tiles that a power touches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Area {
    /// The user's own tile or, if it is aimed or thrown, where it lands.
    #[default]
    Tile,
    /// Everything in sight within this radius of that tile, but not the user.
    Burst(u8),
    /// Every tile on the way to the target.
    Beam,
    /// The tile aimed at, and the one on each side of it.
    Arc,
    /// The open tiles in a straight line through the one aimed at.
    Run,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    #[serde(default)]
    pub area: Area,
    pub effects: Vec<Effect>,
}

impl From<Effect> for Power {
    fn from(effect: Effect) -> Self {
        Self { area: Area::Tile, effects: vec![effect] }
    }
}

impl Power {
    pub fn minions(&self) -> impl Iterator<Item = &Name> {
        self.effects.iter().filter_map(|effect| match effect {
            Effect::Summon(minion) => Some(minion),
            _ => None,
        })
    }

    /// For an ability or a trait, which has nobody to choose an item for it.
    pub(super) fn check_for_use_without_a_pack(&self, audit: &mut Audit) {
        self.check(audit);
        audit.require(!self.has(Effect::Enchant), "Enchant", "only a scroll can enchant");
        audit.require(!self.has(Effect::Identify), "Identify", "only an item can identify");
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.effects.contains(&effect)
    }

    /// Whether anyone would mind being under it.
    pub fn is_harmful(&self) -> bool {
        use Effect::{Afflict, Heal, Regain, Vigour};
        !self.effects.iter().all(|effect| match effect {
            Heal(_) | Regain(_) | Vigour(_) | Afflict(Status::Hasted | Status::Invisible, _) => {
                true
            }
            Effect::Charge(_) => false,
            other => other.happens_once(),
        })
    }

    /// Whether it does anything where nobody stands.
    pub fn works_on_the_ground(&self) -> bool {
        let needs_no_body =
            |it: &Effect| it.happens_once() || matches!(it, Effect::Spill(_) | Effect::Barrier(_));
        self.effects.iter().any(needs_no_body)
    }

    /// Whether it reaches the tile aimed at even with someone in the way.
    pub fn passes_bodies(&self) -> bool {
        matches!(self.area, Area::Beam | Area::Run)
            || self
                .effects
                .iter()
                .any(|effect| matches!(effect, Effect::Blink | Effect::Barrier(_)))
    }
}

impl Effect {
    /// The effect from an item with so many enchantments.
    pub fn enchanted(&self, level: u8) -> Self {
        let stronger = |damage: Roll| damage.map(|bound| bound + 2 * i32::from(level));
        match *self {
            Self::Blow(damage) => Self::Blow(stronger(damage)),
            Self::Charge(damage) => Self::Charge(stronger(damage)),
            Self::Scorch(damage) => Self::Scorch(stronger(damage)),
            Self::Shock(damage) => Self::Shock(stronger(damage)),
            Self::Regain(health) => Self::Regain(health.saturating_add(level)),
            Self::Barrier(turns) => Self::Barrier(turns.saturating_add(level.saturating_mul(3))),
            ref other => other.clone(),
        }
    }

    /// Whether it happens at the tile aimed at alone, however wide the area.
    pub fn happens_once(&self) -> bool {
        matches!(
            self,
            Self::Noise(_) | Self::Blink | Self::MapLevel | Self::Summon(_) | Self::Charge(_)
        )
    }
}

// The work of a power is its area times its effects times their reach, so each has a limit.
impl Check for Power {
    fn check(&self, audit: &mut Audit) {
        audit.length("effects", &self.effects, 1..=8);
        if let Area::Burst(radius) = self.area {
            audit.argument("Burst", radius, 1..=12);
        }
        for effect in &self.effects {
            match effect {
                Effect::Spill(spill) => spill.check(audit),
                Effect::Summon(minion) => audit.minion("Summon(", minion),
                _ => {}
            }
        }
    }
}

impl Check for Spill {
    fn check(&self, audit: &mut Audit) {
        if let Self::Fire(steps) = *self {
            audit.argument("Fire", steps, 0..=6);
        }
    }
}

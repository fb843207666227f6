//! The closed set of things that items and monsters can do, for RON to compose.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::audit::{Audit, Check};
use super::values::Roll;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    Heal(u8),
    /// Adds to maximum health, and heals fully.
    Vigour(u8),
    /// A status, for so many turns.
    Afflict(Status, u8),
    Scorch(Roll),
    /// Lightning, which water carries.
    Shock(Roll),
    /// Knocks a body this many tiles away from the user.
    Shove(u8),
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
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    #[serde(default)]
    pub area: Area,
    pub effects: Vec<Effect>,
}

impl Power {
    pub fn has(&self, effect: Effect) -> bool {
        self.effects.contains(&effect)
    }

    /// Whether it reaches the tile aimed at even with someone in the way.
    pub fn passes_bodies(&self) -> bool {
        self.area == Area::Beam
            || self
                .effects
                .iter()
                .any(|effect| matches!(effect, Effect::Blink | Effect::Barrier(_)))
    }
}

impl Effect {
    /// The effect from an item with so many enchantments.
    pub fn enchanted(self, level: u8) -> Self {
        let stronger = |damage: Roll| damage.map(|bound| bound + 2 * i32::from(level));
        match self {
            Self::Scorch(damage) => Self::Scorch(stronger(damage)),
            Self::Shock(damage) => Self::Shock(stronger(damage)),
            Self::Barrier(turns) => Self::Barrier(turns.saturating_add(level.saturating_mul(3))),
            other => other,
        }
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
            if let Effect::Spill(spill) = effect {
                spill.check(audit);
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

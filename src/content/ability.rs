//! What a monster can choose to do in place of a step or a blow.

use serde::{Deserialize, Serialize};

use super::audit::{Audit, Check};
use super::condition::Condition;
use super::effect::Power;
use super::values::{Name, Roll};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// What saves call it.
    pub id: Name,
    #[serde(default)]
    pub aim: Aim,
    /// The steps to whoever it is aimed at.
    #[serde(default = "Ability::any_range")]
    pub range: Roll,
    /// The percentages of full health at which it can be used.
    #[serde(default = "Ability::any_phase")]
    pub phase: Roll,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    /// The turns for which its tiles are marked before it lands.
    #[serde(default)]
    pub wind_up: u8,
    /// The turns after it lands until it can be used again.
    #[serde(default)]
    pub recharge: u8,
    /// What is seen to fly.
    #[serde(default)]
    pub missile: Option<Bolt>,
    /// Its area is the ability's shape.
    #[serde(rename = "do")]
    pub power: Power,
}

/// Whichever it is, the ability is used only with a foe in sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    #[default]
    Foe,
    /// The weakest fellow hunter that suits.
    Ally,
    Itself,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bolt {
    Arrow,
    Web,
    Flame,
    Lightning,
    Magic,
}

impl Ability {
    /// Those that a monster's behaviours give, and those that it lists.
    pub const MOST: usize = 24;

    pub const fn any_range() -> Roll {
        Roll { least: 1, most: 20 }
    }

    pub const fn any_phase() -> Roll {
        Roll { least: 0, most: 100 }
    }

    /// One that is aimed at a foe at any range, and is always ready.
    pub fn new(id: &str, power: impl Into<Power>) -> Self {
        Self {
            id: id.into(),
            aim: Aim::Foe,
            range: Self::any_range(),
            phase: Self::any_phase(),
            conditions: Vec::new(),
            wind_up: 0,
            recharge: 0,
            missile: None,
            power: power.into(),
        }
    }
}

impl Check for Ability {
    fn check(&self, audit: &mut Audit) {
        audit.after(&[format!("id: \"{}\"", self.id)], |audit| {
            audit.roll("range", self.range, 1..=20);
            audit.roll("phase", self.phase, 0..=100);
            audit.field("wind_up", self.wind_up, 0..=9);
            self.conditions.check(audit);
            self.power.check_for_use_without_a_pack(audit);
        });
    }
}

//! Rules of the form "when this, then that".

use serde::{Deserialize, Serialize};

use super::audit::{Audit, Check};
use super::condition::Condition;
use super::effect::{Effect, Power, Status};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trait {
    pub on: Trigger,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    /// Whom the power is aimed at.
    #[serde(default)]
    pub to: Party,
    #[serde(rename = "do")]
    pub power: Power,
}

/// Something that the bearer does, or that befalls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    /// It lands a blow.
    Hits,
    /// It takes a blow, and lives.
    IsHit,
    /// It takes any harm, and lives.
    IsHurt,
    Kills,
    /// It dies, other than by a fall.
    Dies,
    Shoves,
    IsShoved,
    IsHealed,
    Gains(Status),
    Steps,
    TurnEnds,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Party {
    /// The other party or, for a trigger that never has one, the bearer.
    #[default]
    Target,
    Bearer,
}

impl Trait {
    pub fn new(on: Trigger, to: Party, effect: Effect) -> Self {
        Self { on, conditions: Vec::new(), to, power: effect.into() }
    }

    pub fn when(mut self, condition: Condition) -> Self {
        self.conditions.push(condition);
        self
    }

    pub fn is_aimed_at_bearer(&self) -> bool {
        self.to == Party::Bearer || matches!(self.on, Trigger::Steps | Trigger::TurnEnds)
    }
}

impl Check for Trait {
    fn check(&self, audit: &mut Audit) {
        self.conditions.check(audit);
        self.power.check_for_use_without_a_pack(audit);
    }
}

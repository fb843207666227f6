//! What must hold for an ability to be used, or for a trait to fire.

use serde::{Deserialize, Serialize};

use super::audit::{Audit, Check};
use super::effect::Status;
use crate::map::TileType;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Condition {
    /// Of whoever has the ability or the trait.
    Bearer(Test),
    /// Of the other party. With none, it fails.
    Target(Test),
    /// The two are in one row or column.
    InFile,
    /// No body stands between the two.
    ClearShot,
    /// This percentage of the time.
    Chance(u8),
    /// It came of a blow, whether struck or thrown.
    ByBlow,
    /// It came of a blow that was not thrown or shot.
    InMelee,
    /// It came of a blow at someone off guard.
    BySneakAttack,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Test {
    Has(Status),
    Lit,
    /// It has less than this percentage of its full health.
    HealthBelow(u8),
    /// It is at least this much short of its full health.
    Missing(u8),
    On(TileType),
    LanternOpen,
    /// It was summoned.
    Minion,
    Not(Box<Test>),
}

impl Check for [Condition] {
    fn check(&self, audit: &mut Audit) {
        audit.length("if", self, 0..=8);
        for condition in self {
            if let Condition::Chance(percent) = *condition {
                audit.argument("Chance", percent, 0..=100);
            }
        }
    }
}

impl Test {
    pub fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }
}

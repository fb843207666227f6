//! Drawn pieces of dungeon that are stamped onto a level.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::audit::{Audit, Check};
use super::catalogue::Definition;
use super::prefab_plan::{Cell, PrefabPlan};
use super::values::{Name, Roll};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prefab {
    pub id: Name,
    pub kind: PrefabKind,
    #[serde(default = "Roll::any")]
    pub depths: Roll,
    /// The monster that each small letter of the plan stands for.
    #[serde(default)]
    pub legend: BTreeMap<char, Name>,
    pub plan: PrefabPlan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all(serialize = "lowercase"))]
pub enum PrefabKind {
    Fortress,
    Vault,
}

impl Definition for Prefab {
    const SORT: &'static str = "prefab";

    fn id(&self) -> &Name {
        &self.id
    }
}

impl Check for Prefab {
    fn check(&self, audit: &mut Audit) {
        self.plan.check(audit);
        for (letter, name) in &self.legend {
            let cause = format_args!("the legend takes only the letters a to z, not {letter:?}");
            audit.require(letter.is_ascii_lowercase(), "legend:", cause);
            audit.monster(name);
        }
        let mut reported = BTreeSet::new();
        for (at, cell) in self.plan.cells() {
            if let Cell::Monster(letter) = cell
                && !self.legend.contains_key(&letter)
                && reported.insert(letter)
            {
                let cause = format!("unknown character {letter:?}: it is not in the legend");
                self.plan.report(at.y, cause, audit);
            }
        }
    }
}

//! Lines added to a mode's tables, so that a mod need not copy the mode.

use serde::Deserialize;

use super::audit::{Audit, Check};
use super::mode::{check_items, check_monsters, check_prefabs};
use super::{Chance, Group, Mode, Name, Style};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Addition {
    pub mode: Name,
    #[serde(default)]
    pub styles: Vec<Style>,
    #[serde(default)]
    pub fortresses: Vec<Name>,
    #[serde(default)]
    pub vaults: Vec<Name>,
    #[serde(default)]
    pub groups: Vec<Group>,
    #[serde(default)]
    pub guards: Vec<Chance>,
    #[serde(default)]
    pub loot: Vec<Chance>,
    #[serde(default)]
    pub treasure: Vec<Chance>,
}

impl Addition {
    pub fn add_to(self, mode: &mut Mode) {
        mode.styles.extend(self.styles);
        mode.fortresses.extend(self.fortresses);
        mode.vaults.extend(self.vaults);
        mode.groups.extend(self.groups);
        mode.guards.extend(self.guards);
        mode.loot.extend(self.loot);
        mode.treasure.extend(self.treasure);
    }
}

impl Check for Addition {
    fn check(&self, audit: &mut Audit) {
        audit.find(&audit.content.modes, &self.mode);
        self.styles.iter().for_each(|style| style.check(audit));
        check_prefabs(&self.fortresses, &self.vaults, audit);
        check_monsters(&self.groups, &self.guards, audit);
        check_items(&self.loot, &self.treasure, audit);
    }
}

//! What the modes and their additions call for.

use std::collections::BTreeSet;

use crate::content::addition::Addition;
use crate::content::{Chance, Content, Group, Mode, Name, Power, Style};

/// The lists that a mode has and that an addition extends.
#[derive(Clone, Copy)]
pub struct Tables<'a> {
    pub mode: &'a Name,
    pub styles: &'a [Style],
    pub fortresses: &'a [Name],
    pub vaults: &'a [Name],
    pub groups: &'a [Group],
    pub guards: &'a [Chance],
    pub loot: &'a [Chance],
    pub treasure: &'a [Chance],
}

impl<'a> From<&'a Mode> for Tables<'a> {
    fn from(mode: &'a Mode) -> Self {
        let Mode { id, styles, fortresses, vaults, groups, guards, loot, treasure, .. } = mode;
        Self { mode: id, styles, fortresses, vaults, groups, guards, loot, treasure }
    }
}

impl<'a> From<&'a Addition> for Tables<'a> {
    fn from(addition: &'a Addition) -> Self {
        let Addition { mode, styles, fortresses, vaults, groups, guards, loot, treasure } =
            addition;
        Self { mode, styles, fortresses, vaults, groups, guards, loot, treasure }
    }
}

/// The ids that something names, by sort.
#[derive(Default)]
pub struct Uses<'a> {
    tables: Vec<Tables<'a>>,
    pub monsters: BTreeSet<&'a Name>,
    pub items: BTreeSet<&'a Name>,
    pub prefabs: BTreeSet<&'a Name>,
}

impl<'a> Uses<'a> {
    pub fn new(content: &'a Content, additions: impl Iterator<Item = &'a Addition>) -> Self {
        let tables = content.modes.iter().map(Tables::from).chain(additions.map(Tables::from));
        let mut uses = Self { tables: tables.collect(), ..Self::default() };
        let Self { tables, monsters, items, prefabs } = &mut uses;
        for tables in tables {
            prefabs.extend(tables.fortresses.iter().chain(tables.vaults));
            monsters.extend(tables.groups.iter().flat_map(|group| &group.members));
            monsters.extend(tables.guards.iter().map(|chance| &chance.kind));
            items.extend(tables.loot.iter().chain(tables.treasure).map(|chance| &chance.kind));
        }
        for mode in content.modes.iter() {
            monsters.extend(mode.clock.iter().map(|clock| &clock.warden));
            monsters.extend(mode.escape.iter().flat_map(|escape| &escape.hunters));
            items.extend(mode.supplies.iter().map(|supply| &supply.kind));
            items.extend(mode.gifts.iter().flatten().chain(&mode.hero.kit));
        }
        monsters.extend(content.prefabs.iter().flat_map(|prefab| prefab.legend.values()));
        monsters.extend(content.monsters.iter().flat_map(|kind| kind.makeup().minions()));
        for kind in content.items.iter() {
            monsters.extend(kind.makeup().minions());
            monsters.extend(kind.class.power().into_iter().flat_map(Power::minions));
        }
        uses
    }

    /// A mode's own tables, and those of the additions to it.
    pub fn tables_of(&self, mode: &Mode) -> impl Iterator<Item = &Tables<'a>> {
        self.tables.iter().filter(|tables| *tables.mode == mode.id)
    }
}

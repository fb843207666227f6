//! Totals over a batch of levels.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::content::ArchitectKind;
use crate::map_builder::Level;

#[derive(Debug, Default, Serialize)]
pub struct Summary {
    levels: u64,
    walkable_tiles: u64,
    monsters: u64,
    items: u64,
    steps_to_goal: u64,
    architects: BTreeMap<ArchitectKind, u64>,
}

impl Summary {
    pub fn with(mut self, level: &Level) -> Self {
        self.levels += 1;
        self.walkable_tiles += u64::from(level.map.walkable().count());
        self.monsters += level.monsters.len() as u64;
        self.items += level.items.len() as u64;
        self.steps_to_goal += u64::from(level.steps_to_goal);
        *self.architects.entry(level.architect).or_default() += 1;
        self
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.levels += other.levels;
        self.walkable_tiles += other.walkable_tiles;
        self.monsters += other.monsters;
        self.items += other.items;
        self.steps_to_goal += other.steps_to_goal;
        for (architect, count) in other.architects {
            *self.architects.entry(architect).or_default() += count;
        }
        self
    }
}

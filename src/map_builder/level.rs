//! A finished level, ready to be played or exported.

use serde::{Deserialize, Serialize};

use crate::content::{ArchitectKind, Cell, ItemKind, MonsterKind, Prefab, PrefabPlan, Style};
use crate::map::{Map, Point, Rect, RectExt};

#[derive(Clone, Debug)]
pub struct Level {
    pub architect: ArchitectKind,
    pub style: &'static Style,
    pub depth: u32,
    pub map: Map,
    pub rooms: Vec<Rect>,
    pub start: Point,
    /// The stairs or, on a run's last level, where the Amulet lies.
    pub goal: Point,
    pub steps_to_goal: u32,
    pub prefabs: Vec<PlacedPrefab>,
    pub monsters: Vec<MonsterSpawn>,
    pub items: Vec<ItemSpawn>,
}

#[derive(Clone, Debug)]
pub struct PlacedPrefab {
    pub prefab: &'static Prefab,
    /// The prefab's plan, turned as it lies on the map.
    pub plan: PrefabPlan,
    pub area: Rect,
}

impl PlacedPrefab {
    /// Each cell with its tile on the map.
    pub fn cells(&self) -> impl Iterator<Item = (Point, Cell)> {
        self.plan.cells().map(|(offset, cell)| (self.area.top_left() + offset, cell))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct MonsterSpawn {
    pub kind: &'static MonsterKind,
    pub at: Point,
    pub posture: Posture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posture {
    Asleep,
    Watching,
    Roaming,
}

#[derive(Clone, Copy, Debug)]
pub struct ItemSpawn {
    pub kind: &'static ItemKind,
    pub at: Point,
    pub enchantment: u8,
    pub placement: Placement,
}

/// What comes of picking an item up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Placement {
    Loose,
    /// The other items with this number vanish.
    Choice(u8),
    /// Dormant monsters nearby wake.
    Bait,
    /// The player left it here, so walking over it leaves it be.
    Dropped,
}

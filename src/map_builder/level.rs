//! A finished level, ready to be played or exported.

use crate::content::{ArchitectKind, ItemKind, MonsterKind, Prefab};
use crate::map::{Map, Point, Rect};

#[derive(Clone, Debug)]
pub struct Level {
    pub architect: ArchitectKind,
    pub depth: u32,
    pub map: Map,
    pub rooms: Vec<Rect>,
    pub start: Point,
    /// Where the Amulet lies.
    pub goal: Point,
    pub steps_to_goal: u32,
    pub prefabs: Vec<PlacedPrefab>,
    pub monsters: Vec<MonsterSpawn>,
    pub items: Vec<ItemSpawn>,
}

#[derive(Clone, Copy, Debug)]
pub struct PlacedPrefab {
    pub prefab: &'static Prefab,
    pub area: Rect,
}

#[derive(Clone, Copy, Debug)]
pub struct MonsterSpawn {
    pub kind: &'static MonsterKind,
    pub at: Point,
}

#[derive(Clone, Copy, Debug)]
pub struct ItemSpawn {
    pub kind: &'static ItemKind,
    pub at: Point,
}

//! What the player knows. Screens and bots get nothing else, so neither can cheat.

use super::components::{Awareness, Health, Id};
use super::pack::{Pack, Stack};
use super::resources::Outcome;
use crate::content::{ArchitectKind, MonsterKind};
use crate::map::{Grid, Point, TileMask, TileType};
use crate::map_builder::Level;

#[derive(Clone, Debug)]
pub struct View {
    pub architect: ArchitectKind,
    pub turn: u32,
    pub kills: u32,
    pub outcome: Outcome,
    pub at: Point,
    pub health: Health,
    pub pack: Pack,
    /// Each tile as it was last seen.
    pub terrain: Grid<Option<TileType>>,
    pub visible: TileMask,
    /// The monsters in sight, nearest first.
    pub monsters: Vec<SeenMonster>,
    /// The items on tiles that have been seen.
    pub items: Vec<SeenItem>,
    pub amulet: Option<Point>,
}

#[derive(Clone, Copy, Debug)]
pub struct SeenMonster {
    pub id: Id,
    pub kind: &'static MonsterKind,
    pub at: Point,
    pub health: Health,
    pub awareness: Awareness,
}

#[derive(Clone, Copy, Debug)]
pub struct SeenItem {
    pub stack: Stack,
    pub at: Point,
}

impl View {
    /// How far the lantern shows.
    pub const SIGHT_RADIUS: i32 = 8;

    pub(super) fn blank(level: &Level) -> Self {
        let size = level.map.size();
        Self {
            architect: level.architect,
            turn: 0,
            kills: 0,
            outcome: Outcome::Playing,
            at: level.start,
            health: Health::full(0),
            pack: Pack::default(),
            terrain: Grid::new(size, None),
            visible: TileMask::new(size),
            monsters: Vec::new(),
            items: Vec::new(),
            amulet: None,
        }
    }

    pub fn tile(&self, at: Point) -> Option<TileType> {
        self.terrain.get(at).copied().flatten()
    }
}

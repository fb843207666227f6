//! What the player has learnt of this level. It is saved, and the view is made from it.

use super::components::Id;
use super::pack::Stack;
use super::view::SeenMonster;
use crate::map::{Direction, Grid, Map, Point, Size, TileType};
use crate::map_builder::Placement;

#[derive(Clone)]
pub struct Memory {
    /// Each tile as it was last seen.
    pub terrain: Grid<Option<TileType>>,
    /// How many walkable tiles have been seen.
    pub discovered: u32,
    /// In the order of their ids.
    pub items: Vec<RememberedItem>,
    /// The monsters in sight, nearest first.
    pub monsters: Vec<SeenMonster>,
    /// Those out of sight that can be expected to be where they were.
    pub sleepers: Vec<SeenMonster>,
    /// The way that the player last set out to move.
    pub heading: Direction,
    /// A map has just been read, which shows every item.
    pub has_read_a_map: bool,
}

#[derive(Clone, Copy)]
pub struct RememberedItem {
    pub id: Id,
    pub at: Point,
    pub stack: Stack,
    pub placement: Placement,
}

impl Memory {
    pub fn new(size: Size) -> Self {
        Self::of_terrain(Grid::new(size, None))
    }

    pub fn of_terrain(terrain: Grid<Option<TileType>>) -> Self {
        Self {
            terrain,
            discovered: 0,
            items: Vec::new(),
            monsters: Vec::new(),
            sleepers: Vec::new(),
            heading: Direction::East,
            has_read_a_map: false,
        }
    }

    pub fn knows(&self, at: Point) -> bool {
        self.terrain.get(at).is_some_and(Option::is_some)
    }

    pub fn learn(&mut self, at: Point, map: &Map) {
        let tile = map.tile(at);
        self.discovered +=
            u32::from(self.terrain[at].replace(tile).is_none() && tile.is_walkable());
    }
}

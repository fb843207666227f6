//! Who stands where.

use legion::Entity;

use crate::map::{Grid, Map, Point, Size, TileType};

/// The body on each tile. A door is open exactly while there is one in it.
pub struct Bodies(Grid<Option<Entity>>);

impl Bodies {
    pub fn new(size: Size) -> Self {
        Self(Grid::new(size, None))
    }

    pub fn clear(&mut self) {
        self.0.fill(self.0.size().bounds(), None);
    }

    pub fn at(&self, at: Point) -> Option<Entity> {
        self.0.get(at).copied().flatten()
    }

    pub fn is_free(&self, at: Point) -> bool {
        self.at(at).is_none()
    }

    pub fn enter(&mut self, body: Entity, at: Point, map: &mut Map) {
        assert!(self.0[at].replace(body).is_none(), "two bodies on {at:?}");
        if map.tile(at) == TileType::Door {
            map.set(at, TileType::OpenDoor);
        }
    }

    pub fn leave(&mut self, at: Point, map: &mut Map) {
        self.0[at] = None;
        if map.tile(at) == TileType::OpenDoor {
            map.set(at, TileType::Door);
        }
    }
}

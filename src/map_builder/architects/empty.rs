//! One great hall.

use super::{Layout, MapArchitect};
use crate::map::{Map, Point, Size, TileType};
use crate::rng::Rng;

/// The most steps between the start and the centre.
const START_SPREAD: i32 = 3;

pub struct EmptyArchitect;

impl MapArchitect for EmptyArchitect {
    fn carve(&self, size: Size, rng: &mut Rng) -> Layout {
        let mut map = Map::solid(size);
        map.fill(size.interior(), TileType::Floor);
        // A start at the very centre would make the same corner the farthest every time.
        let across = rng.range(-START_SPREAD..=START_SPREAD);
        let spare = START_SPREAD - across.abs();
        let start = size.centre() + Point::new(across, rng.range(-spare..=spare));
        Layout { map, start, rooms: Vec::new() }
    }
}

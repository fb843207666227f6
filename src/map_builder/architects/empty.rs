//! One great hall.

use super::{Layout, MapArchitect, Steps};
use crate::map::{Map, Point, Size, TileType};
use crate::rng::Rng;

pub struct EmptyArchitect;

impl MapArchitect for EmptyArchitect {
    fn carve(&self, size: Size, rng: &mut Rng, _: &mut Steps) -> Layout {
        let mut map = Map::solid(size);
        map.fill(size.interior(), TileType::Floor);
        // An even side has two middle tiles. Spreading about both keeps any one corner from being the farthest.
        let mut near_middle = |side: i32| rng.range((side - 1) / 2 - 1..=side / 2 + 1);
        let start = Point::new(near_middle(size.width), near_middle(size.height));
        Layout { map, start, rooms: Vec::new() }
    }
}

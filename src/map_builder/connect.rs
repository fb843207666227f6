//! Making the floor one region, with the start in it.

use super::architects::Layout;
use super::carving::dig_corridor;
use super::dressing::CLEARING;
use crate::map::{
    DijkstraMap, Point, Rect, RectExt, TileMask, TileType, distance_squared, largest_region,
};
use crate::rng::Rng;

/// A level with less floor than one tile in this many is not worth playing.
const SPARSEST_FLOOR: i32 = 8;

/// Walls up all but the largest region, and moves the start to the nearest tile of it.
pub fn keep_largest_region(layout: &mut Layout) {
    let region = largest_region(layout.map.walkable());
    wall_up_all_but(&region, layout);
    if !region.contains(layout.start) {
        let wanted = layout.map.size().interior().nearest_to(layout.start);
        let candidates = region.runs().map(|run| run.rect().nearest_to(wanted));
        layout.start = candidates.min_by_key(|&at| distance_squared(at, wanted)).unwrap_or(wanted);
    }
    layout.map.set(layout.start, TileType::Floor);
}

/// Walls up whatever can no longer be reached from the start.
pub fn keep_start_region(layout: &mut Layout) {
    let mut region = TileMask::new(layout.map.size());
    region.extend(DijkstraMap::new(layout.map.walkable(), layout.start).tiles());
    wall_up_all_but(&region, layout);
}

fn wall_up_all_but(region: &TileMask, Layout { map, rooms, .. }: &mut Layout) {
    let strays = map.walkable().filter_words(|y, index| !region.row(y)[index]);
    strays.runs().for_each(|run| map.fill(run.rect(), TileType::Wall));
    rooms.retain(|room| region.any_in(*room));
}

/// Opens a square around the start, with room to walk round the gifts.
pub fn clear_start(layout: &mut Layout) {
    layout.start = layout.map.size().interior().grown(-CLEARING).nearest_to(layout.start);
    layout.map.fill(Rect::around(layout.start, CLEARING), TileType::Floor);
}

pub fn is_cramped(layout: &Layout) -> bool {
    (layout.map.walkable().count() as i32) < layout.map.size().area() / SPARSEST_FLOOR
}

/// The last resort for a cramped layout. The farthest corner is always far enough
/// for a fortress, and the next farthest for the goal.
pub fn tunnel_to_corners(layout: &mut Layout, rng: &mut Rng) {
    let size = layout.map.size();
    for x in [1, size.width - 2] {
        for y in [1, size.height - 2] {
            dig_corridor(&mut layout.map, layout.start, Point { x, y }, rng);
        }
    }
}

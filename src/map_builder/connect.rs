//! Making the floor one region, with the start in it.

use super::architects::Layout;
use super::carving::dig_corridor;
use crate::map::{Point, RectExt, TileType, distance_squared, largest_region};
use crate::rng::Rng;

/// Walls up all but the largest region, and moves the start to the nearest tile of it.
pub fn keep_largest_region(layout: &mut Layout) {
    let Layout { map, start, rooms } = layout;
    let region = largest_region(map.walkable());
    let strays = map.walkable().filter_words(|y, index| !region.row(y)[index]);
    strays.runs().for_each(|run| map.fill(run.rect(), TileType::Wall));
    rooms.retain(|room| region.any_in(*room));

    if !region.contains(*start) {
        let wanted = map.size().interior().nearest_to(*start);
        let candidates = region.runs().map(|run| run.rect().nearest_to(wanted));
        *start = candidates.min_by_key(|&at| distance_squared(at, wanted)).unwrap_or(wanted);
    }
    map.set(*start, TileType::Floor);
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

//! Close-packed rooms, from a binary partition of the map.

use super::{Layout, MapArchitect, Steps};
use crate::content::BspParameters;
use crate::map::{Map, Point, Rect, RectExt, Size, TileType, steps_between};
use crate::map_builder::carving::{dig_corridor, random_rect};
use crate::rng::Rng;

pub struct BspArchitect(pub BspParameters);

impl MapArchitect for BspArchitect {
    fn carve(&self, size: Size, rng: &mut Rng, steps: &mut Steps) -> Layout {
        let (mut map, mut rooms) = (Map::solid(size), Vec::new());
        partition(size.bounds(), self.0, &mut map, &mut rooms, rng, steps);
        Layout { map, start: rooms[rng.index(rooms.len())].center(), rooms }
    }
}

/// Fills `area` with rooms that are all joined to each other.
fn partition(
    area: Rect,
    limits: BspParameters,
    map: &mut Map,
    rooms: &mut Vec<Rect>,
    rng: &mut Rng,
    steps: &mut Steps,
) {
    let Some((first, second)) = split(area, limits.smallest_leaf.into(), rng) else {
        let space = area.grown(-1);
        let width = rng.range(limits.least_width.into()..=space.width());
        let height = rng.range(limits.least_height.into()..=space.height());
        let room = random_rect(Size::new(width, height), space, rng);
        map.fill(room, TileType::Floor);
        rooms.push(room);
        steps.stroke(|| map.clone());
        return;
    };
    // Joining the two rooms nearest the cut keeps the corridor out of other rooms.
    let crossing = second.nearest_to(first.center());
    let [from, to] = [first, second].map(|half| {
        let earlier = rooms.len();
        partition(half, limits, map, rooms, rng, steps);
        nearest_centre(&rooms[earlier..], crossing)
    });
    dig_corridor(map, from, to, rng);
    steps.stroke(|| map.clone());
}

fn nearest_centre(rooms: &[Rect], to: Point) -> Point {
    let centres = rooms.iter().map(Rect::center);
    centres.min_by_key(|&centre| steps_between(centre, to)).expect("every leaf has a room")
}

/// Cuts across the long side if it is 1.25 times the short one, and otherwise either way.
fn split(area: Rect, smallest_leaf: i32, rng: &mut Rng) -> Option<(Rect, Rect)> {
    let (width, height) = (area.width(), area.height());
    let cut_width = match (width >= 2 * smallest_leaf, height >= 2 * smallest_leaf) {
        (false, false) => return None,
        (true, true) if width * 4 < height * 5 && height * 4 < width * 5 => rng.percent(50),
        _ => width > height,
    };
    Some(if cut_width {
        let x = rng.range(area.x1 + smallest_leaf..=area.x2 - smallest_leaf);
        (Rect { x2: x, ..area }, Rect { x1: x, ..area })
    } else {
        let y = rng.range(area.y1 + smallest_leaf..=area.y2 - smallest_leaf);
        (Rect { y2: y, ..area }, Rect { y1: y, ..area })
    })
}

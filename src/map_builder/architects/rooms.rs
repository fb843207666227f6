//! Scattered rectangles, each joined to a near neighbour.

use std::ops::RangeInclusive;

use super::{Layout, MapArchitect, Steps};
use crate::map::{Map, Point, Rect, RectExt, Size, TileType, steps_between};
use crate::map_builder::carving::{dig_corridor, random_rect};
use crate::rng::Rng;

/// 20 rooms on an 80x50 map.
const TILES_PER_ROOM: i32 = 200;
const FEWEST_ROOMS: i32 = 4;
const TRIES_PER_ROOM: i32 = 10;
const WIDTHS: RangeInclusive<i32> = 4..=11;
const HEIGHTS: RangeInclusive<i32> = 4..=8;
/// Rock between rooms, which leaves corridors somewhere to run.
const GAP: i32 = 2;

pub struct RoomsArchitect;

impl MapArchitect for RoomsArchitect {
    fn carve(&self, size: Size, rng: &mut Rng, steps: &mut Steps) -> Layout {
        let mut map = Map::solid(size);
        let wanted = (size.area() / TILES_PER_ROOM).max(FEWEST_ROOMS);
        let mut rooms = Vec::new();
        for _ in 0..wanted * TRIES_PER_ROOM {
            let room =
                random_rect(Size::new(rng.range(WIDTHS), rng.range(HEIGHTS)), size.interior(), rng);
            if !map.walkable().any_in(room.grown(GAP)) {
                map.fill(room, TileType::Floor);
                rooms.push(room);
                steps.stroke(|| map.clone());
                if rooms.len() == wanted as usize {
                    break;
                }
            }
        }
        join_neighbours(&mut map, &rooms, rng, steps);
        Layout { map, start: rooms[0].center(), rooms }
    }
}

/// Sweeps along the map and joins each room to the nearest one behind it, which makes a tree.
fn join_neighbours(map: &mut Map, rooms: &[Rect], rng: &mut Rng, steps: &mut Steps) {
    let is_wide = map.size().width >= map.size().height;
    let along = |at: &Point| if is_wide { at.x } else { at.y };
    let mut centres: Vec<Point> = rooms.iter().map(Rect::center).collect();
    centres.sort_by_key(along);
    for (index, centre) in centres.iter().enumerate().skip(1) {
        let mut nearest = centres[index - 1];
        for other in centres[..index].iter().rev() {
            let to_beat = steps_between(*centre, nearest);
            if along(centre) - along(other) >= to_beat {
                break;
            }
            if steps_between(*centre, *other) < to_beat {
                nearest = *other;
            }
        }
        dig_corridor(map, *centre, nearest, rng);
        steps.stroke(|| map.clone());
    }
}

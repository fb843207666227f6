//! Scattered rectangles, each joined to a near neighbour.

use super::{Layout, MapArchitect, Steps};
use crate::content::RoomsParameters;
use crate::map::{Map, Point, Rect, RectExt, Size, TileType, steps_between};
use crate::map_builder::carving::{dig_corridor, random_rect};
use crate::rng::Rng;

const TRIES_PER_ROOM: i32 = 10;

pub struct RoomsArchitect(pub RoomsParameters);

impl MapArchitect for RoomsArchitect {
    fn carve(&self, size: Size, rng: &mut Rng, steps: &mut Steps) -> Layout {
        let RoomsParameters { tiles_per_room, fewest_rooms, widths, heights, gap } = self.0;
        let mut map = Map::solid(size);
        let wanted = (size.area() / tiles_per_room).max(fewest_rooms);
        let mut rooms = Vec::new();
        for _ in 0..wanted * TRIES_PER_ROOM {
            let room =
                random_rect(Size::new(widths.roll(rng), heights.roll(rng)), size.interior(), rng);
            if !map.walkable().any_in(room.grown(gap)) {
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

//! Warrens, dug by staggering miners.

use super::{Layout, MapArchitect, Steps};
use crate::map::{Direction, Map, Point, Rect, RectExt, Size, TileMask};
use crate::rng::Rng;

const STAGGER_STEPS: u32 = 400;
/// The chance that a miner keeps his heading and does not reel. It draws blobs out into tunnels.
const PERCENT_STEADY: u32 = 30;
const PLACES_CONSIDERED: u32 = 12;

pub struct DrunkardArchitect;

impl MapArchitect for DrunkardArchitect {
    fn carve(&self, size: Size, rng: &mut Rng, steps: &mut Steps) -> Layout {
        let start = size.centre();
        let mut mine =
            Mine { floor: TileMask::new(size), dug: Vec::new(), quota: size.area() as usize / 3 };
        mine.stagger(start, rng);
        while mine.dug.len() < mine.quota {
            steps.stroke(|| Map::from_floor(&mine.floor));
            // Setting out from a dug tile keeps all the digging joined to the centre.
            mine.stagger(mine.rock_face(rng), rng);
        }
        Layout { map: Map::from_floor(&mine.floor), start, rooms: Vec::new() }
    }
}

struct Mine {
    floor: TileMask,
    dug: Vec<Point>,
    quota: usize,
}

impl Mine {
    fn stagger(&mut self, mut at: Point, rng: &mut Rng) {
        let interior = self.floor.size().interior();
        let mut heading = Direction::ALL[rng.index(4)];
        for _ in 0..STAGGER_STEPS {
            if !interior.point_in_rect(at) || self.dug.len() >= self.quota {
                return;
            }
            if !self.floor.contains(at) {
                self.floor.insert(at);
                self.dug.push(at);
            }
            if !rng.percent(PERCENT_STEADY) {
                heading = Direction::ALL[rng.index(4)];
            }
            at += heading.offset();
        }
    }

    /// A dug tile with plenty of rock about it, so that few steps are wasted on old workings.
    fn rock_face(&self, rng: &mut Rng) -> Point {
        let interior = self.floor.size().interior();
        let rock_around = |&at: &Point| {
            let area = Rect::around(at, 6).clipped_to(interior);
            area.width() * area.height() - self.floor.count_in(area) as i32
        };
        // The latest diggings are the likeliest to be at the mine's edge.
        let latest = &self.dug[self.dug.len().saturating_sub(4_000)..];
        let places = (0..PLACES_CONSIDERED).map(|_| latest[rng.index(latest.len())]);
        places.max_by_key(rock_around).expect("at least one place is considered")
    }
}

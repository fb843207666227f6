//! Warrens, dug by staggering miners.

use super::{Layout, MapArchitect, Steps};
use crate::content::DrunkardParameters;
use crate::map::{Direction, Map, Point, Rect, RectExt, Size, TileMask};
use crate::rng::Rng;

const PLACES_CONSIDERED: u32 = 12;
/// A miner sets out from one of this many tiles, the last to be dug.
const RECENT_TILES: usize = 4_000;
/// How far round a tile its rock is counted.
const SURVEY_RADIUS: i32 = 6;
/// When this many miners in a row dig nothing, the mine is worked out and the quota is given up.
const MOST_IDLE_MINERS: u32 = 100;

pub struct DrunkardArchitect(pub DrunkardParameters);

impl MapArchitect for DrunkardArchitect {
    fn carve(&self, size: Size, rng: &mut Rng, steps: &mut Steps) -> Layout {
        let start = size.centre();
        let (part, whole) = self.0.floor_share;
        let quota = size.area() as usize * usize::from(part) / usize::from(whole);
        let mut mine = Mine {
            floor: TileMask::new(size),
            dug: Vec::new(),
            quota,
            gait: self.0,
            idle_miners: 0,
        };
        mine.stagger(start, rng);
        while mine.dug.len() < mine.quota && mine.idle_miners < MOST_IDLE_MINERS {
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
    gait: DrunkardParameters,
    /// Miners who have set out since a tile was last dug.
    idle_miners: u32,
}

impl Mine {
    fn stagger(&mut self, mut at: Point, rng: &mut Rng) {
        let interior = self.floor.size().interior();
        let mut heading = Direction::random(rng);
        self.idle_miners += 1;
        for _ in 0..self.gait.stagger_steps {
            if !interior.point_in_rect(at) || self.dug.len() >= self.quota {
                return;
            }
            if !self.floor.contains(at) {
                self.floor.insert(at);
                self.dug.push(at);
                self.idle_miners = 0;
            }
            if !rng.percent(self.gait.percent_steady.into()) {
                heading = Direction::random(rng);
            }
            at += heading.offset();
        }
    }

    /// A dug tile with plenty of rock about it, so that few steps are wasted on old workings.
    fn rock_face(&self, rng: &mut Rng) -> Point {
        let interior = self.floor.size().interior();
        let rock_around = |&at: &Point| {
            let area = Rect::around(at, SURVEY_RADIUS).clipped_to(interior);
            area.width() * area.height() - self.floor.count_in(area) as i32
        };
        // The latest diggings are the likeliest to be at the mine's edge.
        let latest = &self.dug[self.dug.len().saturating_sub(RECENT_TILES)..];
        let places = (0..PLACES_CONSIDERED).map(|_| latest[rng.index(latest.len())]);
        places.max_by_key(rock_around).expect("at least one place is considered")
    }
}

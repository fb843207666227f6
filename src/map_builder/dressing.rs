//! Loops, doors, terrain and light: what turns a bare shape into a place.

use super::architects::Layout;
use super::carving::random_point;
use super::site::Site;
use crate::content::Dressing;
use crate::map::TileType::{Chasm, Door, Floor, Wall};
use crate::map::{
    Direction, Map, PathFinder, Point, Rect, RectExt, Size, TileMask, TileType, largest_region,
    neighbours, within_radius,
};
use crate::rng::Rng;

/// Nothing is put this near the start.
pub const CLEARING: i32 = 2;
/// Random places to try for each feature.
const TRIES: i32 = 60;
/// Tries for a whole level. Only a huge map, asked for far more than it can hold, uses them up.
const MOST_TRIES: u32 = 200_000;
const LONGEST_SHORT_CUT: i32 = 9;
/// A short cut must save at least this many steps.
const WORTHWHILE_STEPS: u32 = 16;
const PILLAR_SPACING: i32 = 5;
const PERCENT_OF_PILLARS_FALLEN: u32 = 22;
const PERCENT_OF_PILLARS_BUILT: u32 = 85;

pub fn dress(layout: &mut Layout, site: &Site, rng: &mut Rng) {
    let clearing = Rect::around(layout.start, CLEARING);
    let mut dresser = Dresser { map: &mut layout.map, clearing, site, rng, tries_left: MOST_TRIES };
    for &dressing in &site.style.dressing {
        match dressing {
            Dressing::Loops(count) => {
                let mut paths = PathFinder::new(site.size);
                dresser.repeat(count, |dresser, at| dresser.short_cut(at, &mut paths));
            }
            Dressing::Doors(percent) => {
                layout.rooms.iter().for_each(|&room| dresser.doors(room, percent))
            }
            Dressing::Pillars => dresser.pillars(),
            Dressing::Gulfs(count) => dresser.repeat(count, Dresser::gulf),
            Dressing::Patches { of, count, tiles } => {
                dresser.repeat(count, |dresser, at| dresser.patch(at, site.allowed(of), tiles))
            }
            Dressing::Dots { of, count } => {
                dresser.repeat(count, |dresser, at| dresser.dot(at, site.allowed(of)))
            }
        }
    }
}

struct Dresser<'a> {
    map: &'a mut Map,
    clearing: Rect,
    site: &'a Site,
    rng: &'a mut Rng,
    tries_left: u32,
}

impl Dresser<'_> {
    /// Tries `place` on random tiles until it has worked often enough.
    fn repeat(&mut self, count: u8, mut place: impl FnMut(&mut Self, Point) -> bool) {
        for _ in 0..self.site.scaled(count) {
            for _ in 0..TRIES {
                let Some(left) = self.tries_left.checked_sub(1) else { return };
                self.tries_left = left;
                let at = random_point(self.map.size().interior(), self.rng);
                if place(self, at) {
                    break;
                }
            }
        }
    }

    fn is_bare(&self, at: Point) -> bool {
        self.map.tile(at) == Floor && !self.clearing.point_in_rect(at)
    }

    fn is_walled_in(&self, at: Point, heading: Direction) -> bool {
        [1, 3].into_iter().all(|turn| self.map.tile(at + heading.turned(turn).offset()) == Wall)
    }

    fn short_cut(&mut self, at: Point, paths: &mut PathFinder) -> bool {
        let heading = Direction::random(self.rng);
        let ray = |heading: Direction| {
            let tiles = (0..=LONGEST_SHORT_CUT).map(|steps| at + heading.offset() * steps);
            let mut past_rock = tiles.skip_while(|&tile| {
                self.map.tile(tile) == Wall && self.is_walled_in(tile, heading)
            });
            past_rock.next().filter(|&end| end != at && self.map.is_walkable(end))
        };
        let Some((from, to)) = ray(heading).zip(ray(heading.turned(2))) else { return false };
        let cut = Rect::spanning(from, to);
        let limit = WORTHWHILE_STEPS + (cut.width() + cut.height()) as u32;
        let is_needed = paths
            .find(from, heading, limit, |tile| self.map.is_walkable(tile), |tile| tile == to)
            .is_none();
        if is_needed {
            self.map.fill(cut, Floor);
        }
        is_needed
    }

    fn doors(&mut self, room: Rect, percent: u8) {
        for at in room.grown(1).points().filter(|&at| !room.point_in_rect(at)) {
            let inwards = Direction::towards(at, room.nearest_to(at));
            let is_doorway = self.is_bare(at) && self.is_walled_in(at, inwards);
            let is_crowded =
                || Rect::around(at, 2).points().any(|near| self.map.tile(near) == Door);
            if is_doorway && !is_crowded() && self.rng.percent(percent.into()) {
                self.map.set(at, Door);
            }
        }
    }

    fn pillars(&mut self) {
        let mut stagger = || self.rng.range(0..=PILLAR_SPACING - 1);
        let shift = Point::new(stagger(), stagger());
        let on_lattice = |at: &Point| {
            (at.x + shift.x) % PILLAR_SPACING == 0 && (at.y + shift.y) % PILLAR_SPACING == 0
        };
        for at in self.map.size().bounds().grown(-3).points().filter(on_lattice) {
            let length =
                if self.rng.percent(PERCENT_OF_PILLARS_FALLEN) { PILLAR_SPACING } else { 0 };
            let end = at + Direction::random(self.rng).offset() * length;
            let wall = Rect::spanning(at, end);
            if self.rng.percent(PERCENT_OF_PILLARS_BUILT)
                && wall.points().all(|tile| !self.clearing.point_in_rect(tile))
            {
                self.map.fill(wall, Wall);
            }
        }
    }

    fn gulf(&mut self, centre: Point) -> bool {
        if self.map.tile(centre) != Wall || self.site.allowed(Chasm) != Chasm {
            return false;
        }
        for _ in 0..3 {
            let middle = random_point(Rect::around(centre, 4), self.rng);
            let radius = self.rng.range(3..=5);
            for at in Rect::around(middle, radius)
                .points()
                .filter(|&at| within_radius(middle, radius, at))
            {
                if self.map.tile(at) == Wall {
                    self.map.set(at, Chasm);
                }
            }
        }
        true
    }

    /// Grows a blob, and takes it back if it would cut the level in two.
    fn patch(&mut self, seed: Point, tile: TileType, tiles: u8) -> bool {
        let (mut blob, mut edge) = (Vec::new(), vec![seed]);
        while blob.len() < tiles.into()
            && let Some(at) = self.rng.draw(&mut edge)
        {
            if self.is_bare(at) {
                self.map.set(at, tile);
                blob.push(at);
                edge.extend(neighbours(at));
            }
        }
        // Filling the pinholes that growth leaves gives a cleaner shore.
        for at in edge {
            if self.is_bare(at)
                && neighbours(at)
                    .iter()
                    .all(|&near| self.map.tile(near) == tile || !self.map.is_walkable(near))
            {
                self.map.set(at, tile);
                blob.push(at);
            }
        }
        if !blob.is_empty() && !tile.is_open() && self.cuts_the_way(&blob) {
            blob.drain(..).for_each(|at| self.map.set(at, Floor));
        }
        !blob.is_empty()
    }

    /// Looks only near the blob, so that the work does not grow with the map.
    fn cuts_the_way(&self, blob: &[Point]) -> bool {
        const REACH: i32 = 15;
        let corner = blob[0] - REACH;
        let mut nearby = TileMask::new(Size::new(2 * REACH + 1, 2 * REACH + 1));
        nearby.extend(
            nearby.size().bounds().points().filter(|&at| self.map.tile(corner + at).is_open()),
        );
        let region = largest_region(&nearby);
        let mut shore =
            blob.iter().flat_map(|&at| neighbours(at)).filter(|&at| self.map.tile(at).is_open());
        shore.any(|at| !region.contains(at - corner))
    }

    fn dot(&mut self, at: Point, tile: TileType) -> bool {
        let has_room = self.is_bare(at)
            && Rect::around(at, 1).points().all(|near| self.map.tile(near).is_plain());
        if has_room {
            self.map.set(at, tile);
        }
        has_room
    }
}

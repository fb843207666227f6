//! Where a missile comes down, and which tiles a power touches.

use super::dice::Dice;
use crate::content::Area;
use crate::map::{Direction, Map, Point, cast_sight, line_to, neighbours, steps_between};

/// How far a run carries past its mark.
const OVERRUN: i32 = 3;

/// The shapes of an arc, as steps beyond its mark and to the side. Each leaves a different way out.
const ARCS: [[(i32, i32); 3]; 4] = [
    [(0, 0), (0, -1), (0, 1)],
    [(0, 0), (1, 0), (2, 0)],
    [(0, 0), (1, 0), (0, 1)],
    [(0, 0), (1, 0), (0, -1)],
];

/// The terrain, and who is in the way.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub map: &'a Map,
    pub has_body: &'a dyn Fn(Point) -> bool,
}

impl Ground<'_> {
    /// The way that a missile flies if nothing stops it. It keeps clear of walls first, and then of bodies.
    pub fn flight(self, from: Point, to: Point) -> impl Iterator<Item = Point> {
        line_to(from, to, move |at| (self.map.tile(at).blocks_sight(), (self.has_body)(at)))
    }

    /// Where a missile comes down: on the first body in its way, short of any wall, or on its target.
    pub fn first_hit(self, from: Point, to: Point) -> Point {
        let mut last = from;
        for at in self.flight(from, to) {
            if at == to || (self.has_body)(at) {
                return at;
            } else if self.map.tile(at).blocks_sight() {
                break;
            }
            last = at;
        }
        last
    }

    /// The tiles of `area`, for a user at `from`. There are none where the shape does not fit.
    pub fn tiles(self, area: Area, from: Point, aim: Point, dice: &mut Dice) -> Vec<Point> {
        match area {
            Area::Beam if aim != from => {
                let is_clear = |&at: &Point| at == aim || !self.map.tile(at).blocks_sight();
                self.flight(from, aim).take_while(is_clear).collect()
            }
            Area::Burst(radius) => self.burst(from, aim, radius.into()),
            Area::Arc => self.arc(from, aim, dice),
            Area::Run => self.run(from, aim),
            Area::Tile | Area::Beam => vec![aim],
        }
    }

    fn burst(self, from: Point, centre: Point, radius: i32) -> Vec<Point> {
        let (map, mut tiles) = (self.map, Vec::new());
        cast_sight(centre, radius, |at| map.tile(at).blocks_sight(), |at| tiles.push(at));
        tiles.retain(|&at| {
            let is_solid = map.tile(at).blocks_sight() && !map.tile(at).is_flammable();
            at != from && (!is_solid || (self.has_body)(at))
        });
        // The farthest go first, so that a shove finds room behind each.
        tiles.sort_unstable_by_key(|&at| (-steps_between(centre, at), at.y, at.x));
        tiles.dedup();
        tiles
    }

    fn arc(self, from: Point, aim: Point, dice: &mut Dice) -> Vec<Point> {
        let heading = Direction::towards(from, aim);
        let place = |(ahead, aside): (i32, i32)| {
            aim + heading.offset() * ahead + heading.turned(1).offset() * aside
        };
        let is_way_out = |at| self.map.tile(at).is_open() && !(self.has_body)(at);
        let can_be_dodged = |arc: &[Point; 3]| {
            neighbours(aim).into_iter().any(|at| !arc.contains(&at) && is_way_out(at))
        };
        let arcs: Vec<_> = ARCS.iter().map(|arc| arc.map(place)).filter(can_be_dodged).collect();
        let tiles = dice.pick(&arcs).into_iter().flatten().copied();
        tiles.filter(|&at| at == aim || self.map.tile(at).has_room()).collect()
    }

    fn run(self, from: Point, aim: Point) -> Vec<Point> {
        let heading = Direction::towards(from, aim).offset();
        let run = (1..=steps_between(from, aim) + OVERRUN).map(|step| from + heading * step);
        let tiles: Vec<_> = run.take_while(|&at| self.map.tile(at).is_open()).collect();
        if tiles.contains(&aim) { tiles } else { Vec::new() }
    }
}

//! What the player can see, and from how far they can be seen.

use super::light::{Lantern, Light};
use crate::map::{Map, Point, Size, TileMask, cast_sight, line_to, steps_between, within_radius};

pub const LANTERN_RADIUS: i32 = 8;
/// How far the player sees with no light at all.
pub const DARK_RADIUS: i32 = 2;
/// How far anything can be thrown or zapped.
pub const AIM_RANGE: i32 = 8;
/// How far away a lit tile can be made out.
const HORIZON: i32 = 10;
/// How many steps nearer the player can come to a sleeper than to a waking monster.
const SLEEP_STEPS: i32 = 3;

/// How easily the player is noticed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exposure {
    /// A waking monster with a clear line notices the player within this many steps.
    pub notice: i32,
    pub is_lit: bool,
}

impl Exposure {
    /// The steps within which a sleeper wakes. At 0, none ever does.
    pub fn waking(self) -> i32 {
        (self.notice - SLEEP_STEPS).max(0)
    }
}

pub struct Sight {
    pub from: Point,
    /// Every tile with a clear line to the player. Lines are symmetric, so this serves the monsters too.
    pub line: TileMask,
    /// The part of `line` that there is light enough to see.
    pub visible: TileMask,
    pub exposure: Exposure,
    /// The map's revision when `line` was cast.
    revision: Option<u32>,
    in_line: Vec<Point>,
}

impl Sight {
    pub fn new(size: Size) -> Self {
        let (line, visible) = (TileMask::new(size), TileMask::new(size));
        Self {
            from: Point::zero(),
            line,
            visible,
            exposure: Exposure::default(),
            revision: None,
            in_line: Vec::new(),
        }
    }

    /// `radius` is how far the player sees by their own means.
    pub fn update(&mut self, from: Point, radius: i32, map: &Map, light: &Light) {
        if (from, Some(map.revision())) != (self.from, self.revision) {
            (self.from, self.revision) = (from, Some(map.revision()));
            self.line.clear();
            self.in_line.clear();
            cast_sight(
                from,
                HORIZON,
                |at| map.tile(at).blocks_sight(),
                |at| {
                    self.line.insert(at);
                    self.in_line.push(at);
                },
            );
        }
        self.visible.clear();
        for &at in self
            .in_line
            .iter()
            .filter(|&&at| within_radius(from, radius, at) || light.glow[at].is_lit())
        {
            self.visible.insert(at);
        }
    }

    /// The tiles of `line`, some of them twice.
    pub fn tiles_in_line(&self) -> &[Point] {
        &self.in_line
    }

    pub fn is_lit(&self, at: Point, lantern: Lantern, light: &Light) -> bool {
        let by_lantern = lantern == Lantern::Open
            && self.line.contains(at)
            && within_radius(self.from, LANTERN_RADIUS, at);
        by_lantern || light.glow[at].is_lit()
    }

    /// The steps from `at` to the player, if there is a clear line.
    pub fn steps_in_line(&self, at: Point) -> Option<i32> {
        self.line.contains(at).then(|| steps_between(at, self.from))
    }
}

/// Where a missile comes down: on the first body in its way, or else on its target.
pub fn flight(from: Point, to: Point, has_body: impl Fn(Point) -> bool) -> Point {
    line_to(from, to).find(|&at| has_body(at)).unwrap_or(to)
}

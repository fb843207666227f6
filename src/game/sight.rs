//! What the lantern's bearer can see, and from how far anyone can be seen.

use super::components::Statuses;
use super::light::{Lantern, Light};
use super::mind::Mind;
use crate::content::Status;
use crate::map::{
    Map, Point, Size, TileMask, TileType, cast_sight, has_clear_line, steps_between, within_radius,
};

pub const LANTERN_RADIUS: i32 = 8;
/// How far the player sees with no light at all.
pub const DARK_RADIUS: i32 = 2;
/// How far anything can be thrown or zapped.
pub const AIM_RANGE: i32 = 8;
/// How far away a lit tile can be made out.
pub const HORIZON: i32 = 10;
/// How many steps nearer one can come to a sleeper than to a waking monster.
const SLEEP_STEPS: i32 = 3;
/// Beyond this many steps, tall grass hides a monster that is not hunting.
const GRASS_STEPS: i32 = 3;

/// How easily a body is noticed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exposure {
    /// A waking foe with a clear line notices it within this many steps.
    pub notice: i32,
    pub is_lit: bool,
}

impl Exposure {
    /// Monsters see each other as well in the dark as in the light.
    pub(super) const OF_A_MONSTER: Self = Self { notice: 6, is_lit: false };

    /// The steps within which a sleeper wakes. At 0, none ever does.
    pub fn waking(self) -> i32 {
        (self.notice - SLEEP_STEPS).max(0)
    }
}

#[derive(Clone)]
pub struct Sight {
    pub from: Point,
    /// Every tile with a clear line to `from`. Lines are symmetric, so this serves the monsters too.
    pub line: TileMask,
    /// The tiles of attackers that have given themselves away.
    pub revealed: Vec<Point>,
    lantern: Lantern,
    /// How far the bearer sees by their own means.
    radius: i32,
    /// The map's revision when `line` was cast.
    revision: Option<u32>,
    in_line: Vec<Point>,
}

impl Sight {
    pub fn new(size: Size) -> Self {
        Self {
            from: Point::zero(),
            line: TileMask::new(size),
            revealed: Vec::new(),
            lantern: Lantern::Open,
            radius: 0,
            revision: None,
            in_line: Vec::new(),
        }
    }

    pub fn update(&mut self, from: Point, lantern: Lantern, radius: i32, map: &Map) {
        (self.lantern, self.radius) = (lantern, radius);
        if (from, Some(map.revision())) != (self.from, self.revision) {
            (self.from, self.revision) = (from, Some(map.revision()));
            self.line.clear();
            self.in_line.clear();
            let reveal = |at| {
                self.line.insert(at);
                self.in_line.push(at);
            };
            cast_sight(from, HORIZON, |at| map.tile(at).blocks_sight(), reveal);
        }
    }

    /// The tiles of `line`, some of them twice.
    pub fn tiles_in_line(&self) -> &[Point] {
        &self.in_line
    }

    /// Whether a tile is in line, and there is light enough to see it.
    pub fn shows(&self, at: Point, light: &Light) -> bool {
        self.line.contains(at)
            && (within_radius(self.from, self.radius, at)
                || light.glow[at].is_lit()
                || self.revealed.contains(&at))
    }

    /// Whether a monster can be made out.
    pub fn spots(
        &self,
        at: Point,
        mind: &Mind,
        statuses: &Statuses,
        map: &Map,
        light: &Light,
    ) -> bool {
        self.shows(at, light)
            && (mind.awareness.is_hunting() || !self.is_cover(at, map))
            && (!statuses.has(Status::Invisible) || steps_between(at, self.from) == 1)
    }

    /// Whether something could be thrown or zapped at a tile that is known.
    pub fn can_aim_at(&self, at: Point, map: &Map) -> bool {
        let tile = map.tile(at);
        self.line.contains(at)
            && at != self.from
            && within_radius(self.from, AIM_RANGE, at)
            && (tile.has_room() || tile.is_flammable())
    }

    pub fn is_cover(&self, at: Point, map: &Map) -> bool {
        map.tile(at) == TileType::Grass && steps_between(at, self.from) > GRASS_STEPS
    }

    pub fn is_lit(&self, at: Point, light: &Light) -> bool {
        let by_lantern = self.lantern == Lantern::Open
            && self.line.contains(at)
            && within_radius(self.from, LANTERN_RADIUS, at);
        by_lantern || light.glow[at].is_lit()
    }

    /// Whether any two tiles are in sight of each other. Where one is the bearer's, that is known already.
    pub fn joins(&self, a: Point, b: Point, map: &Map) -> bool {
        match self.from {
            from if from == a => self.line.contains(b),
            from if from == b => self.line.contains(a),
            _ => {
                within_radius(a, HORIZON, b)
                    && has_clear_line(a, b, |at| map.tile(at).blocks_sight())
            }
        }
    }
}

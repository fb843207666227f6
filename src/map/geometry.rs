//! Sizes, directions and distances on the tile grid.

use std::fmt;

use bracket_geometry::prelude::{Point, Rect};
use serde::{Deserialize, Serialize};

use crate::rng::Rng;

/// A width and a height, in tiles or in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub const fn area(self) -> i32 {
        self.width * self.height
    }

    pub fn centre(self) -> Point {
        self.bounds().center()
    }

    pub const fn bounds(self) -> Rect {
        Rect { x1: 0, y1: 0, x2: self.width, y2: self.height }
    }

    /// Everything inside the border wall.
    pub fn interior(self) -> Rect {
        self.bounds().grown(-1)
    }

    pub const fn contains(self, at: Point) -> bool {
        (at.x as u32) < self.width as u32 && (at.y as u32) < self.height as u32
    }

    /// Whether both sides are at least as long as those of `other`.
    pub const fn covers(self, other: Self) -> bool {
        self.width >= other.width && self.height >= other.height
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

/// A tile as a file holds it: `[x, y]`, in numbers too small for any sum of them to overflow.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct StoredPoint(u16, u16);

impl From<Point> for StoredPoint {
    fn from(at: Point) -> Self {
        Self(at.x as u16, at.y as u16)
    }
}

impl From<StoredPoint> for Point {
    fn from(StoredPoint(x, y): StoredPoint) -> Self {
        Self { x: x.into(), y: y.into() }
    }
}

/// The four ways that anything moves.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn random(rng: &mut Rng) -> Self {
        Self::ALL[rng.index(Self::ALL.len())]
    }

    pub const fn offset(self) -> Point {
        match self {
            Self::North => Point { x: 0, y: -1 },
            Self::East => Point { x: 1, y: 0 },
            Self::South => Point { x: 0, y: 1 },
            Self::West => Point { x: -1, y: 0 },
        }
    }

    /// This direction after some clockwise quarter turns.
    pub const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The direction that most shortens the way from one tile to another.
    pub fn towards(from: Point, to: Point) -> Self {
        let gap = to - from;
        match (gap.x.abs() >= gap.y.abs(), gap.x >= 0, gap.y >= 0) {
            (true, true, _) => Self::East,
            (true, false, _) => Self::West,
            (false, _, true) => Self::South,
            (false, _, false) => Self::North,
        }
    }
}

pub fn neighbours(at: Point) -> [Point; 4] {
    Direction::ALL.map(|direction| at + direction.offset())
}

/// Four-way steps between two tiles if nothing were in the way.
pub fn steps_between(a: Point, b: Point) -> i32 {
    (a.x - b.x).abs() + (a.y - b.y).abs()
}

pub fn distance_squared(a: Point, b: Point) -> i32 {
    (a.x - b.x).pow(2) + (a.y - b.y).pow(2)
}

/// Whether `at` is in the disc around `centre`. The extra half tile rounds off the disc's four tips.
pub fn within_radius(centre: Point, radius: i32, at: Point) -> bool {
    distance_squared(centre, at) <= radius * (radius + 1)
}

/// What bracket's `Rect` lacks. As there, `x2` and `y2` lie just outside the rectangle.
pub trait RectExt: Sized {
    /// The square that reaches `radius` tiles from `centre`.
    fn around(centre: Point, radius: i32) -> Self;
    /// The smallest rectangle that holds both tiles.
    fn spanning(a: Point, b: Point) -> Self;
    /// Larger by `margin` on every side.
    fn grown(self, margin: i32) -> Self;
    /// The part inside `bounds`, which may be empty.
    fn clipped_to(self, bounds: Self) -> Self;
    /// The tile of this rectangle that is nearest to `at`.
    fn nearest_to(self, at: Point) -> Point;
    fn top_left(self) -> Point;
    /// Every tile, in reading order.
    fn points(self) -> impl Iterator<Item = Point>;
}

impl RectExt for Rect {
    fn around(centre: Point, radius: i32) -> Self {
        Self::spanning(centre, centre).grown(radius)
    }

    fn spanning(a: Point, b: Point) -> Self {
        Self { x1: a.x.min(b.x), y1: a.y.min(b.y), x2: a.x.max(b.x) + 1, y2: a.y.max(b.y) + 1 }
    }

    fn grown(self, margin: i32) -> Self {
        Self {
            x1: self.x1 - margin,
            y1: self.y1 - margin,
            x2: self.x2 + margin,
            y2: self.y2 + margin,
        }
    }

    fn clipped_to(self, bounds: Self) -> Self {
        let (x1, y1) = (self.x1.max(bounds.x1), self.y1.max(bounds.y1));
        let (x2, y2) = (self.x2.min(bounds.x2), self.y2.min(bounds.y2));
        if x1 < x2 && y1 < y2 { Self { x1, y1, x2, y2 } } else { Self::zero() }
    }

    fn nearest_to(self, at: Point) -> Point {
        Point { x: at.x.min(self.x2 - 1).max(self.x1), y: at.y.min(self.y2 - 1).max(self.y1) }
    }

    fn top_left(self) -> Point {
        Point { x: self.x1, y: self.y1 }
    }

    fn points(self) -> impl Iterator<Item = Point> {
        (self.y1..self.y2).flat_map(move |y| (self.x1..self.x2).map(move |x| Point { x, y }))
    }
}

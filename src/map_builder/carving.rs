//! Strokes that architects and pipeline steps share.

use crate::map::{Map, Point, Rect, RectExt, Size, TileType};
use crate::rng::Rng;

/// Joins two tiles by an L-shaped corridor that bends either way.
pub fn dig_corridor(map: &mut Map, from: Point, to: Point, rng: &mut Rng) {
    let bend = if rng.percent(50) { Point::new(to.x, from.y) } else { Point::new(from.x, to.y) };
    map.fill(Rect::spanning(from, bend), TileType::Floor);
    map.fill(Rect::spanning(bend, to), TileType::Floor);
}

/// A tile of `area`, which must not be empty.
pub fn random_point(area: Rect, rng: &mut Rng) -> Point {
    Point::new(rng.range(area.x1..=area.x2 - 1), rng.range(area.y1..=area.y2 - 1))
}

/// A rectangle of `size` somewhere in `area`, which must be large enough for it.
pub fn random_rect(size: Size, area: Rect, rng: &mut Rng) -> Rect {
    let (x, y) =
        (rng.range(area.x1..=area.x2 - size.width), rng.range(area.y1..=area.y2 - size.height));
    Rect::with_size(x, y, size.width, size.height)
}

//! Straight lines that agree with sight: the line to whatever can be seen is clear.

use bracket_geometry::prelude::Point;

/// The tiles of a straight line, without `from` and with `to`.
///
/// Where it runs exactly between two tiles, it takes the one with the lower `hindrance`.
pub fn line_to<H: Ord>(
    from: Point,
    to: Point,
    hindrance: impl Fn(Point) -> H,
) -> impl Iterator<Item = Point> {
    let gap = to - from;
    let length = gap.x.abs().max(gap.y.abs());
    (1..=length).map(move |step| {
        // Each rounds to the nearest, and they differ only at a half.
        let [down, up] = [length - 1, length].map(|half| {
            let along = |gap: i32| (2 * gap * step + half).div_euclid(2 * length);
            from + Point { x: along(gap.x), y: along(gap.y) }
        });
        if up != down && hindrance(up) < hindrance(down) { up } else { down }
    })
}

pub fn has_clear_line(from: Point, to: Point, blocks: impl Fn(Point) -> bool) -> bool {
    line_to(from, to, &blocks).all(|at| at == to || !blocks(at))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Size, TileMask, cast_sight, within_radius};
    use crate::rng::{Purpose, Seed};

    #[test]
    fn the_line_to_any_tile_in_sight_is_clear() {
        let (size, mut rng) = (Size::new(20, 20), Seed::parse("line").stream(Purpose::Architects));
        let mut hall = TileMask::new(size);
        hall.fill(size.interior(), true);
        for percent_open in [60, 75, 85, 95] {
            let open = hall.filter_words(|_, _| rng.bits(percent_open));
            for from in open.points() {
                let mut seen = TileMask::new(size);
                cast_sight(from, 10, |at| !open.contains(at), |at| seen.insert(at));
                for to in open.points().filter(|&to| within_radius(from, 10, to)) {
                    let is_clear = has_clear_line(from, to, |at| !open.contains(at));
                    assert!(is_clear || !seen.contains(to), "{from:?} to {to:?}");
                }
            }
        }
    }
}

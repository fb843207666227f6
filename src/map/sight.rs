//! Symmetric shadowcasting: if one open tile sees another, it is seen from there too.

use bracket_geometry::prelude::Point;

use super::geometry::{Direction, within_radius};

/// Calls `reveal` for each tile that can be seen from `origin`, some of them twice.
///
/// bracket-pathfinding has this algorithm too, but returns a hash set, which is
/// too slow to fill every turn and has no stable order.
pub fn cast_sight(
    origin: Point,
    radius: i32,
    blocks_sight: impl Fn(Point) -> bool,
    mut reveal: impl FnMut(Point),
) {
    reveal(origin);
    for facing in Direction::ALL {
        let mut quadrant =
            Quadrant { origin, facing, radius, blocks_sight: &blocks_sight, reveal: &mut reveal };
        quadrant.scan(1, Slope { rise: -1, run: 1 }, Slope { rise: 1, run: 1 });
    }
}

/// Columns per row of depth, as an exact fraction whose `run` is positive.
#[derive(Clone, Copy)]
struct Slope {
    rise: i32,
    run: i32,
}

struct Quadrant<B, R> {
    origin: Point,
    facing: Direction,
    radius: i32,
    blocks_sight: B,
    reveal: R,
}

impl<B: Fn(Point) -> bool, R: FnMut(Point)> Quadrant<B, R> {
    /// Reveals the row at `depth` between two slopes, then looks on through each gap in it.
    fn scan(&mut self, depth: i32, mut start: Slope, end: Slope) {
        if depth > self.radius {
            return;
        }
        let middle = self.origin + self.facing.offset() * depth;
        let across = self.facing.turned(1).offset();
        // Both ends round to the nearest column, and a tie rounds inwards.
        let first = (2 * depth * start.rise + start.run).div_euclid(2 * start.run);
        let last = -(end.run - 2 * depth * end.rise).div_euclid(2 * end.run);

        let mut in_gap = false;
        for column in first..=last {
            let at = middle + across * column;
            let is_opaque = (self.blocks_sight)(at);
            let near_edge = Slope { rise: 2 * column - 1, run: 2 * depth };
            // Asking for an open tile's very centre is what makes sight symmetric.
            let centre_shows =
                column * start.run >= depth * start.rise && column * end.run <= depth * end.rise;
            if (is_opaque || centre_shows) && within_radius(self.origin, self.radius, at) {
                (self.reveal)(at);
            }
            match (in_gap, is_opaque) {
                (true, true) => self.scan(depth + 1, start, near_edge),
                (false, false) if column > first => start = near_edge,
                _ => {}
            }
            in_gap = !is_opaque;
        }
        if in_gap {
            self.scan(depth + 1, start, end);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{RectExt, Size, TileMask};
    use crate::rng::{Purpose, Seed};

    const SIZE: Size = Size::new(24, 24);

    fn seen_from(origin: Point, open: &TileMask) -> TileMask {
        let mut seen = TileMask::new(SIZE);
        cast_sight(origin, 9, |at| !open.contains(at), |at| seen.insert(at));
        seen
    }

    fn open_hall() -> TileMask {
        let mut open = TileMask::new(SIZE);
        open.fill(SIZE.interior(), true);
        open
    }

    #[test]
    fn open_ground_is_seen_as_a_disc() {
        let disc: Vec<_> =
            SIZE.bounds().points().filter(|&at| within_radius(SIZE.centre(), 9, at)).collect();
        assert_eq!(seen_from(SIZE.centre(), &open_hall()).points().collect::<Vec<_>>(), disc);
    }

    #[test]
    fn a_pillar_is_seen_and_hides_what_is_behind_it() {
        let mut open = open_hall();
        open.set(Point::new(14, 12), false);
        let seen = seen_from(Point::new(12, 12), &open);
        let row: Vec<_> = (13..18).map(|x| seen.contains(Point::new(x, 12))).collect();
        assert_eq!(row, [true, true, false, false, false]);
    }

    #[test]
    fn sight_is_symmetric() {
        let mut rng = Seed::parse("sight").stream(Purpose::Architects);
        for percent_open in [55, 70, 85, 95] {
            let open = open_hall().filter_words(|_, _| rng.bits(percent_open));
            let views: Vec<_> = open.points().map(|at| (at, seen_from(at, &open))).collect();
            for (a, from_a) in &views {
                for (b, from_b) in &views {
                    assert_eq!(from_a.contains(*b), from_b.contains(*a), "{a:?} and {b:?}");
                }
            }
        }
    }
}

//! Caverns, grown from noise by a cellular automaton.

use super::{Layout, MapArchitect, Steps};
use crate::content::AutomataParameters;
use crate::map::{Map, Size, TileMask};
use crate::rng::Rng;

pub struct AutomataArchitect(pub AutomataParameters);

impl MapArchitect for AutomataArchitect {
    fn carve(&self, size: Size, rng: &mut Rng, steps: &mut Steps) -> Layout {
        let mut interior = TileMask::new(size);
        interior.fill(size.interior(), true);
        let mut floor = interior.filter_words(|_, _| rng.bits(self.0.percent_floor.into()));
        for _ in 0..self.0.passes {
            steps.stroke(|| Map::from_floor(&floor));
            floor = interior.filter_words(|y, index| smoothed_word(&floor, y, index));
        }
        Layout { map: Map::from_floor(&floor), start: size.centre(), rooms: Vec::new() }
    }
}

/// The next generation of 64 tiles.
///
/// A tile turns to wall with more than 4, or exactly 0, walls among its 8 neighbours. So it is
/// floor with 4 to 7 floor neighbours: exactly when the count of those has its fours bit set.
fn smoothed_word(floor: &TileMask, y: i32, index: usize) -> u64 {
    let [above, [left, _, right], below] = [y - 1, y, y + 1].map(|y| {
        let row = floor.row(y);
        let before = index.checked_sub(1).map_or(0, |before| row[before]);
        let after = row.get(index + 1).copied().unwrap_or(0);
        [row[index] << 1 | before >> 63, row[index], row[index] >> 1 | after << 63]
    });
    let [(ones_a, twos_a), (ones_b, twos_b), (ones_c, twos_c)] =
        [above, below, [left, right, 0]].map(add);
    let (_, twos_d) = add([ones_a, ones_b, ones_c]);
    let (twos, fours) = add([twos_a, twos_b, twos_c]);
    fours ^ (twos & twos_d)
}

/// Adds three bits in each of 64 lanes, and gives the sums and the carries.
fn add([a, b, c]: [u64; 3]) -> (u64, u64) {
    (a ^ b ^ c, (a & b) | (c & (a ^ b)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Rect, RectExt};
    use crate::rng::{Purpose, Seed};

    #[test]
    fn a_pass_follows_the_rule_tile_by_tile() {
        let size = Size::new(150, 20);
        let mut rng = Seed::parse("automata").stream(Purpose::Architects);
        let mut interior = TileMask::new(size);
        interior.fill(size.interior(), true);
        let noise = interior.filter_words(|_, _| rng.bits(65));
        let smoothed = interior.filter_words(|y, index| smoothed_word(&noise, y, index));
        for at in size.interior().points() {
            let walls = Rect::around(at, 1)
                .points()
                .filter(|&near| near != at && !noise.contains(near))
                .count();
            assert_eq!(smoothed.contains(at), !(walls > 4 || walls == 0), "{at:?}");
        }
    }
}

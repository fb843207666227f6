//! Sets of tiles, a bit each.

use std::ops::Range;

use bracket_geometry::prelude::{Point, Rect};

use super::geometry::{RectExt, Size};
use super::grid::Grid;

const WORD: i32 = u64::BITS as i32;

/// A set of tiles. Each row starts on a new word, so that 64 tiles can be worked on at once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileMask {
    size: Size,
    words_per_row: usize,
    words: Vec<u64>,
}

/// An unbroken stretch of one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub y: i32,
    pub xs: Range<i32>,
}

impl Stretch {
    pub fn rect(&self) -> Rect {
        Rect { x1: self.xs.start, x2: self.xs.end, y1: self.y, y2: self.y + 1 }
    }
}

impl TileMask {
    pub fn new(size: Size) -> Self {
        let words_per_row = (size.width as usize).div_ceil(WORD as usize);
        Self { size, words_per_row, words: vec![0; words_per_row * size.height as usize] }
    }

    /// The tiles whose cells pass `test`.
    pub fn of<T>(grid: &Grid<T>, test: impl Fn(&T) -> bool) -> Self {
        let word = |cells: &[T]| {
            cells.iter().rev().fold(0, |word, cell| word << 1 | u64::from(test(cell)))
        };
        let words = grid.rows().flat_map(|row| row.chunks(WORD as usize).map(word)).collect();
        Self { words, ..Self::new(grid.size()) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn contains(&self, at: Point) -> bool {
        self.size.contains(at) && self.words[self.word_index(at)] >> (at.x % WORD) & 1 == 1
    }

    /// Adds or removes a tile. One outside the mask is ignored.
    pub fn set(&mut self, at: Point, present: bool) {
        if self.size.contains(at) {
            let index = self.word_index(at);
            assign(&mut self.words[index], 1 << (at.x % WORD), present);
        }
    }

    pub fn insert(&mut self, at: Point) {
        self.set(at, true);
    }

    pub fn fill(&mut self, area: Rect, present: bool) {
        self.spans(area).for_each(|(index, bits)| assign(&mut self.words[index], bits, present));
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    pub fn count(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    pub fn count_in(&self, area: Rect) -> u32 {
        self.spans(area).map(|(index, bits)| (self.words[index] & bits).count_ones()).sum()
    }

    pub fn any_in(&self, area: Rect) -> bool {
        self.spans(area).any(|(index, bits)| self.words[index] & bits != 0)
    }

    /// Every tile, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.runs().flat_map(|run| run.xs.map(move |x| Point { x, y: run.y }))
    }

    /// Every run, in reading order.
    pub fn runs(&self) -> impl Iterator<Item = Stretch> {
        self.runs_of_rows(0..self.size.height)
    }

    /// The runs of some rows, which must be rows of the mask.
    pub fn runs_of_rows(&self, rows: Range<i32>) -> impl Iterator<Item = Stretch> {
        rows.flat_map(move |y| {
            let (row, mut x) = (self.row(y), 0);
            std::iter::from_fn(move || {
                let start = find_bit(row, x, true)?;
                x = find_bit(row, start, false).unwrap_or(self.size.width);
                Some(Stretch { y, xs: start..x })
            })
        })
    }

    /// The words of a row, with the leftmost tile in the lowest bit.
    pub fn row(&self, y: i32) -> &[u64] {
        &self.words[y as usize * self.words_per_row..][..self.words_per_row]
    }

    /// A mask of the same size whose words are `word(y, index in the row)`, but only on this one's tiles.
    pub fn filter_words(&self, mut word: impl FnMut(i32, usize) -> u64) -> Self {
        let mut filtered = self.clone();
        for (y, row) in (0..).zip(filtered.words.chunks_mut(self.words_per_row)) {
            for (index, bits) in row.iter_mut().enumerate().filter(|(_, bits)| **bits != 0) {
                *bits &= word(y, index);
            }
        }
        filtered
    }

    fn word_index(&self, at: Point) -> usize {
        at.y as usize * self.words_per_row + (at.x / WORD) as usize
    }

    /// Each word that `area` touches, with the bits that it covers there.
    fn spans(&self, area: Rect) -> impl Iterator<Item = (usize, u64)> + use<> {
        let area = area.clipped_to(self.size.bounds());
        let words_per_row = self.words_per_row;
        (area.x1 / WORD..(area.x2 + WORD - 1) / WORD).flat_map(move |column| {
            let low = (area.x1 - column * WORD).max(0);
            let high = (area.x2 - column * WORD).min(WORD);
            let bits = u64::MAX >> (WORD - (high - low)) << low;
            (area.y1..area.y2).map(move |y| (y as usize * words_per_row + column as usize, bits))
        })
    }
}

impl Extend<Point> for TileMask {
    fn extend<I: IntoIterator<Item = Point>>(&mut self, tiles: I) {
        tiles.into_iter().for_each(|at| self.insert(at));
    }
}

fn assign(word: &mut u64, bits: u64, present: bool) {
    *word = if present { *word | bits } else { *word & !bits };
}

/// The first column at or after `from` whose bit equals `wanted`.
fn find_bit(row: &[u64], from: i32, wanted: bool) -> Option<i32> {
    let flip = if wanted { 0 } else { u64::MAX };
    let mut column = from / WORD;
    let mut bits = (row.get(column as usize)? ^ flip) & u64::MAX << (from % WORD);
    while bits == 0 {
        column += 1;
        bits = row.get(column as usize)? ^ flip;
    }
    Some(column * WORD + bits.trailing_zeros() as i32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::{Purpose, Seed};

    #[test]
    fn agrees_with_a_plain_list_of_tiles_across_word_edges() {
        let mut rng = Seed::parse("mask").stream(Purpose::Architects);
        for width in [63, 64, 65, 128, 150] {
            let size = Size::new(width, 4);
            let (mut mask, mut expected) = (TileMask::new(size), Vec::new());
            for _ in 0..200 {
                let mut corner = || Point::new(rng.range(-3..=width + 3), rng.range(-1..=4));
                let area = Rect::spanning(corner(), corner());
                assert_eq!(mask.any_in(area), expected.iter().any(|&at| area.point_in_rect(at)));

                let present = rng.percent(50);
                mask.fill(area, present);
                let kept = |at: &Point| {
                    if area.point_in_rect(*at) { present } else { expected.contains(at) }
                };
                expected = size.bounds().points().filter(kept).collect();
                assert_eq!(mask.points().collect::<Vec<_>>(), expected);
                assert_eq!(mask.count() as usize, expected.len());
            }
        }
    }
}

//! Seeds, and the independent random streams that grow from them.

use std::fmt;
use std::ops::RangeInclusive;

use bracket_random::prelude::RandomNumberGenerator;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Decides a whole run. It keeps the text that the player knows it by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed {
    text: String,
    #[serde(with = "hex")]
    hash: [u8; 32],
}

/// What a stream is for. Streams never share numbers, so drawing more from
/// one leaves all the others as they were.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    /// Choosing the architect of each level.
    Architects,
    /// One try at building one level.
    Level { depth: u32, attempt: u32 },
    /// Dice rolled while a level is played.
    Play { depth: u32 },
    /// Dealing out the looks of unknown potions.
    Flasks,
    /// Naming one level of a batch.
    Batch { index: u64 },
}

impl Seed {
    /// Reads a seed as typed: 64 hex digits are the hash itself, and anything else is hashed.
    pub fn parse(text: &str) -> Self {
        // A paste brings along what cannot be seen: spaces, line ends and zero-width marks.
        let is_unseen = |character: char| {
            character.is_whitespace()
                || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        };
        let (digits, mut hash) = (text.trim_matches(is_unseen), [0; 32]);
        match hex::decode_to_slice(digits, &mut hash) {
            Ok(()) => Self { text: digits.to_owned(), hash },
            Err(_) => Self::from_text(text),
        }
    }

    /// Hashes `text`, whatever it looks like.
    pub fn from_text(text: &str) -> Self {
        Self { text: text.to_owned(), hash: Sha256::digest(text).into() }
    }

    /// A fresh seed that is easy to read out, such as `molu-dari-42`.
    pub fn invent() -> Self {
        Self::pronounceable(&mut Rng(RandomNumberGenerator::new()), 2)
    }

    /// The seed that everyone shares on the UTC date of `moment`.
    pub fn daily(moment: jiff::Timestamp) -> Self {
        Self::from_text(&moment.strftime("daily-%Y-%m-%d").to_string())
    }

    /// The seed of a batch's level number `index`. The first level uses this seed itself.
    pub fn batch_member(&self, index: u64) -> Self {
        match index {
            0 => self.clone(),
            // Three words keep repeats out of batches of millions.
            _ => Self::pronounceable(&mut self.stream(Purpose::Batch { index }), 3),
        }
    }

    fn pronounceable(rng: &mut Rng, words: u32) -> Self {
        const CONSONANTS: &[u8] = b"bdfghklmnprstvz";
        const VOWELS: &[u8] = b"aeiou";
        let mut text = String::new();
        for _ in 0..words {
            for letters in [CONSONANTS, VOWELS, CONSONANTS, VOWELS] {
                text.push(letters[rng.index(letters.len())].into());
            }
            text.push('-');
        }
        Self::from_text(&format!("{text}{}", rng.range(10..=99)))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The hash as 64 hex digits.
    pub fn hex(&self) -> String {
        hex::encode(self.hash)
    }

    pub fn stream(&self, purpose: Purpose) -> Rng {
        let (tag, major, minor): (u8, u64, u32) = match purpose {
            Purpose::Architects => (0, 0, 0),
            Purpose::Level { depth, attempt } => (1, depth.into(), attempt),
            Purpose::Play { depth } => (2, depth.into(), 0),
            Purpose::Batch { index } => (3, index, 0),
            Purpose::Flasks => (4, 0, 0),
        };
        let digest = Sha256::new()
            .chain_update(self.hash)
            .chain_update([tag])
            .chain_update(major.to_le_bytes())
            .chain_update(minor.to_le_bytes())
            .finalize();
        let head = std::array::from_fn(|byte| digest[byte]);
        Rng(RandomNumberGenerator::seeded(u64::from_le_bytes(head)))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

/// A random stream that gives the same numbers on every platform.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rng(RandomNumberGenerator);

impl Rng {
    /// A number below `bound`, or 0 when `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.rand::<u32>()) * u64::from(bound)) >> 32) as u32
    }

    /// A number in `range`, or its start when it is empty.
    pub fn range(&mut self, range: RangeInclusive<i32>) -> i32 {
        let span = (range.end() - range.start() + 1).max(0);
        range.start() + self.below(span as u32) as i32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// 64 bits, each set with the given chance (to the nearest 256th).
    pub fn bits(&mut self, percent: u32) -> u64 {
        let chance = ((percent * 256 + 50) / 100).min(255);
        // Each binary digit of the chance halves the odds so far, and a one then adds a half.
        (0..8).fold(0, |bits, digit| match chance >> digit & 1 {
            1 => bits | self.0.next_u64(),
            _ => bits & self.0.next_u64(),
        })
    }

    /// An index into a slice of `len` items, which must not be empty.
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len()))
    }

    /// Picks in proportion to `weight`. Gives nothing when every weight is 0.
    pub fn pick_weighted<'a, T>(
        &mut self,
        items: &'a [T],
        weight: impl Fn(&T) -> u32,
    ) -> Option<&'a T> {
        let roll = self.below(items.iter().map(&weight).sum());
        let mut total = 0;
        items.iter().find(|item| {
            total += weight(item);
            roll < total
        })
    }

    /// Takes a random item out of `bag`.
    pub fn draw<T>(&mut self, bag: &mut Vec<T>) -> Option<T> {
        (!bag.is_empty()).then(|| bag.swap_remove(self.index(bag.len())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_hashed_with_sha_256() {
        let expected = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        assert_eq!(Seed::parse("abc").hex(), expected);
    }

    #[test]
    fn a_hash_in_either_case_stands_for_itself_unless_taken_as_text() {
        let hash = Seed::from_text("blah").hex();
        assert_eq!(Seed::parse(&hash).hex(), hash);
        assert_eq!(Seed::parse(&hash.to_uppercase()).hex(), hash);
        assert_ne!(Seed::from_text(&hash).hex(), hash);
    }

    #[test]
    fn the_daily_seed_turns_over_at_midnight_utc() {
        let daily = |moment: &str| Seed::daily(moment.parse().unwrap()).to_string();
        assert_eq!(daily("2027-03-02T00:59:59+01:00"), "daily-2027-03-01");
        assert_eq!(daily("2027-03-01T19:00:00-05:00"), "daily-2027-03-02");
    }

    #[test]
    fn bits_are_set_at_the_asked_rate() {
        let mut rng = Seed::parse("bits").stream(Purpose::Architects);
        let set: u32 = (0..10_000).map(|_| rng.bits(44).count_ones()).sum();
        assert_eq!((set + 3_200) / 6_400, 44);
    }

    #[test]
    fn a_weight_of_zero_is_never_picked() {
        let mut rng = Seed::parse("weights").stream(Purpose::Architects);
        assert!((0..100).all(|_| rng.pick_weighted(&[0, 3, 0], |&weight| weight) == Some(&3)));
        assert_eq!(rng.pick_weighted(&[0, 0], |&weight| weight), None);
    }
}

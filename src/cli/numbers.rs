//! Numbers on the command line. One that does not parse is told the range that applies to it,
//! where clap would give that of its Rust type, or none.

use std::num::{NonZeroU32, NonZeroU64};

use crate::map_builder::MapBuilder;

pub fn side(text: &str) -> Result<i32, String> {
    let (min, max) = (MapBuilder::MIN_SIZE, MapBuilder::MAX_SIZE);
    text.trim().parse().map_err(|_| format!("sizes are whole numbers, from {min} to {max}"))
}

/// It is wide and signed, so that a wrong depth gets as far as the mode, which knows the last.
pub fn depth(text: &str) -> Result<i64, &'static str> {
    text.trim().parse().map_err(|_| "depths are whole numbers, from 1 to the mode's last")
}

pub fn count(text: &str) -> Result<u64, String> {
    let count = text.trim().parse().map(NonZeroU64::get);
    count.map_err(|_| format!("counts are whole numbers, from 1 to {}", u64::MAX))
}

pub fn games(text: &str) -> Result<u32, String> {
    let games = text.trim().parse().map(NonZeroU32::get);
    games.map_err(|_| format!("games are counted in whole numbers, from 1 to {}", u32::MAX))
}

//! How a mode dresses and peoples what an architect carves.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr, VariantNames};

use crate::map::TileType;

/// The built-in architects.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[serde(rename_all(serialize = "lowercase"))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ArchitectKind {
    #[serde(alias = "empty")]
    Empty,
    #[serde(alias = "rooms")]
    Rooms,
    #[serde(alias = "automata")]
    Automata,
    #[serde(alias = "drunkard")]
    Drunkard,
    #[serde(alias = "bsp")]
    Bsp,
}

/// One sort of level. Its counts are for a level of the mode's own size, and scale with area.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    /// What the player sees the level called.
    pub name: String,
    pub architect: ArchitectKind,
    pub weight: u8,
    /// Applied in order.
    #[serde(default)]
    pub dressing: Vec<Dressing>,
    pub crowd: Crowd,
    /// The percentage of groups that start asleep.
    pub asleep: u8,
    /// The percentage of waking groups that patrol. The rest stand watch.
    #[serde(default)]
    pub roaming: u8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Dressing {
    /// Short cuts between places that are near, but far to walk.
    Loops(u8),
    /// Doors in this percentage of doorways.
    Doors(u8),
    /// Rows of pillars, some of them fallen into short walls.
    Pillars,
    /// Chasms eaten out of the rock, which leave corridors as bridges.
    Gulfs(u8),
    /// Blobs on the floor, of about `tiles` tiles each.
    Patches { of: TileType, count: u8, tiles: u8 },
    /// Single tiles, with open ground all round.
    Dots { of: TileType, count: u8 },
}

/// Where a level's groups of monsters go, its guards apart.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Crowd {
    Scattered(u8),
    /// One in each room but the player's.
    OnePerRoom,
}

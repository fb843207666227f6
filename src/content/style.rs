//! How a mode dresses and peoples what an architect carves.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::audit::{Audit, Check};
use super::parameters::{AutomataParameters, BspParameters, DrunkardParameters, RoomsParameters};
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
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    /// What the player sees the level called.
    pub name: String,
    pub architect: ArchitectKind,
    /// The architect's parameters go in the one of these four that has its name.
    pub rooms: Option<RoomsParameters>,
    pub automata: Option<AutomataParameters>,
    pub drunkard: Option<DrunkardParameters>,
    pub bsp: Option<BspParameters>,
    /// How likely the random pick is to choose it.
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

#[derive(Clone, Copy, Debug, Serialize, Deserialize, IntoStaticStr)]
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
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Crowd {
    Scattered(u8),
    /// One in each room but the player's.
    OnePerRoom,
}

impl Check for Style {
    fn check(&self, audit: &mut Audit) {
        audit.after(&[format!("name: \"{}\"", self.name)], |audit| {
            audit.field("asleep", self.asleep, 0..=100);
            audit.field("roaming", self.roaming, 0..=100);
            audit.length("dressing", &self.dressing, 0..=12);
            self.dressing.iter().for_each(|dressing| dressing.check(audit));
            self.check_parameters(ArchitectKind::Rooms, self.rooms, audit);
            self.check_parameters(ArchitectKind::Automata, self.automata, audit);
            self.check_parameters(ArchitectKind::Drunkard, self.drunkard, audit);
            self.check_parameters(ArchitectKind::Bsp, self.bsp, audit);
        });
    }
}

impl Style {
    fn check_parameters(&self, of: ArchitectKind, given: Option<impl Check>, audit: &mut Audit) {
        let Some(parameters) = given else { return };
        let cause =
            format_args!("`{of}` would be ignored, as the architect is {:?}", self.architect);
        audit.require(of == self.architect, &format!("{of}:"), cause);
        parameters.check(audit);
    }
}

impl Check for Dressing {
    fn check(&self, audit: &mut Audit) {
        const MOST: i32 = 40;
        match *self {
            Self::Loops(count) => audit.argument("Loops", count, 0..=MOST),
            Self::Gulfs(count) => audit.argument("Gulfs", count, 0..=MOST),
            Self::Doors(percent) => audit.argument("Doors", percent, 0..=100),
            Self::Pillars => {}
            Self::Patches { of, count, .. } | Self::Dots { of, count } => {
                let cause = format_args!("a level cannot be dressed with {of:?}");
                audit.require(of.can_be_drawn(), &format!("of: {of:?}"), cause);
                audit.number(&format!("count: {count}"), "count", count.into(), 0..=MOST);
            }
        }
    }
}

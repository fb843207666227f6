//! The numbers that each built-in architect works by.
//!
//! The ranges are such that any setting works on the smallest map, and ends on the largest.

use serde::{Deserialize, Serialize};

use super::audit::{Audit, Check};
use super::values::Roll;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RoomsParameters {
    /// One room is wanted for each so many tiles of the map.
    pub tiles_per_room: i32,
    pub fewest_rooms: i32,
    pub widths: Roll,
    pub heights: Roll,
    /// Rock between rooms, which leaves corridors somewhere to run.
    pub gap: i32,
}

impl Default for RoomsParameters {
    fn default() -> Self {
        let (widths, heights) = (Roll { least: 4, most: 11 }, Roll { least: 4, most: 8 });
        Self { tiles_per_room: 200, fewest_rooms: 4, widths, heights, gap: 2 }
    }
}

impl Check for RoomsParameters {
    fn check(&self, audit: &mut Audit) {
        audit.field("tiles_per_room", self.tiles_per_room, 30..=2_000);
        audit.field("fewest_rooms", self.fewest_rooms, 1..=50);
        audit.roll("widths", self.widths, 2..=22);
        audit.roll("heights", self.heights, 2..=18);
        audit.field("gap", self.gap, 1..=8);
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AutomataParameters {
    /// How much of the first noise is floor.
    pub percent_floor: u8,
    /// How often the noise is smoothed.
    pub passes: u8,
}

impl Default for AutomataParameters {
    fn default() -> Self {
        Self { percent_floor: 44, passes: 10 }
    }
}

impl Check for AutomataParameters {
    fn check(&self, audit: &mut Audit) {
        audit.field("percent_floor", self.percent_floor, 30..=80);
        audit.field("passes", self.passes, 0..=30);
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DrunkardParameters {
    /// How far one miner walks.
    pub stagger_steps: i32,
    /// The chance that a miner keeps his heading and does not reel. It draws blobs out into tunnels.
    pub percent_steady: u8,
    /// The fraction of the map to dig: `(1, 3)` is a third.
    pub floor_share: (u8, u8),
}

impl Default for DrunkardParameters {
    fn default() -> Self {
        Self { stagger_steps: 400, percent_steady: 30, floor_share: (1, 3) }
    }
}

impl Check for DrunkardParameters {
    fn check(&self, audit: &mut Audit) {
        audit.field("stagger_steps", self.stagger_steps, 20..=2_000);
        audit.field("percent_steady", self.percent_steady, 0..=95);
        let (part, whole) = (u32::from(self.floor_share.0), u32::from(self.floor_share.1));
        audit.require(
            whole > 0 && part * 6 >= whole && part * 3 <= whole * 2,
            "floor_share:",
            format_args!(
                "floor_share must be a fraction from (1, 6) to (2, 3), not ({part}, {whole})"
            ),
        );
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BspParameters {
    /// No cut leaves a part narrower than this.
    pub smallest_leaf: u8,
    pub least_width: u8,
    pub least_height: u8,
}

impl Default for BspParameters {
    fn default() -> Self {
        Self { smallest_leaf: 8, least_width: 4, least_height: 3 }
    }
}

impl Check for BspParameters {
    fn check(&self, audit: &mut Audit) {
        audit.field("smallest_leaf", self.smallest_leaf, 4..=20);
        // A room has a wall on each side within its leaf.
        let space = i32::from(self.smallest_leaf) - 2;
        if (2..=18).contains(&space) {
            for (field, side) in
                [("least_width", self.least_width), ("least_height", self.least_height)]
            {
                let what = format!("with a smallest_leaf of {}, {field}", self.smallest_leaf);
                audit.number(&format!("{field}:"), &what, side.into(), 2..=space);
            }
        }
    }
}

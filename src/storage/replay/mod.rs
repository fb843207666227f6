//! Replays: what the player saw of a run, a command to a line. Watching one runs no rules.

mod kinds;
mod lines;
mod merge_patch;
mod packing;
mod playback;
mod reader;
mod recorded_view;
mod recording;
mod verify;

pub(super) use lines::rules_of;
pub(super) use packing::pack;
pub use playback::Playback;
pub use reader::{Replay, Step};
pub use recording::Recording;

/// It bounds a replay both as it is stored and as it is unpacked.
pub(super) const MAX_REPLAY_BYTES: u64 = 64 << 20;

pub(super) const CONVERT_ADVICE: &str = "run `scripts/convert-replays` from the game's source";

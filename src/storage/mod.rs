//! Saves, replays, morgue files and scores. No other code writes the player's files.
//!
//! `docs/saves.md` describes the formats, and what happens when something goes wrong.

mod folder;
mod journal;
mod keeper;
mod morgue;
mod replay;
mod resume;
mod run;
mod save;
mod scores;

pub use folder::{DataFolder, RunId};
pub use replay::{Recording, Replay, Verdict};
pub use resume::SavedRun;
pub use run::Run;
pub use scores::{Ending, Score};

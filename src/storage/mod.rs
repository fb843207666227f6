//! Saves, replays, morgue files and scores. No other code writes to the data folder.
//!
//! `docs/saves.md` describes the formats, and what happens when something goes wrong.

mod catch_up;
mod checkpoint;
mod folder;
mod journal;
mod keeper;
mod morgue;
mod replay;
mod resume;
mod run;
mod save;
mod scores;
mod unfinished;

pub use folder::{DataFolder, RunId};
pub use replay::{Recording, Replay, Verdict};
pub use run::Run;
pub use scores::{Ending, Score};
pub use unfinished::{RunSummary, SavedRun};

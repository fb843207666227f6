//! Saves, replays, morgue files and scores. No other code writes to the data folder.
//!
//! `docs/saves.md` describes the formats, and what happens when something goes wrong.

mod disk;
mod ended;
mod folder;
mod morgue;
mod replay;
mod resume;
mod run;
mod run_files;
mod save;
mod scores;
mod store;
mod text;
mod unfinished;

pub use folder::DataFolder;
pub(crate) use folder::RunId;
pub use replay::{Playback, Recording, Replay, Step};
pub use run::Run;
pub use scores::Ending;
pub(crate) use scores::Score;
pub use store::{Lock, Store};
pub(crate) use unfinished::{RunSummary, SavedRun};

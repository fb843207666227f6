//! Which file holds what.

use std::borrow::Borrow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::disk::Disk;
use super::store::Store;
use super::text;
use crate::rng::Seed;

pub(super) const SAVES: &str = "saves";
pub(super) const SCORES: &str = "scores.jsonl";

/// Names a run's files. It holds the time and a random word, and never any of the player's text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunId(String);

#[derive(Clone, Copy)]
pub(super) enum RunFile {
    /// A snapshot that no power cut can ruin, at most a second old.
    SafeSave,
    /// A snapshot for each of the latest commands.
    RunningSave,
    /// How the run ended, until that has been filed.
    End,
    Replay,
    Morgue,
    Lock,
}

impl RunFile {
    pub const SAVES: [Self; 2] = [Self::SafeSave, Self::RunningSave];

    fn folder_and_suffix(self) -> (&'static str, &'static str) {
        match self {
            Self::SafeSave => (SAVES, ".a.save"),
            Self::RunningSave => (SAVES, ".b.save"),
            Self::End => (SAVES, ".end"),
            Self::Replay => ("replays", ".replay"),
            Self::Morgue => ("morgue", ".txt"),
            Self::Lock => ("tmp", ""),
        }
    }

    /// The run that a file of this sort belongs to. A hidden file is nobody's, and an id
    /// such as `..` would lead out of the run's own folder.
    pub fn owner(self, file_name: &str) -> Option<RunId> {
        let id = file_name.strip_suffix(self.folder_and_suffix().1)?;
        (!file_name.starts_with('.')).then(|| RunId(id.to_owned()))
    }
}

impl RunId {
    pub fn fresh() -> Self {
        let word = Seed::invent().text().replace('-', "");
        Self(format!("{}-{word}", Timestamp::now().strftime("%Y%m%d-%H%M%S")))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn file(&self, file: RunFile) -> String {
        let (folder, suffix) = file.folder_and_suffix();
        format!("{folder}/{self}{suffix}")
    }
}

impl Borrow<str> for RunId {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// The player's saves, replays and scores. Nothing is created until there is something to keep.
#[derive(Clone)]
pub struct DataFolder {
    pub(super) store: Arc<dyn Store>,
}

impl DataFolder {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store }
    }

    pub fn at(path: &Path) -> Self {
        Self::new(Arc::new(Disk::at(path)))
    }

    pub fn usual() -> Option<Self> {
        dirs::data_dir().map(|folder| Self::at(&folder.join("gloamkeep")))
    }

    pub fn path(&self) -> PathBuf {
        self.store.locate("").components().collect()
    }

    /// A whole file, if it exists. One of over `limit` bytes fails with `FileTooLarge`.
    pub(super) fn read(&self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        let bytes = self.store.read(name, limit + 1)?;
        if bytes.as_ref().is_some_and(|bytes| bytes.len() as u64 > limit) {
            let path = self.store.locate(name);
            let cause = format!("{} is over the limit of {} MiB", path.display(), limit >> 20);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
        }
        Ok(bytes)
    }

    /// Replaces a file, and waits until no power cut can undo that.
    pub(super) fn secure(&self, name: &str, bytes: Vec<u8>) -> io::Result<()> {
        // An earlier failure that has passed is no reason to give up, and the flush meets any that has not.
        let _ = self.store.write_behind(name, bytes);
        self.store.flush()
    }

    /// Turns a file that an editor left in UTF-16 back into UTF-8, so that lines can be added to it.
    pub(super) fn prepare_to_append(&self, name: &str, limit: u64) -> io::Result<()> {
        if self.store.read(name, 2)?.is_some_and(|start| text::is_utf_16(&start)) {
            let bytes = self.read(name, limit)?.unwrap_or_default();
            self.secure(name, text::decode(&bytes).into())?;
        }
        Ok(())
    }
}

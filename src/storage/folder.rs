//! Where the player's files are, and how one is written safely.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::rng::Seed;

/// Names a run's files. It holds the time and a random word, and never any of the player's text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunId(String);

impl RunId {
    pub fn fresh() -> Self {
        Self(format!(
            "{}-{}",
            Timestamp::now().strftime("%Y%m%d-%H%M%S"),
            Seed::invent().text().replace('-', "")
        ))
    }

    /// The run that a file in `saves/` belongs to. A hidden file is nobody's, and an id
    /// such as `..` would lead out of the run's own folder.
    pub(super) fn of_save(name: &str) -> Option<Self> {
        let id = name.strip_suffix(".a.save").or(name.strip_suffix(".b.save"))?;
        (!name.starts_with('.')).then(|| Self(id.to_owned()))
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Nothing is created in it until there is something to keep.
#[derive(Clone, Debug)]
pub struct DataFolder(PathBuf);

/// The right to write one run's files. The system takes it back however the process ends.
pub(super) struct Claim(File);

impl Drop for Claim {
    /// Closing is not enough: a child process that is just starting shares the open file.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl DataFolder {
    pub fn at(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn usual() -> Option<Self> {
        dirs::data_dir().map(|folder| Self(folder.join("gloamkeep")))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub(super) fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    /// A run's two snapshots. They are written in turn, so the one before the last is always whole.
    pub(super) fn save_paths(&self, id: &RunId) -> [PathBuf; 2] {
        ["a", "b"].map(|side| self.saves().join(format!("{id}.{side}.save")))
    }

    pub(super) fn replay_path(&self, id: &RunId) -> PathBuf {
        self.0.join("replays").join(format!("{id}.replay"))
    }

    pub(super) fn morgue_path(&self, id: &RunId) -> PathBuf {
        self.0.join("morgue").join(format!("{id}.txt"))
    }

    pub(super) fn scores_path(&self) -> PathBuf {
        self.0.join("scores.jsonl")
    }

    /// Holds a run's lock, and its files while they are being written.
    fn workshop(&self, id: &RunId) -> PathBuf {
        self.0.join("tmp").join(&id.0)
    }

    /// Fails with `WouldBlock` if another copy of the game has the run.
    pub(super) fn claim(&self, id: &RunId) -> io::Result<Claim> {
        fs::create_dir_all(self.workshop(id))?;
        let lock = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(self.workshop(id).join("lock"))?;
        lock.try_lock().map_err(TryLockError::into).map(|()| Claim(lock))
    }

    /// Removes all that only a run in progress needs.
    pub(super) fn forget(&self, id: &RunId) -> io::Result<()> {
        for path in self.save_paths(id).into_iter().filter(|path| path.exists()) {
            fs::remove_file(path)?;
        }
        fs::remove_dir_all(self.workshop(id))
    }

    /// Writes all of `bytes` to `path`, or leaves what was there. The run must be claimed.
    pub(super) fn write(&self, id: &RunId, path: &Path, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        // The claim makes one name enough, so drafts left by crashes do not pile up.
        let draft = self.workshop(id).join("draft");
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(draft, path)
    }

    /// Moves a file, unchanged, to where the game will never touch it again.
    pub(super) fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let target = self.saves().join(format!("{name}.damaged-{}", RunId::fresh()));
        fs::rename(path, &target).map(|()| target)
    }
}

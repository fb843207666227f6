//! The runs that can be continued, in the order that they were last played.

use std::collections::BTreeSet;
use std::io;

use super::folder::{DataFolder, RunFile, RunId, SAVES};
use super::save::Save;
use super::text;
use crate::files::MAX_FILE_BYTES;
use crate::game::Origin;

/// An id on each line, the latest first. File times would not do: copying and clocks change them.
const PLAY_ORDER: &str = "played.txt";

/// A line of the list of runs to continue.
pub struct SavedRun {
    pub id: RunId,
    /// `None` if no snapshot can be read.
    pub summary: Option<RunSummary>,
}

/// The fields that a snapshot of every format has.
#[derive(serde::Deserialize)]
pub struct RunSummary {
    pub origin: Origin,
    pub depth: u32,
    pub turn: u32,
}

impl DataFolder {
    /// The run that was played last comes first.
    pub fn saved_runs(&self) -> io::Result<Vec<SavedRun>> {
        let describe = |id: RunId| {
            let read =
                |file| Save::decode(&self.read(&id.file(file), MAX_FILE_BYTES).ok()??).ok()?.latest;
            let latest =
                RunFile::SAVES.into_iter().filter_map(read).max_by_key(|save| save.sequence);
            let summary = latest.and_then(|save| serde_json::from_str(save.game.get()).ok());
            SavedRun { id, summary }
        };
        Ok(self.unfinished()?.into_iter().map(describe).collect())
    }

    /// Those that the play order does not know come last, the newest first.
    pub(super) fn unfinished(&self) -> io::Result<Vec<RunId>> {
        let names = self.store.list(SAVES)?;
        let owners = |file: RunFile| names.iter().filter_map(move |name| file.owner(name));
        let mut ids: BTreeSet<_> = RunFile::SAVES.into_iter().flat_map(owners).collect();
        for ended in owners(RunFile::End) {
            ids.remove(&ended);
        }

        let order = text::decode(&self.store.read(PLAY_ORDER, MAX_FILE_BYTES)?.unwrap_or_default());
        let mut played: Vec<_> = order.lines().filter_map(|line| ids.take(line.trim())).collect();
        played.extend(ids.into_iter().rev());
        Ok(played)
    }

    /// Puts a run first in the play order. It looks each time, since another copy of the game may be in play.
    pub(super) fn note_as_latest(&self, id: &RunId) {
        let first = format!("{id}\n");
        let start = self.store.read(PLAY_ORDER, first.len() as u64).ok().flatten();
        if start.as_deref() != Some(first.as_bytes()) {
            let others = self.unfinished().into_iter().flatten().filter(|other| other != id);
            let order = others.fold(first, |order, other| order + other.as_str() + "\n");
            // No move depends on it, and the next command tries again.
            let _ = self.store.write(PLAY_ORDER, order.as_bytes());
        }
    }
}

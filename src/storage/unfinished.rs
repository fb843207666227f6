//! Listing the runs that can be continued.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::time::SystemTime;

use super::folder::{DataFolder, RunId};
use super::save::Save;
use crate::game::{Origin, Snapshot};

/// A line of the list of runs to continue.
pub struct SavedRun {
    pub id: RunId,
    /// `None` if no snapshot can be read.
    pub summary: Option<RunSummary>,
}

pub struct RunSummary {
    pub origin: Origin,
    pub depth: u32,
    pub turn: u32,
}

impl DataFolder {
    /// The run that was taken up last comes first.
    pub fn saved_runs(&self) -> Vec<SavedRun> {
        let describe = |id| {
            let saves = self.save_paths(&id).into_iter().filter_map(|path| Save::read(&path).ok());
            let latest = saves.max_by_key(|save| save.sequence).map(|save| save.game);
            let summary = latest.map(|Snapshot { origin, depth, turn, .. }| RunSummary {
                origin,
                depth,
                turn,
            });
            SavedRun { id, summary }
        };
        self.unfinished().into_iter().map(describe).collect()
    }

    pub(super) fn unfinished(&self) -> Vec<RunId> {
        let entries = fs::read_dir(self.saves()).into_iter().flatten().flatten();
        let ids: BTreeSet<_> =
            entries.filter_map(|entry| RunId::of_save(entry.file_name().to_str()?)).collect();
        let mut ids: Vec<_> = ids.into_iter().rev().collect();
        ids.sort_by_cached_key(|id| Reverse(self.last_played(id)));
        ids
    }

    /// The replay tells best, because a snapshot is also written on leaving a run for another.
    fn last_played(&self, id: &RunId) -> Option<SystemTime> {
        let mut paths = [self.replay_path(id)].into_iter().chain(self.save_paths(id));
        paths.find_map(|path| path.metadata().ok()?.modified().ok())
    }
}

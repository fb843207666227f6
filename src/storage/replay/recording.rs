//! Writing down a run as it is played.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::kinds::Introductions;
use super::lines::{Entry, Heading};
use super::recorded_view::RecordedView;
use super::{merge_patch, packing};
use crate::cues::ShownEvent;
use crate::game::{Command, Event, Game, Imagination};
use crate::storage::RunId;

/// No jump in a replay has more changes than this to apply.
const ENTRIES_PER_KEYFRAME: u32 = 500;

/// The lines of a replay that have not been written out yet.
pub struct Recording {
    lines: String,
    last: Option<LastEntry>,
    imagination: Imagination,
}

/// What the next entry is written as a change from.
#[derive(Default)]
struct LastEntry {
    view: Value,
    depth: u32,
    since_keyframe: u32,
    introduced: Introductions,
}

impl Recording {
    /// From the start of a run.
    pub fn of(game: &Game) -> Self {
        let mut recording =
            Self { lines: heading(game, None), last: None, imagination: Imagination::default() };
        recording.add_entry(None, &[], game);
        recording
    }

    /// To follow the lines of an earlier sitting, the last of which may be torn.
    pub(in crate::storage) fn resumed(game: &Game) -> Self {
        let after = Some(game.state_hash().to_string());
        Self {
            lines: format!("\n{}", heading(game, after)),
            last: None,
            imagination: Imagination::default(),
        }
    }

    /// Call it after `command` has been played.
    pub fn add(&mut self, command: Command, events: &[Event], game: &Game) {
        self.add_entry(Some(command), &ShownEvent::all(events), game);
    }

    fn add_entry(&mut self, command: Option<Command>, events: &[ShownEvent], game: &Game) {
        let view = game.view();
        let foresight = self.imagination.foresee(&view);
        let (now, depth) = (to_json(RecordedView::of(&view, foresight)), view.progress.depth);
        let last = (self.last.take())
            .filter(|last| last.depth == depth && last.since_keyframe < ENTRIES_PER_KEYFRAME);
        let change = last.as_ref().map(|last| merge_patch::between(&last.view, &now));
        let LastEntry { since_keyframe, mut introduced, .. } = last.unwrap_or_default();
        let entry = Entry {
            command: command.map(|command| command.to_string()),
            hash: game.state_hash().to_string(),
            events: Some(events).filter(|events| !events.is_empty()),
            kinds: Some(introduced.needed_by(&view)).filter(|kinds| !kinds.is_empty()),
            view: change.is_none().then_some(&now),
            change: change.as_ref(),
        };
        self.lines += &serde_json::to_string(&entry).expect("plain structs always serialize");
        self.lines.push('\n');
        self.last =
            Some(LastEntry { view: now, depth, since_keyframe: since_keyframe + 1, introduced });
    }

    /// Hands the waiting lines to `write`, and keeps them if it fails.
    pub(in crate::storage) fn drain(
        &mut self,
        write: impl FnOnce(&str) -> io::Result<()>,
    ) -> io::Result<()> {
        write(&self.lines).map(|()| self.lines.clear())
    }

    /// Writes it, packed, to a new file in `folder`, and gives that file's path.
    pub fn write(&self, folder: &Path) -> io::Result<PathBuf> {
        fs_err::create_dir_all(folder)?;
        let mut file = fs_err::File::create_new(folder.join(format!("{}.replay", RunId::fresh())))?;
        file.write_all(&packing::pack(self.lines.as_bytes()))?;
        Ok(file.into_path())
    }
}

fn heading(game: &Game, after: Option<String>) -> String {
    let rules = game.builder().content.fingerprint().to_owned();
    Heading { origin: game.origin(), rules, after }.line()
}

fn to_json(view: RecordedView) -> Value {
    serde_json::to_value(view).expect("plain structs always serialize")
}

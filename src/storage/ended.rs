//! Filing a finished run. It is over once its `End` file is written, however long the rest takes.

use std::io;

use serde::{Deserialize, Serialize};

use super::folder::{DataFolder, RunFile, RunId, SAVES};
use super::replay::{self, MAX_REPLAY_BYTES};
use super::scores::Score;
use super::{morgue, text};
use crate::files::MAX_FILE_BYTES;
use crate::game::Game;

#[derive(Serialize, Deserialize)]
pub(super) struct EndedRun {
    pub score: Score,
    morgue: String,
}

impl EndedRun {
    pub fn of(id: &RunId, game: &Game, messages: &[String]) -> Self {
        let score = Score::of(id, game);
        Self { morgue: morgue::text(&score, game, messages), score }
    }
}

impl DataFolder {
    pub(super) fn end(&self, ended: &EndedRun) -> io::Result<()> {
        self.secure(&ended.score.run.file(RunFile::End), serde_json::to_vec(ended)?)
    }

    /// Each step can be repeated, so what is interrupted here is finished on the next launch.
    pub(super) fn file(&self, EndedRun { score, morgue }: &EndedRun) -> io::Result<()> {
        let id = &score.run;
        RunFile::SAVES.into_iter().try_for_each(|save| self.store.remove(&id.file(save)))?;
        // A replay that cannot be packed is as good as one that can, only larger.
        let _ = self.pack_replay(id);
        self.secure(&id.file(RunFile::Morgue), morgue.clone().into())?;
        self.add_score(score)?;
        self.store.remove(&id.file(RunFile::End))
    }

    fn pack_replay(&self, id: &RunId) -> io::Result<()> {
        let name = id.file(RunFile::Replay);
        let lines = self.read(&name, MAX_REPLAY_BYTES)?;
        lines.map_or(Ok(()), |lines| self.secure(&name, replay::pack(&lines)))
    }

    /// The runs that have ended and are yet to be filed. Any that cannot be read goes into `notices`.
    pub(super) fn unfiled(&self, notices: &mut Vec<String>) -> io::Result<Vec<EndedRun>> {
        let names = self.store.list(SAVES)?;
        let read = |id: RunId| {
            let name = id.file(RunFile::End);
            let ended = self.read(&name, MAX_FILE_BYTES).and_then(|bytes| {
                let ended = bytes.map(|bytes| serde_json::from_str(&text::decode(&bytes)));
                // The id names files, so it must be this file's own.
                Ok(ended.transpose()?.filter(|ended: &EndedRun| ended.score.run == id))
            });
            let path = self.store.locate(&name);
            let complain =
                |error| notices.push(format!("{} is unreadable: {error}", path.display()));
            ended.map_err(complain).ok().flatten()
        };
        Ok(names.iter().filter_map(|name| RunFile::End.owner(name)).filter_map(read).collect())
    }

    /// Files the runs that an earlier launch could not.
    pub(super) fn file_leftovers(&self, notices: &mut Vec<String>) -> io::Result<()> {
        for ended in self.unfiled(notices)? {
            let lock = ended.score.run.file(RunFile::Lock);
            let filed = self.store.lock(&lock).and_then(|_held| self.file(&ended));
            match filed.and_then(|()| self.store.remove(&lock)) {
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => notices.push(format!(
                    "A finished run cannot be filed yet: {error}. Its score is kept, and shown."
                )),
                _ => {}
            }
        }
        Ok(())
    }
}

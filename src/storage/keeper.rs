//! Keeping one run's files up to date.

use std::fs;
use std::io;

use super::folder::{Claim, DataFolder, RunId};
use super::journal::Journal;
use super::save::Save;
use super::{morgue, replay, scores};
use crate::game::{Command, Game};

/// Resuming never has more than this many commands to play, however long the run.
const COMMANDS_PER_SNAPSHOT: u32 = 100;

pub struct Keeper {
    pub folder: DataFolder,
    pub id: RunId,
    pub claim: Option<Claim>,
    pub journal: Journal,
    /// The number of the last snapshot, or 0 before the first.
    pub sequence: u32,
    pub commands_since_snapshot: u32,
}

impl Keeper {
    /// Writes nothing until the first command.
    pub fn new(folder: DataFolder, game: &Game) -> Self {
        let id = RunId::fresh();
        let mut journal = Journal::new(folder.replay_path(&id), 0);
        journal.waiting = replay::heading(game);
        Self { folder, id, claim: None, journal, sequence: 0, commands_since_snapshot: 0 }
    }

    /// Call it after `command` has been played, and before the player is answered.
    pub fn record(&mut self, command: Command, game: &Game, messages: &[String]) -> io::Result<()> {
        self.journal.waiting += &replay::entry(command, game);
        self.commands_since_snapshot += 1;
        let is_due = self.sequence == 0 || self.commands_since_snapshot >= COMMANDS_PER_SNAPSHOT;
        if is_due { self.save(game, messages) } else { self.write_journal() }
    }

    pub fn write_journal(&mut self) -> io::Result<()> {
        if self.claim.is_none() {
            self.claim = Some(self.folder.claim(&self.id)?);
        }
        if self.journal.written == 0 {
            // Whole or not at all, so that every file in `replays/` can be read.
            self.folder.write(&self.id, &self.journal.path, self.journal.waiting.as_bytes())?;
            self.journal = Journal::new(self.journal.path.clone(), self.journal.len());
        }
        self.journal.flush()
    }

    /// Takes a snapshot. It is tried even if the replay cannot be written, since it alone can carry the run on.
    pub fn save(&mut self, game: &Game, messages: &[String]) -> io::Result<()> {
        let journalled = self.write_journal().and_then(|()| self.journal.sync());
        if let Some(game) = game.snapshot().filter(|_| self.claim.is_some()) {
            let save = Save {
                sequence: self.sequence.wrapping_add(1),
                replay_bytes: self.journal.len(),
                messages: messages.to_vec(),
                game,
            };
            self.folder.write(
                &self.id,
                &self.folder.save_paths(&self.id)[save.sequence as usize % 2],
                &save.encode(),
            )?;
            (self.sequence, self.commands_since_snapshot) = (save.sequence, 0);
        }
        journalled
    }

    /// Files the run among the finished. Each step can be repeated, and the saves go last,
    /// so a run that is interrupted here is filed again on the next launch.
    pub fn finish(&mut self, game: &Game, messages: &[String]) -> io::Result<()> {
        self.write_journal()?;
        let score = scores::Score::of(&self.id, game);
        self.folder.write(
            &self.id,
            &self.folder.morgue_path(&self.id),
            morgue::text(&score, game, messages).as_bytes(),
        )?;
        self.folder.add_score(&score)?;
        self.folder.forget(&self.id)
    }

    /// Removes every trace of a run in which no turn was taken.
    pub fn erase(&mut self) -> io::Result<()> {
        if self.journal.written == 0 {
            return Ok(());
        }
        self.folder.forget(&self.id)?;
        fs::remove_file(&self.journal.path)
    }
}

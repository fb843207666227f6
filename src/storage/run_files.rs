//! Keeping the files of a run in progress up to date.

use std::io;

use super::ended::EndedRun;
use super::folder::{DataFolder, RunFile, RunId};
use super::replay::{MAX_REPLAY_BYTES, Recording};
use super::save::Save;
use super::store::Lock;
use crate::game::Game;

/// Adding to a file is quicker than replacing it, so the running save starts afresh only at this length.
const LONGEST_RUNNING_SAVE: usize = 256 << 10;

pub struct RunFiles {
    pub folder: DataFolder,
    pub id: RunId,
    /// The lines of the replay that are yet to be written.
    pub recording: Recording,
    lock: Option<Lock>,
    sequence: u64,
    /// How much the running save holds, if this sitting has written it.
    running_bytes: Option<usize>,
}

impl RunFiles {
    /// Writes nothing until the first command.
    pub fn new(folder: DataFolder, game: &Game) -> Self {
        let (id, recording) = (RunId::fresh(), Recording::of(game));
        Self { folder, id, recording, lock: None, sequence: 0, running_bytes: None }
    }

    /// For a run that goes on from its snapshot number `sequence`.
    pub fn resumed(folder: DataFolder, id: RunId, lock: Lock, sequence: u64, game: &Game) -> Self {
        let recording = Recording::resumed(game);
        Self { folder, id, recording, lock: Some(lock), sequence, running_bytes: None }
    }

    /// Brings the replay and then the save up to date. Each is tried whatever becomes of the other.
    pub fn save(&mut self, game: &Game, messages: &[String]) -> io::Result<()> {
        self.take_lock()?;
        let recorded = self.write_replay();
        self.write_snapshot(game, messages).and(recorded)
    }

    /// Leaves one snapshot in each save, and waits for the disk.
    pub fn close(&mut self, game: &Game, messages: &[String]) -> io::Result<()> {
        self.running_bytes = None;
        let saved = self.save(game, messages);
        saved.and(self.folder.store.flush())
    }

    /// Files the run among the finished.
    pub fn finish(&mut self, game: &Game, messages: &[String]) -> io::Result<()> {
        self.take_lock()?;
        let recorded = self.write_replay();
        let ended = EndedRun::of(&self.id, game, messages);
        self.folder.end(&ended)?;
        self.folder.file(&ended)?;
        self.release()?;
        recorded
    }

    /// Removes every trace of a run in which no turn was taken.
    pub fn erase(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            return Ok(());
        }
        for file in RunFile::SAVES.into_iter().chain([RunFile::Replay]) {
            self.folder.store.remove(&self.id.file(file))?;
        }
        self.release()
    }

    fn take_lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            self.lock = Some(self.folder.store.lock(&self.id.file(RunFile::Lock))?);
        }
        Ok(())
    }

    fn release(&mut self) -> io::Result<()> {
        self.lock = None;
        self.folder.store.remove(&self.id.file(RunFile::Lock))
    }

    /// Lines that cannot be written wait, and go out with the next.
    fn write_replay(&mut self) -> io::Result<()> {
        let name = self.id.file(RunFile::Replay);
        if self.running_bytes.is_none() {
            self.folder.prepare_to_append(&name, MAX_REPLAY_BYTES)?;
        }
        self.recording.drain(|lines| self.folder.store.append(&name, lines.as_bytes()))
    }

    fn write_snapshot(&mut self, game: &Game, messages: &[String]) -> io::Result<()> {
        let Some(snapshot) = game.snapshot() else { return Ok(()) };
        self.sequence = self.sequence.saturating_add(1);
        let bytes =
            Save::encode(self.sequence, game.builder().content.fingerprint(), messages, snapshot);

        let (store, running) = (&self.folder.store, self.id.file(RunFile::RunningSave));
        let length = self.running_bytes.take().map(|length| length + bytes.len());
        self.running_bytes = Some(match length {
            Some(length @ ..=LONGEST_RUNNING_SAVE) if store.append(&running, &bytes).is_ok() => {
                length
            }
            // Starting afresh also makes room on a disk that is nearly full.
            _ => store.write(&running, &bytes).map(|()| bytes.len())?,
        });
        store.write_behind(&self.id.file(RunFile::SafeSave), bytes)
    }
}

impl Drop for RunFiles {
    /// Nothing may still be on its way once another copy of the game can take the lock.
    fn drop(&mut self) {
        if self.lock.is_some() {
            let _ = self.folder.store.flush();
        }
    }
}

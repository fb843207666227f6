//! A game that saves itself. The window and `headless` both play through this.

use std::io;

use super::folder::{DataFolder, RunId};
use super::run_files::RunFiles;
use crate::game::{Command, Event, Game, Outcome, Refusal};
use crate::text;

/// So many are kept for the morgue file, and for the log of a resumed run.
const MESSAGES_KEPT: usize = 20;

pub struct Run {
    pub(super) game: Game,
    pub(super) files: Option<RunFiles>,
    pub(super) messages: Vec<String>,
    notices: Vec<String>,
    has_been_played: bool,
    is_failing: bool,
}

impl Run {
    /// With no folder, nothing is ever written.
    pub fn new(game: Game, folder: Option<DataFolder>) -> Self {
        let files = folder.map(|folder| RunFiles::new(folder, &game));
        let (messages, notices) = (Vec::new(), Vec::new());
        Self { game, files, messages, notices, has_been_played: false, is_failing: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// A run has one while it is in progress and being kept.
    pub fn id(&self) -> Option<&RunId> {
        self.files.as_ref().map(|files| &files.id)
    }

    pub fn messages(&self) -> &[String] {
        &self.messages
    }

    /// What the player must be told about their files, once.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn notify(&mut self, notices: impl IntoIterator<Item = String>) {
        self.notices.extend(notices);
    }

    /// Plays a command. When this returns, the command is saved or the player has a notice that it is not.
    pub fn step(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.game.step(command)?;
        self.has_been_played = true;
        self.messages.extend(events.iter().filter_map(text::describe).map(|(message, _)| message));
        self.messages.drain(..self.messages.len().saturating_sub(MESSAGES_KEPT));
        if let Some(files) = &mut self.files {
            files.recording.add(command, &events, &self.game);
        }
        self.save_or_finish(|files, game, messages| {
            files.folder.note_as_latest(&files.id);
            files.save(game, messages)
        });
        Ok(events)
    }

    /// Waits for the disk. Call it before quitting, so that a power cut costs nothing.
    pub fn suspend(&mut self) {
        if self.has_been_played {
            self.save_or_finish(RunFiles::close);
        }
    }

    /// Ends the run for good.
    pub fn abandon(&mut self) {
        if self.game.view().progress.turn > 0 {
            self.keep(RunFiles::finish);
        } else {
            self.keep(|files, _, _| files.erase());
        }
        self.files = None;
    }

    fn save_or_finish(&mut self, save: impl Writing) {
        if self.game.view().progress.outcome == Outcome::Playing {
            self.keep(save);
        } else {
            self.keep(RunFiles::finish);
            self.files.take_if(|_| !self.is_failing);
        }
    }

    /// Play goes on whatever becomes of the write. The player hears when writes start to fail, and when they stop.
    pub(super) fn keep(&mut self, write: impl Writing) {
        let Some(files) = &mut self.files else { return };
        let result = write(files, &self.game, &self.messages);
        match (std::mem::replace(&mut self.is_failing, result.is_err()), result) {
            (false, Err(error)) => self.notices.push(cannot_save(&error)),
            (true, Ok(())) => self.notices.push("Saving works again.".into()),
            _ => {}
        }
    }
}

/// Something to do to a run's files, given its game and its last messages.
pub(super) trait Writing: FnOnce(&mut RunFiles, &Game, &[String]) -> io::Result<()> {}

impl<F: FnOnce(&mut RunFiles, &Game, &[String]) -> io::Result<()>> Writing for F {}

pub(super) fn cannot_save(error: &io::Error) -> String {
    format!("The run cannot be saved: {error}. Play goes on, and any earlier save is safe.")
}

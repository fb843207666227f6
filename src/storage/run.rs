//! A game that saves itself. The window and `headless` both play through this.

use std::io;

use super::folder::{DataFolder, RunId};
use super::keeper::Keeper;
use crate::game::{Command, Event, Game, Outcome, Refusal};
use crate::text;

/// So many are kept for the morgue file, and for the log of a resumed run.
const MESSAGES_KEPT: usize = 20;

pub struct Run {
    pub(super) game: Game,
    pub(super) keeper: Option<Keeper>,
    pub(super) messages: Vec<String>,
    notices: Vec<String>,
    is_failing: bool,
}

impl Run {
    /// With no folder, nothing is ever written.
    pub fn new(game: Game, folder: Option<DataFolder>) -> Self {
        let keeper = folder.map(|folder| Keeper::new(folder, &game));
        Self { game, keeper, messages: Vec::new(), notices: Vec::new(), is_failing: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// A run has one while it is in progress and being kept.
    pub fn id(&self) -> Option<&RunId> {
        self.keeper.as_ref().map(|keeper| &keeper.id)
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

    /// Plays a command. When this returns, the command is on disk or the player has a notice that it is not.
    pub fn step(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.game.step(command)?;
        self.messages.extend(events.iter().filter_map(text::describe).map(|(message, _)| message));
        self.messages.drain(..self.messages.len().saturating_sub(MESSAGES_KEPT));
        self.keep(|keeper, game, messages| keeper.record(command, game, messages));
        self.finish_if_over();
        Ok(events)
    }

    fn finish_if_over(&mut self) {
        if self.game.view().progress.outcome != Outcome::Playing {
            self.keep(Keeper::finish);
            self.keeper.take_if(|_| !self.is_failing);
        }
    }

    /// Takes a snapshot, so that the run can be resumed even under other rules. Call it before quitting.
    pub fn suspend(&mut self) {
        if self.keeper.as_ref().is_some_and(|keeper| keeper.commands_since_snapshot > 0) {
            self.keep(Keeper::save);
        }
        self.finish_if_over();
    }

    /// Ends the run for good.
    pub fn abandon(&mut self) {
        let has_moved = self.game.view().progress.turn > 0;
        self.keep(
            |keeper, game, messages| {
                if has_moved { keeper.finish(game, messages) } else { keeper.erase() }
            },
        );
        self.keeper = None;
    }

    /// Play goes on whatever becomes of the write. The player hears when writes start to fail, and when they stop.
    pub(super) fn keep(
        &mut self,
        write: impl FnOnce(&mut Keeper, &Game, &[String]) -> io::Result<()>,
    ) {
        let Some(keeper) = &mut self.keeper else { return };
        let result = write(keeper, &self.game, &self.messages);
        match (std::mem::replace(&mut self.is_failing, result.is_err()), result) {
            (false, Err(error)) => self.notices.push(cannot_save(&keeper.folder, &error)),
            (true, Ok(())) => self.notices.push("Saving works again.".into()),
            _ => {}
        }
    }
}

pub(super) fn cannot_save(folder: &DataFolder, error: &io::Error) -> String {
    format!(
        "The run cannot be saved: {error}. Play goes on, and any earlier save is safe. \
         The folder is {}",
        folder.path().display()
    )
}

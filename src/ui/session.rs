//! What the screens share: the run, its log, and the player's settings.

use std::ops::Deref;

use super::log::Log;
use super::{palette, wording};
use crate::config::KeyMap;
use crate::game::{Command, Game, Refusal, View};
use crate::picture::Tileset;
use crate::rng::Seed;

/// The game is private to this type, so a screen can know only what the view shows.
pub struct Session {
    game: Game,
    /// The one in use comes first.
    tilesets: Vec<Tileset>,
    pub(super) log: Log,
    pub(super) keys: KeyMap,
}

impl Session {
    /// `tilesets` must not be empty.
    pub fn new(game: Game, tilesets: Vec<Tileset>, keys: KeyMap) -> Self {
        Self { game, tilesets, log: opening_log(), keys }
    }

    pub fn view(&self) -> impl Deref<Target = View> {
        self.game.view()
    }

    pub fn seed(&self) -> &Seed {
        self.game.seed()
    }

    pub fn tileset(&self) -> &Tileset {
        &self.tilesets[0]
    }

    pub(super) fn next_tileset(&mut self) {
        self.tilesets.rotate_left(1);
        self.log.add(format!("Tileset: {}.", self.tilesets[0].name()), palette::MUTED);
    }

    pub(super) fn play(&mut self, command: Command) {
        match self.game.step(command) {
            Ok(events) => {
                self.log.start_turn();
                events
                    .iter()
                    .map(wording::describe)
                    .for_each(|(text, colour)| self.log.add(text, colour));
            }
            // The wall is there to see.
            Err(Refusal::Blocked) => {}
            Err(refusal) => self.log.add(refusal.to_string(), palette::MUTED),
        }
    }

    /// A fresh dungeon in the same mode, from a new seed.
    pub(super) fn restart(&mut self) {
        self.game = Game::new(*self.game.builder(), Seed::invent());
        self.log = opening_log();
    }
}

fn opening_log() -> Log {
    let mut log = Log::default();
    log.add(
        "Find the Amulet at the far end of the dungeon. Walk into a monster to attack it.".into(),
        palette::GOLD,
    );
    log
}

//! What would happen: a game imagined from the [`View`] alone, and stepped by the real systems.
//!
//! It never sees the real game, so it cannot give anything away, and it has no rule of its own.

mod premise;
mod scenario;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use super::dice::Luck;
pub use scenario::{ImaginedBody, Scenario};

use super::{Command, Game, View};
use crate::map::Direction;
use crate::map_builder::MapBuilder;
use crate::rng::Seed;
use premise::Premise;

/// Working memory. It keeps one game to imagine in, because making legion's schedules takes longer than a turn.
#[derive(Default)]
pub struct Imagination(Option<Game>);

/// The health that the player would lose in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Harm {
    /// The worst case, if it is not sure.
    pub harm: i32,
    /// Whether chance has no say in it.
    pub sure: bool,
}

/// The harm of each step that is allowed, and of waiting, by the command's word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foresight(pub BTreeMap<String, Harm>);

impl Imagination {
    /// There is none for a view from a replay, which no rules stand behind.
    pub fn scenario<'a>(&'a mut self, view: &'a View) -> Option<Scenario<'a>> {
        let builder = MapBuilder::new(view.content?, view.mode);
        let is_fit = |game: &Game| std::ptr::eq(game.builder.mode, builder.mode);
        let game = self.0.take().filter(is_fit);
        let game =
            self.0.insert(game.unwrap_or_else(|| Game::unpeopled(builder, Seed::from_text(""))));
        Some(Scenario::new(game, Premise::of(view)))
    }

    pub fn foresee(&mut self, view: &View) -> Foresight {
        let Some(mut scenario) = self.scenario(view) else { return Foresight::default() };
        let moves = Direction::ALL.map(Command::Move).into_iter().chain([Command::Wait]);
        let foresee = |command: Command| Some((command.to_string(), scenario.harm(command).ok()?));
        Foresight(moves.filter_map(foresee).collect())
    }
}

//! From a [`View`](crate::game::View) to a command: the one-key auto-moves, and the bots built on them.

mod halt;
mod interrupter;
mod navigator;
mod reckless;
mod report;
mod tactical;
mod watchdog;

pub use halt::{Halt, Obstacle};
pub use interrupter::Interrupter;
pub use navigator::{AutoMove, Navigator};
pub use report::{Playthrough, Report};

use crate::game::{Command, Lantern, View};
use tactical::{Habits, Tactical};

pub trait Bot {
    fn command(&mut self, view: &View) -> Command;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum BotKind {
    /// Plays as a thoughtful player does
    Tactical,
    /// Explores, and bumps whatever it meets
    Reckless,
    /// Tactical, but it takes no gift and uses no item
    NoItems,
    /// Tactical, but it wears what it finds and uses nothing up
    GearOnly,
    /// Tactical, but it never shutters the lantern
    AlwaysLit,
    /// Tactical, but it never opens the lantern
    AlwaysDark,
    /// Tactical, but it takes the stairs as soon as it finds them
    Diver,
}

impl BotKind {
    pub fn create(self) -> Box<dyn Bot> {
        let usual =
            Habits { wears_gear: true, spends_items: true, fixed_lantern: None, dives: false };
        let habits = match self {
            Self::Reckless => return Box::new(reckless::Reckless::default()),
            Self::Tactical => usual,
            Self::NoItems => Habits { wears_gear: false, spends_items: false, ..usual },
            Self::GearOnly => Habits { spends_items: false, ..usual },
            Self::AlwaysLit => Habits { fixed_lantern: Some(Lantern::Open), ..usual },
            Self::AlwaysDark => Habits { fixed_lantern: Some(Lantern::Shuttered), ..usual },
            Self::Diver => Habits { dives: true, ..usual },
        };
        Box::new(Tactical::new(habits))
    }
}

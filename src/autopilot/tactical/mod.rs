//! A bot that plays as a thoughtful player does. Each turn it takes the first of its concerns that applies.

mod appraisal;
mod fighting;
mod kit;
mod moment;
mod notes;
mod roving;
mod search;
mod stealth;

use super::Bot;
use super::navigator::{Caution, Navigator};
use crate::game::{Command, Imagination, Lantern, View};
use crate::map::{PathFinder, Point, Size};
use notes::Notes;

/// What the bot allows itself. Forbidding one thing shows how much that thing matters.
#[derive(Clone, Copy)]
pub struct Habits {
    pub wears_gear: bool,
    pub spends_items: bool,
    pub fixed_lantern: Option<Lantern>,
    pub dives: bool,
}

pub struct Tactical {
    habits: Habits,
    navigator: Navigator,
    notes: Notes,
    imagination: Imagination,
    /// For imagined levels of this size.
    paths: (Size, PathFinder),
}

impl Tactical {
    pub fn new(habits: Habits) -> Self {
        let (navigator, notes, imagination) = Default::default();
        let size = Size::new(1, 1);
        Self { habits, navigator, notes, imagination, paths: (size, PathFinder::new(size)) }
    }

    /// The command that sets the lantern as wanted, unless it is so already.
    fn set_lantern(&self, view: &View, wanted: Lantern) -> Option<Command> {
        let wanted = self.habits.fixed_lantern.unwrap_or(wanted);
        (view.lantern != wanted).then_some(Command::Lantern)
    }

    fn step_to(
        &mut self,
        view: &View,
        caution: Caution,
        max_steps: u32,
        is_goal: impl Fn(Point) -> bool,
    ) -> Option<Command> {
        let route = self.navigator.route(view, caution, max_steps, is_goal)?;
        Some(Command::Move(route.first_step))
    }
}

impl Bot for Tactical {
    fn command(&mut self, view: &View) -> Command {
        self.notes.observe(view);
        self.fight(view)
            .or_else(|| self.outrun_the_warden(view))
            .or_else(|| self.tend_kit(view))
            .or_else(|| self.rove(view))
            .unwrap_or(Command::Wait)
    }
}

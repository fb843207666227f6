//! A bot that plays as a thoughtful player does. Each turn it takes the first of its concerns that applies.

mod fighting;
mod kit;
mod odds;
mod roving;
mod tricks;

use super::Bot;
use super::navigator::{Caution, Navigator};
use crate::content::{ItemClass, Status};
use crate::game::{Command, Lantern, Slot, Stack, View};
use crate::map::{Point, TileType, neighbours};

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
    /// Turns left to stand its ground for hunters that have passed out of sight.
    vigil: u32,
    /// Turns since it last gained anything. As this grows it drops its finer tactics, and so never dithers for long.
    stalled: u32,
    gains: (u32, u32, u32),
    health: i32,
    /// It has finished with this depth, and is making for the way on.
    leaving: Option<u32>,
}

impl Tactical {
    pub fn new(habits: Habits) -> Self {
        Self {
            habits,
            navigator: Navigator::default(),
            vigil: 0,
            stalled: 0,
            gains: (0, 0, 0),
            health: 0,
            leaving: None,
        }
    }

    /// The command that sets the lantern as wanted, unless it is so already.
    fn lantern(&self, view: &View, wanted: Lantern) -> Option<Command> {
        (view.progress.lantern != self.habits.fixed_lantern.unwrap_or(wanted))
            .then_some(Command::Lantern)
    }

    /// The first usable item that `suits`.
    fn spare(&self, view: &View, suits: impl Fn(&ItemClass) -> bool) -> Option<(Slot, Stack)> {
        let known = view.pack.iter().filter_map(|(slot, stack)| Some((slot, stack.known()?)));
        known.filter(|_| self.habits.spends_items).find(|(_, stack)| {
            suits(&stack.kind.class) && (stack.charges > 0 || stack.max_charges() == 0)
        })
    }

    fn step_to(
        &mut self,
        view: &View,
        caution: Caution,
        max_steps: u32,
        is_goal: impl Fn(Point) -> bool,
    ) -> Option<Command> {
        self.navigator
            .route(view, caution, max_steps, is_goal)
            .map(|route| Command::Move(route.first_step))
    }

    fn leave_hazards(&mut self, view: &View) -> Option<Command> {
        if view.statuses.has(Status::Webbed) {
            return None;
        }
        let is_clear = |at| {
            is_footing(view, at)
                && !neighbours(at).iter().any(|&near| view.hazards.is_harmful(near))
        };
        if view.hazards.is_harmful(view.at) {
            let beside = self.step_to(view, Caution::Careful, 1, |at| is_footing(view, at));
            return beside.or_else(|| self.step_to(view, Caution::Bold, 8, is_clear));
        }
        let is_water = |at| view.tile(at) == Some(TileType::Water) && is_footing(view, at);
        view.statuses
            .has(Status::Burning)
            .then(|| self.step_to(view, Caution::Careful, 1, is_water))?
    }
}

impl Bot for Tactical {
    fn command(&mut self, view: &View) -> Command {
        let gains = (view.progress.depth, view.discovered, view.progress.kills);
        self.stalled = if gains != self.gains || view.health.current > self.health {
            0
        } else {
            self.stalled + 1
        };
        (self.gains, self.health) = (gains, view.health.current);

        (self.save_itself(view))
            .or_else(|| self.dodge(view))
            .or_else(|| self.leave_hazards(view))
            .or_else(|| self.outrun_the_warden(view))
            .or_else(|| self.fight(view))
            .or_else(|| self.tend_kit(view))
            .or_else(|| self.rove(view))
            .unwrap_or(Command::Wait)
    }
}

/// Whether a tile can be stepped on without harm.
fn is_footing(view: &View, at: Point) -> bool {
    view.tile(at).is_some_and(|tile| tile.is_open() && !tile.is_trap())
        && view.monster_at(at).is_none()
        && !view.hazards.is_harmful(at)
        && !view.marked.contains(&at)
}

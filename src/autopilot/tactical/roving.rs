//! Between fights: resting, exploring, and leaving in time.

use super::notes::Mood;
use super::{Tactical, kit};
use crate::autopilot::navigator::{AutoMove, Caution};
use crate::content::Status;
use crate::game::{Command, Lantern, View};
use crate::map::{TileType, steps_between};
use crate::map_builder::Placement;

/// The turns that it allows for finding stairs that it has not seen.
const TURNS_TO_SEARCH: u32 = 200;
/// The turns that it allows for each step to the stairs as the crow flies, and for mishaps.
const TURNS_PER_STEP: u32 = 2;
const TURNS_FOR_MISHAPS: u32 = 25;
/// It sets off early enough to rest on the way.
const TURNS_TO_SPARE: u32 = 90;
/// Below this it rests, and does not go looking for trouble.
const FIT_HEALTH_PERCENT: i32 = 80;

impl Tactical {
    pub(super) fn rove(&mut self, view: &View) -> Option<Command> {
        self.notes.is_leaving |= self.should_leave(view);
        self.notes.is_resting = self.should_rest(view);
        if self.notes.is_resting || view.statuses.has(Status::Confused) {
            return self.set_lantern(view, Lantern::Shuttered).or(Some(Command::Wait));
        }
        self.tend_lantern(view)
            .or_else(|| self.plunder(view))
            .or_else(|| self.go(view, AutoMove::Onward))
            .or_else(|| self.go(view, AutoMove::Explore))
    }

    /// By the safest way that there is and that it has the patience for.
    pub(super) fn go(&mut self, view: &View, auto_move: AutoMove) -> Option<Command> {
        let cautions: &[Caution] = match self.notes.mood() {
            Mood::Desperate => &[Caution::Bold, Caution::Desperate],
            Mood::Weary => &[Caution::Bold],
            _ if self.notes.has_dithered() => &[Caution::Bold],
            _ => &[Caution::Careful, Caution::Bold],
        };
        cautions.iter().find_map(|&caution| self.navigator.travel(view, auto_move, caution).ok())
    }

    fn should_leave(&self, view: &View) -> bool {
        view.objective.is_some()
            && (self.habits.dives
                || is_late(view)
                || !view.progress.can_recover()
                || self.notes.mood() >= Mood::Weary)
    }

    fn should_rest(&self, view: &View) -> bool {
        let is_at_the_way_on = self.notes.is_leaving
            && view.objective.is_some_and(|objective| steps_between(objective, view.at) <= 1);
        let is_tired = self.notes.is_resting || is_at_the_way_on || !is_fit(view);
        let has_time = view.progress.clock.is_some_and(|turns| turns > turns_to_leave(view));
        is_tired
            && view.health.missing() > 0
            && has_time
            && !self.notes.is_rest_fruitless()
            && !self.notes.is_alarmed()
    }

    /// Takes what the level has to offer, until nothing is left.
    fn plunder(&mut self, view: &View) -> Option<Command> {
        if self.notes.is_leaving {
            return None;
        }
        let is_keen =
            self.notes.mood() < Mood::Weary && !self.notes.has_dithered() && !is_late(view);
        let detour =
            if is_keen { self.stalk(view).or_else(|| self.claim_prize(view)) } else { None };
        let command = detour.or_else(|| self.go(view, AutoMove::Explore));
        self.notes.is_leaving = command.is_none() && view.objective.is_some();
        command
    }

    /// Takes the best thing on any pedestal.
    fn claim_prize(&mut self, view: &View) -> Option<Command> {
        let is_on_offer = |placement| match placement {
            Placement::Choice(_) => self.habits.wears_gear,
            Placement::Bait => self.habits.wears_gear && is_fit(view),
            Placement::Loose | Placement::Dropped => false,
        };
        let prizes = view.items.iter().filter(|item| {
            is_on_offer(item.placement)
                && view.tile(item.at) == Some(TileType::Pedestal)
                && view.has_room_for(item.stack.kind)
                && kit::gain(view, item.stack) > 0
        });
        let best = prizes.max_by_key(|item| kit::gain(view, item.stack))?;
        self.navigator.travel(view, AutoMove::GoTo(best.at), Caution::Careful).ok()
    }
}

fn is_fit(view: &View) -> bool {
    view.health.percent() >= FIT_HEALTH_PERCENT
}

fn is_late(view: &View) -> bool {
    view.progress.clock.is_some_and(|turns| turns < turns_to_leave(view) + TURNS_TO_SPARE)
}

fn turns_to_leave(view: &View) -> u32 {
    view.objective.map_or(TURNS_TO_SEARCH, |objective| {
        TURNS_FOR_MISHAPS + TURNS_PER_STEP * steps_between(objective, view.at).unsigned_abs()
    })
}

//! When to stop and think, and when to run.

use super::Tactical;
use super::moment::Stance;
use super::notes::Mood;
use super::search::Search;
use crate::autopilot::navigator::{AutoMove, Caution};
use crate::content::Status;
use crate::game::{Command, Lantern, View};
use crate::map::{PathFinder, Point, TileType, neighbours, steps_between};

/// How long it waits for foes that it has lost sight of on purpose.
const VIGIL_TURNS: u32 = 5;

impl Tactical {
    pub(super) fn fight(&mut self, view: &View) -> Option<Command> {
        if !self.is_in_trouble(view) {
            self.notes.vigil = self.notes.vigil.checked_sub(1).filter(|_| !is_out_of_time(view))?;
            return Some(Command::Wait);
        }
        let escape = if is_out_of_time(view) { self.escape_route(view) } else { Vec::new() };
        let (size, paths) = &mut self.paths;
        if *size != view.size() {
            (*size, *paths) = (view.size(), PathFinder::new(view.size()));
        }
        let (mood, scenario) = (self.notes.mood(), self.imagination.scenario(view)?);
        let line = Search::new(view, scenario, paths, &escape).best_line(self.habits, mood);
        let is_hiding =
            matches!(line.stance, Stance::FallBack(_)) || line.command == Command::Lantern;
        (self.notes.vigil, self.notes.is_resting) =
            (if is_hiding { VIGIL_TURNS } else { 0 }, false);
        // With nobody that it can get at, waiting is no answer.
        (mood < Mood::Impatient || line.command != Command::Wait).then_some(line.command)
    }

    fn is_in_trouble(&self, view: &View) -> bool {
        let heeds_the_distant =
            !view.statuses.has(Status::Invisible) && self.notes.mood() < Mood::Exasperated;
        let is_hunted = view.hunters().any(|foe| {
            let can_come =
                foe.mind.is_pressing() && !foe.has_a_lair() && !foe.statuses.has(Status::Afraid);
            // Circling a foe that it cannot hurt would go on for ever.
            let is_worth_heeding = foe.can_be_hurt() || self.notes.mood() < Mood::Desperate;
            (steps_between(foe.at, view.at) == 1 && is_worth_heeding)
                || (can_come && heeds_the_distant)
        });
        let is_by_fire = neighbours(view.at).into_iter().any(|at| view.hazards.fire.contains(at));
        let is_exposed = view.marked.contains(&view.at)
            || view.hazards.is_harmful(view.at)
            || (is_by_fire && view.tile(view.at).is_some_and(TileType::is_flammable));
        let is_dying =
            super::appraisal::ailments(view.health, view.statuses) >= view.health.current;
        is_hunted || is_dying || (is_exposed && self.notes.mood() < Mood::Desperate)
    }

    pub(super) fn outrun_the_warden(&mut self, view: &View) -> Option<Command> {
        if !is_out_of_time(view) {
            return None;
        }
        let light = if view.hunters().next().is_none() {
            self.set_lantern(view, Lantern::Open)
        } else {
            None
        };
        light.or_else(|| self.make_for_a_way_out(view))
    }

    fn make_for_a_way_out(&mut self, view: &View) -> Option<Command> {
        // With no stairs in reach, a fall is the other way down.
        let is_chasm = |at| view.tile(at) == Some(TileType::Chasm);
        self.go(view, AutoMove::Onward)
            .or_else(|| self.step_to(view, Caution::Bold, u32::MAX, is_chasm))
            .or_else(|| self.go(view, AutoMove::Explore))
    }

    fn escape_route(&mut self, view: &View) -> Vec<Point> {
        match self.make_for_a_way_out(view) {
            Some(Command::Move(_)) => self.navigator.last_way().into_iter().rev().collect(),
            _ => vec![view.at],
        }
    }
}

fn is_out_of_time(view: &View) -> bool {
    view.progress.clock == Some(0)
}

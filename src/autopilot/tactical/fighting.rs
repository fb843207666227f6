//! Footwork and blows.

use super::ground::{has_clear_shot, is_beside, is_footing, is_narrow, steps_to};
use super::memory::Mood;
use super::{Tactical, odds};
use crate::autopilot::navigator::Caution;
use crate::content::{Behaviour, Status, WeaponStyle};
use crate::game::{Command, Lantern, SeenMonster, View};
use crate::map::{Direction, steps_between};

/// How long it waits for foes that it has lost sight of on purpose.
const VIGIL_TURNS: u32 = 5;
const LONGEST_RETREAT: i32 = 7;
const LONGEST_PURSUIT: u32 = 14;
/// The gap that a spearman strikes across, and that a rapier lunges across.
const THRUST_STEPS: i32 = 2;

impl Tactical {
    pub(super) fn fight(&mut self, view: &View) -> Option<Command> {
        let foes: Vec<_> = view.hunters().filter(|foe| self.must_face(view, foe)).collect();
        if foes.is_empty() {
            self.memory.vigil = self.memory.vigil.checked_sub(1)?;
            return Some(Command::Wait);
        }
        (self.memory.vigil, self.memory.is_resting) = (0, false);

        let command = self
            .light_up_shades(view, &foes)
            .or_else(|| self.use_trick(view, &foes))
            .or_else(|| strike_most_urgent(view, &foes));
        if command.is_some() || foes.iter().any(|foe| is_beside(view, foe)) {
            return command;
        }
        self.rush_summoner(view, &foes)
            .or_else(|| self.take_position(view, &foes))
            .or_else(|| self.close_in(view, &foes))
    }

    fn must_face(&self, view: &View, foe: &SeenMonster) -> bool {
        let can_be_ignored = foe.kind.is(&Behaviour::Swims)
            || foe.statuses.has(Status::Afraid)
            || view.statuses.has(Status::Invisible)
            || self.memory.mood() >= Mood::Exasperated;
        !foe.kind.is(&Behaviour::Unkillable) && (is_beside(view, foe) || !can_be_ignored)
    }

    fn light_up_shades(&self, view: &View, foes: &[&SeenMonster]) -> Option<Command> {
        let is_busy = foes.iter().any(|foe| is_beside(view, foe) && foe.can_be_hurt());
        let needs_light = foes.iter().any(|foe| !foe.can_be_hurt());
        if needs_light && !is_busy { self.set_lantern(view, Lantern::Open) } else { None }
    }

    /// Its minions are endless, so waiting for them gains nothing.
    fn rush_summoner(&mut self, view: &View, foes: &[&SeenMonster]) -> Option<Command> {
        let summons = |behaviour: &Behaviour| matches!(behaviour, Behaviour::Summons(_));
        let summoner = foes.iter().find(|foe| foe.kind.behaviours.iter().any(summons))?;
        self.close_in(view, &[summoner])
    }

    /// Finds better ground while there is time, and lets the foes come.
    fn take_position(&mut self, view: &View, foes: &[&SeenMonster]) -> Option<Command> {
        if self.memory.mood() >= Mood::Impatient {
            return None;
        }
        let brawler = foes.iter().find(|foe| comes_to_blows(foe));
        let withdrawal =
            self.hide_from_archers(view, foes).or_else(|| self.fall_back(view, brawler?, foes));
        if withdrawal.is_some() {
            self.memory.vigil = VIGIL_TURNS;
            return withdrawal;
        }
        let brawler = brawler?;
        let is_a_sitting_target = view.exposure.is_lit
            && steps_to(view, brawler) > THRUST_STEPS
            && foes.iter().any(|foe| is_archer(foe) && has_clear_shot(view, foe));
        (!is_a_sitting_target && !must_step_in(view, brawler)).then_some(Command::Wait)
    }

    fn hide_from_archers(&self, view: &View, foes: &[&SeenMonster]) -> Option<Command> {
        let dark_would_help = !view.glow[view.at].is_lit()
            && !self.memory.is_alarmed()
            && !foes.iter().any(|foe| foe.kind.is(&Behaviour::Shadowy))
            && foes.iter().any(|foe| is_archer(foe));
        if dark_would_help { self.set_lantern(view, Lantern::Shuttered) } else { None }
    }

    /// When outnumbered, makes for a narrow place that it can reach first.
    fn fall_back(
        &mut self,
        view: &View,
        nearest: &SeenMonster,
        foes: &[&SeenMonster],
    ) -> Option<Command> {
        let is_outnumbered = foes.len() > 1 || nearest.kind.is(&Behaviour::Splits);
        if !is_outnumbered || view.gear.style == WeaponStyle::Sweeps || is_narrow(view, view.at) {
            return None;
        }
        let is_fast = nearest.kind.is(&Behaviour::Fast);
        let max_steps = if is_fast { steps_to(view, nearest) - 1 } else { LONGEST_RETREAT };
        let is_reached_first =
            |at| foes.iter().all(|foe| steps_between(foe.at, at) > steps_between(view.at, at) + 1);
        self.step_to(view, Caution::Careful, max_steps as u32, |at| {
            is_narrow(view, at) && is_footing(view, at) && is_reached_first(at)
        })
    }

    fn close_in(&mut self, view: &View, foes: &[&SeenMonster]) -> Option<Command> {
        self.step_to(view, Caution::Careful, LONGEST_PURSUIT, |at| {
            foes.iter().any(|foe| foe.at == at)
        })
    }
}

pub fn strike(view: &View, foe: &SeenMonster) -> Command {
    Command::Move(Direction::towards(view.at, foe.at))
}

fn strike_most_urgent(view: &View, foes: &[&SeenMonster]) -> Option<Command> {
    let in_reach = foes.iter().filter(|foe| is_beside(view, foe) && foe.can_be_hurt());
    in_reach.max_by_key(|foe| odds::urgency(view, foe)).map(|foe| strike(view, foe))
}

fn is_archer(foe: &SeenMonster) -> bool {
    foe.kind.behaviours.iter().any(|behaviour| matches!(behaviour, Behaviour::Shoots(_)))
}

fn comes_to_blows(foe: &SeenMonster) -> bool {
    !foe.kind.is(&Behaviour::KeepsDistance) && !foe.has_loot && !foe.statuses.has(Status::Stunned)
}

/// Whether waiting would give away a thrust, or forgo one.
fn must_step_in(view: &View, foe: &SeenMonster) -> bool {
    let is_in_file = foe.at.x == view.at.x || foe.at.y == view.at.y;
    steps_to(view, foe) == THRUST_STEPS
        && is_in_file
        && (foe.kind.is(&Behaviour::Reaches) || view.gear.style == WeaponStyle::Lunges)
}

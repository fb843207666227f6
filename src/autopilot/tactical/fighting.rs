//! Footwork and blows.

use super::{Tactical, is_footing, odds};
use crate::autopilot::navigator::{Caution, Errand};
use crate::content::{Behaviour, Status, WeaponStyle};
use crate::game::{Command, Lantern, SeenMonster, View};
use crate::map::{Direction, Point, TileType, neighbours, steps_between};

/// Turns without gain after which it stops waiting for foes to come, and then stops heeding those that do not.
const IMPATIENT: u32 = 14;
const EXASPERATED: u32 = 45;

impl Tactical {
    pub(super) fn dodge(&mut self, view: &View) -> Option<Command> {
        if !view.marked.contains(&view.at) || view.statuses.has(Status::Webbed) {
            return None;
        }
        let mut winding = view.monsters.iter().filter(|foe| foe.is_winding_up);
        if let (Some(foe), None) = (winding.next(), winding.next())
            && is_beside(view, foe)
            && foe.health.current <= view.gear.damage.least
        {
            return Some(strike(view, foe));
        }
        let crowding =
            |at: Point| view.hunters().filter(|foe| steps_between(foe.at, at) <= 1).count();
        let ways =
            Direction::ALL.into_iter().filter(|way| is_footing(view, view.at + way.offset()));
        ways.min_by_key(|way| crowding(view.at + way.offset())).map(Command::Move)
    }

    /// Once the Warden is near, only what bars the way is worth a blow.
    pub(super) fn outrun_the_warden(&mut self, view: &View) -> Option<Command> {
        view.progress.clock.filter(|&turns| turns == 0)?;
        let warden_steps = view
            .monsters
            .iter()
            .find(|foe| foe.kind.is(&Behaviour::Unkillable))
            .map_or(99, |warden| steps_between(warden.at, view.at));
        let worth_a_blow = |foe: &&SeenMonster| {
            let blows = odds::blows(view, foe, foe.health.current);
            is_beside(view, foe)
                && foe.can_be_hurt()
                && (blows * 2 < warden_steps || (blows <= 2 && foe.kind.is(&Behaviour::Fast)))
        };
        if let Some(foe) = view.hunters().find(worth_a_blow) {
            return Some(strike(view, foe));
        }
        let errand = if view.objective.is_some() { Errand::Onward } else { Errand::Explore };
        (warden_steps > 3)
            .then(|| self.lantern(view, Lantern::Open))
            .flatten()
            .or_else(|| self.hurry(view))
            .or_else(|| self.go(view, errand))
    }

    pub(super) fn fight(&mut self, view: &View) -> Option<Command> {
        let is_threat = |foe: &&SeenMonster| {
            let keeps_away = foe.kind.is(&Behaviour::Swims)
                || foe.statuses.has(Status::Afraid)
                || self.stalled > EXASPERATED;
            !foe.kind.is(&Behaviour::Unkillable) && (is_beside(view, foe) || !keeps_away)
        };
        let foes: Vec<&SeenMonster> = view.hunters().filter(is_threat).collect();
        let Some(&nearest) = foes.first() else {
            self.vigil = self.vigil.checked_sub(1)?;
            return Some(Command::Wait);
        };
        self.vigil = 0;

        let moth_is_near =
            foes.iter().any(|foe| foe.kind.is(&Behaviour::Snuffs) && is_beside(view, foe));
        if !moth_is_near
            && foes.iter().any(|foe| !foe.can_be_hurt())
            && let Some(open) = self.lantern(view, Lantern::Open)
        {
            return Some(open);
        }
        if let Some(trick) = self.use_trick(view, &foes) {
            return Some(trick);
        }
        let in_reach = foes.iter().filter(|foe| is_beside(view, foe) && foe.can_be_hurt());
        let target = in_reach.max_by_key(|foe| {
            odds::menace(view, foe) * 100 / odds::blows(view, foe, foe.health.current).max(1)
        });
        if let Some(foe) = target {
            return Some(strike(view, foe));
        }
        if is_beside(view, nearest) {
            return None;
        }
        (self.stalled <= IMPATIENT)
            .then(|| self.take_position(view, &foes))
            .flatten()
            .or_else(|| self.close_in(view, &foes))
    }

    /// Finds better ground while there is time, and lets the foes come.
    fn take_position(&mut self, view: &View, foes: &[&SeenMonster]) -> Option<Command> {
        let shoots = |foe: &&SeenMonster| {
            foe.kind.behaviours.iter().any(|behaviour| matches!(behaviour, Behaviour::Shoots(_)))
        };
        let needs_light = foes.iter().any(|foe| foe.kind.is(&Behaviour::Shadowy));
        if foes.iter().any(shoots)
            && !needs_light
            && !view.glow[view.at].is_lit()
            && let Some(shutter) = self.lantern(view, Lantern::Shuttered)
        {
            self.vigil = 6;
            return Some(shutter);
        }
        let comes_to_blows = |foe: &&&SeenMonster| {
            !foe.kind.is(&Behaviour::KeepsDistance)
                && !foe.has_loot
                && !foe.statuses.has(Status::Stunned)
        };
        let nearest = foes.iter().find(comes_to_blows)?;
        let steps = steps_between(nearest.at, view.at);

        let is_outnumbered = foes.len() > 1 || nearest.kind.is(&Behaviour::Splits);
        if is_outnumbered && view.gear.style != WeaponStyle::Sweeps && !is_narrow(view, view.at) {
            let is_won = |at| {
                foes.iter().all(|foe| steps_between(foe.at, at) > steps_between(view.at, at) + 1)
            };
            let head_start = if nearest.kind.is(&Behaviour::Fast) { steps - 1 } else { 7 };
            if let Some(retreat) = self.step_to(view, Caution::Careful, head_start as u32, |at| {
                is_footing(view, at) && is_narrow(view, at) && is_won(at)
            }) {
                self.vigil = 4;
                return Some(retreat);
            }
        }
        let is_in_file = nearest.at.x == view.at.x || nearest.at.y == view.at.y;
        let must_close = steps == 2
            && is_in_file
            && (nearest.kind.is(&Behaviour::Reaches) || view.gear.style == WeaponStyle::Lunges);
        (!must_close).then_some(Command::Wait)
    }

    fn close_in(&mut self, view: &View, foes: &[&SeenMonster]) -> Option<Command> {
        self.step_to(view, Caution::Careful, 14, |at| foes.iter().any(|foe| foe.at == at))
    }
}

pub(super) fn is_beside(view: &View, foe: &SeenMonster) -> bool {
    steps_between(foe.at, view.at) == 1
}

fn strike(view: &View, foe: &SeenMonster) -> Command {
    Command::Move(Direction::towards(view.at, foe.at))
}

/// A corridor or a doorway, where foes must come one at a time.
fn is_narrow(view: &View, at: Point) -> bool {
    let is_solid = |way: Direction| view.tile(at + way.offset()) == Some(TileType::Wall);
    let is_passage = (is_solid(Direction::North) && is_solid(Direction::South))
        || (is_solid(Direction::East) && is_solid(Direction::West));
    is_passage && neighbours(at).iter().all(|&near| view.tile(near) != Some(TileType::Chasm))
}

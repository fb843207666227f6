//! Staying alive for the next few turns.

use super::fighting::strike;
use super::ground::{is_beside, is_footing, is_hazardous, is_water};
use super::memory::Mood;
use super::roles::Role;
use super::{Tactical, odds};
use crate::autopilot::navigator::Caution;
use crate::content::Status;
use crate::game::{Command, View};
use crate::map::{Direction, Point, TileType, steps_between};

/// Health kept in hand for harm that it cannot see coming.
const SAFETY_MARGIN: i32 = 3;
/// Against this much damage in a turn, a potion only puts off the end.
const OVERWHELMING_DAMAGE: i32 = 12;
/// A wound this deep wastes none of a healing potion.
const DEEP_WOUND: i32 = 20;
const STEPS_OUT_OF_HAZARDS: u32 = 8;

impl Tactical {
    /// Heals or gets away when the next turn could be the last.
    pub(super) fn save_itself(&self, view: &View) -> Option<Command> {
        if view.health.missing() == 0 {
            return None;
        }
        let heal =
            || self.consume(view, Role::Healing).or_else(|| self.consume(view, Role::Vigour));
        let danger = odds::worst_next_turn(view);
        if view.health.current > danger + SAFETY_MARGIN {
            let needs_potion = !view.progress.can_recover() && view.health.missing() >= DEEP_WOUND;
            return if needs_potion { heal() } else { None };
        }
        match danger {
            0 if view.progress.can_recover() => None,
            OVERWHELMING_DAMAGE.. => self.get_away(view).or_else(heal),
            _ => heal().or_else(|| self.get_away(view)),
        }
    }

    fn get_away(&self, view: &View) -> Option<Command> {
        if view.tile(view.at) == Some(TileType::Stairs) {
            return Some(Command::Descend);
        }
        if !view.hunters().any(|foe| is_beside(view, foe)) {
            return None;
        }
        [Role::Teleport, Role::Thunder, Role::Fear]
            .into_iter()
            .find_map(|role| self.consume(view, role))
            .or_else(|| self.aim(view, Role::Blink, farthest_from_hunters(view)?))
            .or_else(|| jump_into_chasm(view))
    }

    /// Steps out of a marked attack, unless one blow would stop it.
    pub(super) fn dodge(&self, view: &View) -> Option<Command> {
        if !view.marked.contains(&view.at) || !self.can_sidestep(view) {
            return None;
        }
        let mut attackers = view.monsters.iter().filter(|foe| foe.is_winding_up);
        if let (Some(foe), None) = (attackers.next(), attackers.next())
            && is_beside(view, foe)
            && foe.health.current <= view.gear.damage.least
        {
            return Some(strike(view, foe));
        }
        let drawbacks = |at: Point| {
            let crowding = view.hunters().filter(|foe| steps_between(foe.at, at) == 1).count();
            let gap = view.hunters().map(|foe| steps_between(foe.at, at)).min();
            (crowding, gap)
        };
        Direction::ALL
            .into_iter()
            .filter(|way| is_footing(view, view.at + way.offset()))
            .min_by_key(|way| drawbacks(view.at + way.offset()))
            .map(Command::Move)
    }

    pub(super) fn leave_hazards(&mut self, view: &View) -> Option<Command> {
        if !self.can_sidestep(view) {
            return None;
        }
        if view.statuses.has(Status::Burning)
            && let Some(plunge) = self
                .step_to(view, Caution::Careful, 1, |at| is_water(view, at) && is_footing(view, at))
        {
            return Some(plunge);
        }
        if !is_hazardous(view, view.at) {
            return None;
        }
        let is_clear = |at| is_footing(view, at) && !is_hazardous(view, at);
        self.step_to(view, Caution::Desperate, STEPS_OUT_OF_HAZARDS, is_clear)
    }

    fn can_sidestep(&self, view: &View) -> bool {
        !view.statuses.has(Status::Webbed) && self.memory.mood() < Mood::Desperate
    }
}

fn farthest_from_hunters(view: &View) -> Option<Point> {
    let gap = |&at: &Point| view.hunters().map(|foe| steps_between(foe.at, at)).min();
    view.in_range.points().filter(|&at| is_footing(view, at)).max_by_key(gap)
}

/// The fall hurts, but never kills.
fn jump_into_chasm(view: &View) -> Option<Command> {
    Direction::ALL
        .into_iter()
        .find(|way| view.tile(view.at + way.offset()) == Some(TileType::Chasm))
        .map(Command::Move)
}

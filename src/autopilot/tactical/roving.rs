//! Between fights: the lantern, stalking, resting, exploring, and leaving in time.

use super::{Tactical, kit, odds};
use crate::autopilot::navigator::{Caution, Errand};
use crate::content::{Behaviour, Status};
use crate::game::{Awareness, Command, Lantern, SeenMonster, View};
use crate::map::{TileType, steps_between};
use crate::map_builder::Placement;

/// Turns without gain after which it stops being subtle.
const WEARY: u32 = 70;

impl Tactical {
    /// By a safe way if there is one, and otherwise by any.
    pub(super) fn go(&mut self, view: &View, errand: Errand) -> Option<Command> {
        let careful = (self.stalled < 2 * WEARY)
            .then(|| self.navigator.travel(view, errand, Caution::Careful).ok())
            .flatten();
        careful.or_else(|| self.navigator.travel(view, errand, Caution::Bold).ok())
    }

    pub(super) fn rove(&mut self, view: &View) -> Option<Command> {
        let clock = view.progress.clock.unwrap_or(u32::MAX);
        let way_out = view
            .objective
            .map_or(330, |objective| 25 + 2 * steps_between(objective, view.at) as u32);
        let has_no_reason_to_stay = self.habits.dives
            || view.progress.clock.is_none()
            || clock < way_out + 90
            || self.stalled > WEARY;
        if view.objective.is_some() && has_no_reason_to_stay {
            self.leaving = Some(view.progress.depth);
        }
        let is_leaving = self.leaving == Some(view.progress.depth);

        let is_at_the_way_on = is_leaving
            && view.objective.is_some_and(|objective| steps_between(objective, view.at) <= 1);
        let wanted_health = if is_at_the_way_on
            || self.stalled == 0 && view.progress.lantern == Lantern::Shuttered
        {
            100
        } else {
            75
        };
        let needs_rest = view.health.current * 100 < view.health.max * wanted_health
            && view.progress.can_recover()
            && clock > way_out;
        if (needs_rest && self.stalled < 12) || (view.statuses.has(Status::Confused) && clock > 0) {
            return self.lantern(view, Lantern::Shuttered).or(Some(Command::Wait));
        }

        if let Some(command) = self.lantern(view, self.wanted_light(view)) {
            return Some(command);
        }
        if self.stalled < WEARY
            && !is_leaving
            && let Some(command) = self.stalk(view).or_else(|| self.claim_prize(view))
        {
            return Some(command);
        }
        if !is_leaving {
            if let Ok(command) = self.navigator.travel(view, Errand::Explore, Caution::Careful) {
                return Some(command);
            }
            // What is left lies behind a barricade or a sleeper. It is worth it only with health to spare.
            let is_worth_forcing =
                view.objective.is_none() || view.health.missing() * 4 < view.health.max;
            if let Some(command) =
                is_worth_forcing.then(|| self.go(view, Errand::Explore)).flatten()
            {
                return Some(command);
            }
            self.leaving = view.objective.map(|_| view.progress.depth);
        }
        self.go(view, Errand::Onward).or_else(|| self.go(view, Errand::Explore))
    }

    /// Dark near any monster that has not yet noticed it. It stays dark a little longer, as opening costs a turn.
    fn wanted_light(&self, view: &View) -> Lantern {
        let margin = if view.progress.lantern == Lantern::Open { 0 } else { 2 };
        let would_notice = |monster: &SeenMonster| {
            let range = if monster.awareness == Awareness::Asleep { 7 } else { 0 };
            !monster.kind.is(&Behaviour::Dormant)
                && steps_between(monster.at, view.at) <= range + view.gear.noise + margin
        };
        if self.stalled < WEARY && view.known_monsters().any(would_notice) {
            Lantern::Shuttered
        } else {
            Lantern::Open
        }
    }

    /// Creeps up on a sleeper, if the fight that may follow is cheap.
    fn stalk(&mut self, view: &View) -> Option<Command> {
        let sneak_damage = view.gear.damage.least * view.gear.sneak_factor();
        let is_quarry = |prey: &&SeenMonster| {
            let is_off_limits = prey.kind.behaviours.iter().any(|behaviour| {
                matches!(
                    behaviour,
                    Behaviour::Dormant
                        | Behaviour::Swims
                        | Behaviour::Bursts(_)
                        | Behaviour::Shadowy
                )
            });
            if prey.awareness != Awareness::Asleep
                || is_off_limits
                || steps_between(prey.at, view.at) > 10
            {
                return false;
            }
            let left = |monster: &SeenMonster| {
                monster.health.current - sneak_damage * i32::from(monster.id == prey.id)
            };
            let camp = view.known_monsters().filter(|monster| {
                steps_between(monster.at, prey.at) <= 5 && !monster.kind.is(&Behaviour::Dormant)
            });
            let is_clean_kill = left(prey) <= 0 && !view.glow[prey.at].is_lit();
            is_clean_kill
                || odds::cost(view, camp.map(|monster| (monster, left(monster)))) * 3
                    < view.health.current
        };
        let quarry: Vec<_> = view.known_monsters().filter(is_quarry).map(|prey| prey.at).collect();
        (!quarry.is_empty())
            .then(|| self.step_to(view, Caution::Careful, 16, |at| quarry.contains(&at)))?
    }

    /// Takes the best thing on any pedestal.
    fn claim_prize(&mut self, view: &View) -> Option<Command> {
        let is_on_offer = |placement| {
            matches!(placement, Placement::Choice(_))
                || (placement == Placement::Bait && view.health.missing() < 5)
        };
        let prizes = view.items.iter().filter(|item| {
            is_on_offer(item.placement)
                && view.tile(item.at) == Some(TileType::Pedestal)
                && view.has_room_for(item.stack.kind)
        });
        let best = prizes
            .filter(|_| self.habits.wears_gear)
            .map(|item| (kit::gain(view, item.stack), item.at))
            .filter(|prize| prize.0 > 0)
            .max_by_key(|prize| prize.0)?;
        self.navigator.travel(view, Errand::GoTo(best.1), Caution::Careful).ok()
    }
}

//! One moment of an imagined fight: the obvious thing to do in it, and how bad it is.

use super::appraisal::{Cost, Fighter, Foe, ailments};
use crate::game::{Cause, Command, Hazards, Id, ImaginedBody, Mind, Scenario};
use crate::map::{Direction, Map, PathFinder, Point, Route, TileType, neighbours, steps_between};

/// A foe with no way to the player as short as this is out of the fight.
const LONGEST_APPROACH: u32 = 14;
const STEPS_OUT_OF_HAZARDS: u32 = 8;
/// What it is likely to cost to be left standing in fire, in gas, or where an attack will land.
const EXPOSURE: Cost = 50;
const STOLEN_ITEM: Cost = 80;

/// How the player goes on, in the turns after the one being weighed.
#[derive(Clone, Copy, PartialEq)]
pub enum Stance {
    /// Lets them come.
    Hold,
    /// Goes for the nearest.
    Press,
    /// Goes for this one.
    Hunt(Id),
    /// Goes to this tile, and lets them come.
    FallBack(Point),
    /// Runs for the way on, and fights only what is in the way.
    Run,
}

pub struct Moment<'a> {
    player: ImaginedBody,
    bodies: Vec<ImaginedBody>,
    marked: Vec<Point>,
    map: &'a Map,
    hazards: &'a Hazards,
    /// The tiles that lead to the way on, nearest first, if it is time to run.
    escape: &'a [Point],
}

impl Moment<'_> {
    pub fn of<T>(scenario: &Scenario, escape: &[Point], ask: impl FnOnce(&Moment) -> T) -> T {
        let (mut bodies, marked) = (scenario.bodies(), scenario.marked());
        let (player, map, hazards) = (bodies.remove(0), scenario.map(), scenario.hazards());
        ask(&Moment { player, bodies, marked, map: &map, hazards: &hazards, escape })
    }

    /// Whether there is nothing left to look ahead for.
    pub fn is_quiet(&self) -> bool {
        self.foes().next().is_none() && !self.is_exposed(self.player.at) && self.escape.is_empty()
    }

    /// What a player would do without stopping to think.
    pub fn reflex(&self, stance: Stance, paths: &mut PathFinder) -> Command {
        let here = self.player.at;
        let mut step_to = |is_goal: &dyn Fn(Point) -> bool| {
            self.way(paths, LONGEST_APPROACH, is_goal).map(|way| Command::Move(way.first_step))
        };
        let quarry = || self.foes().filter(|foe| can_be_hurt(foe));
        let goal = match stance {
            _ if self.is_exposed(here) => return self.dodge(paths),
            Stance::Hunt(id) => quarry().find(|foe| foe.who.id() == Some(id)).map(|foe| foe.at),
            Stance::FallBack(place) if place != here => Some(place),
            Stance::Run => self.escape.get(self.progress().0 + 2).or(self.escape.last()).copied(),
            _ => None,
        };
        let beside = quarry().filter(|foe| steps_between(foe.at, here) == 1);
        let target = beside
            .max_by_key(|foe| self.foe(foe, 1).map(|foe| fighter(&self.player).urgency(&foe)));
        let is_coming = |foe: &ImaginedBody| {
            stance == Stance::Hold && foe.mind.is_some_and(|it| it.is_pressing())
        };
        (goal.and_then(|goal| step_to(&|at| at == goal)))
            .or_else(|| target.map(|foe| Command::Move(Direction::towards(here, foe.at))))
            .or_else(|| {
                let waits = matches!(stance, Stance::FallBack(_)) || self.foes().any(is_coming);
                (!waits && quarry().next().is_some())
                    .then(|| step_to(&|at| quarry().any(|foe| foe.at == at)))?
            })
            .unwrap_or(Command::Wait)
    }

    /// The health that is still to be lost before the trouble is over.
    pub fn loss_to_come(&self, paths: &mut PathFinder) -> Cost {
        let ImaginedBody { at: here, health, statuses, .. } = self.player;
        let mut gap = |foe: &ImaginedBody| {
            let direct = steps_between(foe.at, here);
            let is_open = |at| self.map.tile(at).is_open();
            if direct == 1 || foe.locomotion.is_airborne() {
                return Some(direct);
            }
            let way =
                paths.find(here, Direction::North, LONGEST_APPROACH, is_open, |at| at == foe.at);
            way.map(|way| way.steps as i32)
        };
        let foes: Vec<_> = self.foes().filter_map(|foe| self.foe(foe, gap(foe)?)).collect();
        let sides = neighbours(here).into_iter().filter(|&at| self.map.tile(at).has_room()).count();
        let allies = self.bodies.iter().filter(|body| body.faction == self.player.faction);
        let player = fighter(&self.player);
        let loss = player.share_of(player.loss_against(&foes, sides), allies.map(fighter))
            + 10 * ailments(health, statuses)
            + EXPOSURE * i32::from(self.is_exposed(here));
        let thieves = self.bodies.iter().filter(|body| body.has_loot).count() as i32;
        loss + STOLEN_ITEM * thieves
    }

    pub fn steps_to_go(&self) -> i32 {
        self.progress().1
    }

    /// Those that are after the player, and can get at them.
    fn foes(&self) -> impl Iterator<Item = &ImaginedBody> {
        self.bodies.iter().filter(|body| {
            let is_beside = steps_between(body.at, self.player.at) == 1;
            let can_come =
                |mind: Mind| mind.is_pressing() && body.locomotion.needed_ground().is_none();
            body.faction != self.player.faction
                && body.mind.is_some_and(|mind| {
                    mind.awareness.is_hunting() && (is_beside || can_come(mind))
                })
        })
    }

    fn foe(&self, body: &ImaginedBody, gap: i32) -> Option<Foe> {
        Some(Foe {
            kind: body.who.kind()?,
            fighter: fighter(body),
            gap,
            can_be_hurt: can_be_hurt(body),
        })
    }

    /// The place on the escape route that is best to make for, and the steps to go by way of it.
    fn progress(&self) -> (usize, i32) {
        let by_way_of = |(place, &at): (usize, &Point)| {
            // Only near tiles count, because a far one may be behind a wall.
            let detour = steps_between(at, self.player.at);
            (
                place,
                if detour > 1 { 4 * detour } else { 2 * detour }
                    + (self.escape.len() - place) as i32,
            )
        };
        self.escape
            .iter()
            .enumerate()
            .map(by_way_of)
            .min_by_key(|&(_, steps)| steps)
            .unwrap_or_default()
    }

    fn dodge(&self, paths: &mut PathFinder) -> Command {
        let here = self.player.at;
        let crowding = |at| {
            let gaps = || self.foes().map(|foe| steps_between(foe.at, at));
            (gaps().filter(|&gap| gap == 1).count(), gaps().min())
        };
        let steps = Direction::ALL.into_iter().filter(|way| self.is_footing(here + way.offset()));
        let step = steps.min_by_key(|way| crowding(here + way.offset())).or_else(|| {
            let way = paths.find(
                here,
                Direction::North,
                STEPS_OUT_OF_HAZARDS,
                |at| self.is_clear(at),
                |at| self.is_footing(at),
            );
            way.map(|way| way.first_step)
        });
        let blow = || {
            self.foes()
                .find(|foe| steps_between(foe.at, here) == 1)
                .map(|foe| Direction::towards(here, foe.at))
        };
        step.or_else(blow).map_or(Command::Wait, Command::Move)
    }

    pub fn way(
        &self,
        paths: &mut PathFinder,
        most_steps: u32,
        is_goal: impl Fn(Point) -> bool,
    ) -> Option<Route> {
        paths.find(self.player.at, Direction::North, most_steps, |at| self.is_footing(at), is_goal)
    }

    /// Whether fire, gas or an attack is on a tile, or fire is about to spread to it.
    fn is_exposed(&self, at: Point) -> bool {
        let is_kindling = || {
            self.map.tile(at).is_flammable()
                && neighbours(at).into_iter().any(|near| self.hazards.fire.contains(near))
        };
        self.marked.contains(&at) || self.hazards.is_harmful(at) || is_kindling()
    }

    fn is_clear(&self, at: Point) -> bool {
        let tile = self.map.tile(at);
        tile.is_open() && !tile.is_trap() && self.bodies.iter().all(|body| body.at != at)
    }

    pub fn is_footing(&self, at: Point) -> bool {
        self.is_clear(at) && !self.is_exposed(at)
    }

    /// A corridor or a doorway, where foes must come one at a time.
    pub fn is_narrow(&self, at: Point) -> bool {
        neighbours(at).into_iter().filter(|&near| self.map.tile(near) == TileType::Wall).count()
            >= 2
            && neighbours(at).into_iter().all(|near| self.map.tile(near) != TileType::Chasm)
    }
}

fn fighter(&ImaginedBody { health, statuses, stats, .. }: &ImaginedBody) -> Fighter {
    Fighter { health, statuses, stats }
}

fn can_be_hurt(body: &ImaginedBody) -> bool {
    !body.wards.shrugs_off(Cause::Blow, body.is_lit)
}

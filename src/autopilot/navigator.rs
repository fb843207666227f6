//! One step of an auto-move, over known ground and round known harm.

use super::halt::{Halt, Obstacle};
use crate::content::Status;
use crate::game::{Command, Outcome, Quest, SeenMonster, View};
use crate::map::{
    PathFinder, Point, Rect, RectExt, Route, Size, TileMask, TileType, neighbours, steps_between,
};
use crate::map_builder::Placement;

/// A waking monster more steps away than this will have moved by the time that it matters.
const IN_THE_WAY: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutoMove {
    /// Gather what lies about, and look into the unknown.
    Explore,
    /// Go to the stairs, the Amulet or the portal.
    Onward,
    Rest,
    GoTo(Point),
}

/// A swimmer is expected anywhere in the water this near to where it was seen.
const POOL_RADIUS: i32 = 2;

/// How much a route may risk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Caution {
    Careful,
    /// Through monsters, barricades, plates and gas, but not fire or chasms.
    Bold,
    /// Through fire and marked tiles too.
    Desperate,
}

/// It holds only working memory, so the same view always gives the same step.
pub struct Navigator {
    paths: PathFinder,
    shunned: TileMask,
}

impl Default for Navigator {
    fn default() -> Self {
        Self::sized(Size::new(1, 1))
    }
}

impl Navigator {
    fn sized(size: Size) -> Self {
        Self { paths: PathFinder::new(size), shunned: TileMask::new(size) }
    }

    /// The auto-move's next command, which always makes progress, or the reason that there is none.
    pub fn next(&mut self, view: &View, auto_move: AutoMove) -> Result<Command, Halt> {
        if view.progress.outcome != Outcome::Playing {
            return Err(Halt::RunOver);
        }
        if auto_move == AutoMove::Onward && view.tile(view.at) == Some(TileType::Stairs) {
            return Ok(Command::Descend);
        }
        let is_in_reach =
            |hunter: &&SeenMonster| !hunter.has_a_lair() || steps_between(hunter.at, view.at) == 1;
        if matches!(auto_move, AutoMove::Explore | AutoMove::Rest)
            && let Some(hunter) = view.threats().find(is_in_reach)
        {
            return Err(Halt::Hunted(hunter.kind));
        }
        match auto_move {
            AutoMove::Rest => rest(view),
            _ if view.statuses.has(Status::Confused) => Err(Halt::Ailing(Status::Confused)),
            _ => self.travel(view, auto_move, Caution::Careful).map_err(|halt| {
                match self.travel(view, auto_move, Caution::Bold) {
                    Ok(_) => Halt::NoSafeWay(self.first_obstacle(view)),
                    Err(_) => halt,
                }
            }),
        }
    }

    pub(super) fn travel(
        &mut self,
        view: &View,
        auto_move: AutoMove,
        caution: Caution,
    ) -> Result<Command, Halt> {
        let route = match auto_move {
            AutoMove::Explore | AutoMove::Rest => {
                let loot = view.items.iter().filter(|item| {
                    item.placement == Placement::Loose
                        && view.has_room_for(item.stack.kind)
                        && !view.outclasses(item.stack)
                });
                let wanted: Vec<Point> = loot
                    .map(|item| item.at)
                    .filter(|&at| !harms(view, caution).any(|harm| harm == at))
                    .collect();
                self.route(view, caution, u32::MAX, |at| {
                    view.terrain[at].is_none() || wanted.contains(&at)
                })
                .ok_or(Halt::Explored)?
            }
            AutoMove::Onward if view.tile(view.at) == Some(TileType::Stairs) => {
                return Ok(Command::Descend);
            }
            AutoMove::Onward => {
                self.route_to(view, caution, view.objective.ok_or(Halt::NotFound)?)?
            }
            AutoMove::GoTo(target) => self.route_to(view, caution, target)?,
        };
        Ok(Command::Move(route.first_step))
    }

    /// What makes the way just found a risky one.
    fn first_obstacle(&self, view: &View) -> Obstacle {
        let obstacle = |at: Point| match view.tile(at)? {
            _ if view.monster_at(at).is_some() => Some(Obstacle::Monster),
            _ if view.hazards.gas.contains(at) => Some(Obstacle::Gas),
            _ if view.amulet() == Some(at) => Some(Obstacle::Prize),
            TileType::Barricade => Some(Obstacle::Barricade),
            TileType::Web => Some(Obstacle::Web),
            TileType::Pedestal => Some(Obstacle::Prize),
            tile => tile.is_trap().then_some(Obstacle::Plate),
        };
        self.paths.last_way().into_iter().rev().find_map(obstacle).unwrap_or(Obstacle::Danger)
    }

    /// The tiles that going to `target` would cross, if there is a safe way.
    pub fn preview(&mut self, view: &View, target: Point) -> Vec<Point> {
        self.route_to(view, Caution::Careful, target).map_or(Vec::new(), |_| self.paths.last_way())
    }

    /// The tiles of the route that was last found, from its end back.
    pub(super) fn last_way(&self) -> Vec<Point> {
        self.paths.last_way()
    }

    fn route_to(&mut self, view: &View, caution: Caution, target: Point) -> Result<Route, Halt> {
        if target == view.at {
            return Err(Halt::Arrived);
        }
        let can_be_entered =
            view.tile(target).is_some_and(TileType::is_open) && !view.hazards.fire.contains(target);
        if !can_be_entered {
            return Err(Halt::NoWay);
        }
        self.route(view, caution, u32::MAX, |at| at == target).ok_or(Halt::NoWay)
    }

    pub(super) fn route(
        &mut self,
        view: &View,
        caution: Caution,
        max_steps: u32,
        is_goal: impl Fn(Point) -> bool,
    ) -> Option<Route> {
        if self.shunned.size() != view.size() {
            *self = Self::sized(view.size());
        }
        self.shunned.clear();
        self.shunned.extend(harms(view, caution));
        let is_fit = |tile: TileType| match caution {
            Caution::Careful => tile.is_open() && !tile.is_trap(),
            Caution::Bold | Caution::Desperate => tile.is_walkable(),
        };
        // Crystal does not last, so the memory of it bars no way.
        let has_melted =
            |at| view.terrain[at] == Some(TileType::Crystal) && !view.visible.contains(at);
        let is_passable = |at| {
            (view.terrain[at].is_some_and(is_fit) || has_melted(at)) && !self.shunned.contains(at)
        };
        // Keeping the heading where ways are equal gives straight walks and no dithering.
        self.paths.find(view.at, view.heading, max_steps, is_passable, is_goal)
    }
}

/// The tiles to keep off, beyond those that their terrain rules out.
fn harms(view: &View, caution: Caution) -> impl Iterator<Item = Point> {
    let gas = view.hazards.gas.points();
    let flames = || view.hazards.fire.points();
    let kindling = flames()
        .flat_map(neighbours)
        .filter(|&at| view.tile(at).is_some_and(TileType::is_flammable));
    let bodies = view
        .known_monsters()
        .filter(|monster| monster.is_foe())
        .filter(|monster| monster.stays_put() || steps_between(monster.at, view.at) <= IN_THE_WAY)
        .map(|monster| monster.at);
    let jaws = view
        .known_monsters()
        .filter(|monster| monster.is_foe() && monster.has_a_lair())
        .flat_map(|monster| Rect::around(monster.at, POOL_RADIUS).points())
        .filter(|&at| view.tile(at) == Some(TileType::Water))
        .flat_map(neighbours);
    // Taking these cannot be undone, so it is never done in passing.
    let pedestals = view
        .items
        .iter()
        .filter(|item| matches!(item.placement, Placement::Choice(_) | Placement::Bait))
        .map(|item| item.at);
    let amulet = view.amulet().filter(|_| view.progress.quest == Quest::Seeking);
    let risks = gas
        .chain(kindling)
        .chain(bodies)
        .chain(jaws)
        .chain(pedestals)
        .chain(amulet)
        .filter(move |_| caution == Caution::Careful);
    let certain = flames().chain(view.marked.iter().copied());
    certain.filter(move |_| caution != Caution::Desperate).chain(risks)
}

fn rest(view: &View) -> Result<Command, Halt> {
    let ailment =
        [Status::Burning, Status::Poisoned].into_iter().find(|&status| view.statuses.has(status));
    match ailment {
        _ if view.hazards.is_harmful(view.at) || view.marked.contains(&view.at) => {
            Err(Halt::InDanger)
        }
        Some(status) => Err(Halt::Ailing(status)),
        None if view.health.missing() == 0 && !view.statuses.has(Status::Confused) => {
            Err(Halt::Rested)
        }
        None if !view.progress.can_recover() => Err(Halt::CannotRecover),
        None => Ok(Command::Wait),
    }
}

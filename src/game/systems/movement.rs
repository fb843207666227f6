//! Moves bodies, never two onto one tile.

use legion::world::SubWorld;
use legion::{Entity, system};

use super::{doer_in_place, find, get, get_mut};
use crate::content::Trigger;
use crate::game::action::{Happening, Impact, Step};
use crate::game::bodies::Bodies;
use crate::game::components::{Faction, Position};
use crate::game::light::Lantern;
use crate::game::queue::Actions;
use crate::game::stats::Traits;
use crate::map::{Map, Point};

#[system]
#[read_component(Faction)]
#[read_component(Lantern)]
#[read_component(Traits)]
#[write_component(Position)]
pub fn movement(
    world: &mut SubWorld,
    #[resource] map: &mut Map,
    #[resource] bodies: &mut Bodies,
    #[resource] actions: &mut Actions,
) {
    while let Some((source, Step(to))) = actions.take() {
        let Some(mover) = doer_in_place(source, bodies) else { continue };
        let is_leader = find::<Lantern>(world, mover).is_some();
        match bodies.at(to) {
            None => relocate(world, mover, to, bodies, map),
            // Whoever takes commands changes places with an ally.
            Some(other) if is_leader && get::<Faction>(world, other) == get(world, mover) => {
                bodies.leave(to, map);
                relocate(world, mover, to, bodies, map);
                *get_mut(world, other) = Position(source.at);
                bodies.enter(other, source.at, map);
                actions.push(source, Impact::Arrival(other));
            }
            Some(_) => continue,
        }
        // Most steps are a monster's onto plain ground, of which nothing can come.
        if is_leader || !map.tile(to).is_plain() {
            actions.push(source, Impact::Arrival(mover));
        }
        if get::<Traits>(world, mover).answers(Trigger::Steps) {
            actions.push(source, Happening::new(Trigger::Steps, mover, None));
        }
    }
}

/// Puts `body` on a free tile. The terrain there answers only to an [`Impact::Arrival`].
pub(super) fn relocate(
    world: &mut SubWorld,
    body: Entity,
    to: Point,
    bodies: &mut Bodies,
    map: &mut Map,
) {
    let Position(at) = get_mut(world, body);
    bodies.leave(std::mem::replace(at, to), map);
    bodies.enter(body, to, map);
}

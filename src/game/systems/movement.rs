//! Moves bodies, never two onto one tile.

use legion::world::SubWorld;
use legion::{Entity, system};

use super::get_mut;
use crate::game::bodies::Bodies;
use crate::game::components::Position;
use crate::game::intents::{Impact, Intents, Step};
use crate::map::{Map, Point};

#[system]
#[write_component(Position)]
pub fn movement(
    world: &mut SubWorld,
    #[resource] map: &mut Map,
    #[resource] bodies: &mut Bodies,
    #[resource] intents: &mut Intents,
) {
    for Step { mover, to } in intents.steps.drain(..) {
        if bodies.is_free(to) {
            intents.impacts.push(relocate(world, mover, to, bodies, map));
        }
    }
}

/// Puts `body` on a free tile. The terrain there answers once the impact is queued.
#[must_use]
pub(super) fn relocate(
    world: &mut SubWorld,
    body: Entity,
    to: Point,
    bodies: &mut Bodies,
    map: &mut Map,
) -> Impact {
    let Position(at) = get_mut(world, body);
    bodies.leave(std::mem::replace(at, to), map);
    bodies.enter(body, to, map);
    Impact::Arrival(body)
}

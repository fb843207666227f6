//! Moves bodies, never two onto one tile.

use legion::system;
use legion::world::SubWorld;

use super::get_mut;
use crate::game::components::Position;
use crate::game::resources::{Bodies, Queue, WantsToMove};

#[system]
#[write_component(Position)]
pub fn movement(
    world: &mut SubWorld,
    #[resource] moves: &mut Queue<WantsToMove>,
    #[resource] bodies: &mut Bodies,
) {
    for WantsToMove { mover, to } in moves.drain() {
        if bodies.0[to].is_none() {
            let Position(at) = get_mut(world, mover);
            bodies.0[to] = bodies.0[*at].take();
            *at = to;
        }
    }
}

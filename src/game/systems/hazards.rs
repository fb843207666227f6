//! Fire and gas spread, and treat everyone alike.

use legion::world::SubWorld;
use legion::{IntoQuery, system};

use crate::content::Status;
use crate::game::bodies::Bodies;
use crate::game::components::{Position, Statuses};
use crate::game::hazards::Hazards;
use crate::game::intents::{Affliction, Intents};
use crate::map::Map;
use crate::rng::Rng;

const BURNING_TURNS: u8 = 3;
const GASSED_TURNS: u8 = 4;

#[system]
#[read_component(Position)]
#[read_component(Statuses)]
pub fn hazards(
    world: &SubWorld,
    #[resource] bodies: &Bodies,
    #[resource] map: &mut Map,
    #[resource] hazards: &mut Hazards,
    #[resource] rng: &mut Rng,
    #[resource] intents: &mut Intents,
) {
    hazards.advance(map, rng);
    for (&Position(at), statuses) in <(&Position, &Statuses)>::query().iter(world) {
        if statuses.has(Status::Burning) && map.tile(at).is_flammable() {
            hazards.ignite(at, map);
        }
    }

    let flames = hazards.fire.points().map(|at| (at, Status::Burning, BURNING_TURNS));
    let fumes = hazards.gas.iter().map(|(at, cloud)| (at, cloud.status, GASSED_TURNS));
    let caught = flames.chain(fumes).filter_map(|(at, status, turns)| {
        Some(Affliction { victim: bodies.at(at)?, status, turns })
    });
    intents.afflictions.extend(caught);
}

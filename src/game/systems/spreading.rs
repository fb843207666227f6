//! Fire and gas spread, and treat everyone alike.

use legion::world::SubWorld;
use legion::{Query, system};

use crate::content::Status;
use crate::game::action::{Affliction, Source};
use crate::game::bodies::Bodies;
use crate::game::components::{Position, Statuses};
use crate::game::dice::Dice;
use crate::game::hazards::Hazards;
use crate::game::queue::Actions;
use crate::map::Map;

const PERCENT_TO_CATCH: u32 = 55;
const BURNING_TURNS: u8 = 3;
const GASSED_TURNS: u8 = 4;

#[system]
pub fn spreading(
    world: &SubWorld,
    afflicted: &mut Query<(&Position, &Statuses)>,
    #[resource] bodies: &Bodies,
    #[resource] map: &mut Map,
    #[resource] hazards: &mut Hazards,
    #[resource] dice: &mut Dice,
    #[resource] actions: &mut Actions,
) {
    hazards.advance(map, |at| match bodies.at(at) {
        Some(_) => dice.percent(PERCENT_TO_CATCH),
        None => dice.idle_percent(PERCENT_TO_CATCH),
    });
    afflicted.for_each(world, |(&Position(at), statuses)| {
        if statuses.has(Status::Burning) && map.tile(at).is_flammable() {
            hazards.ignite(at, map);
        }
    });

    let flames = hazards.fire.points().map(|at| (at, Status::Burning, BURNING_TURNS));
    let fumes = hazards.gas.iter().map(|(at, cloud)| (at, cloud.status, GASSED_TURNS));
    for (at, status, turns) in flames.chain(fumes) {
        if let Some(victim) = bodies.at(at) {
            actions.push(Source::nobody(at), Affliction { victim, status, turns });
        }
    }
}

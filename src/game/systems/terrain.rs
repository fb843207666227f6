//! How the ground answers whatever lands on it or runs into it.

use legion::system;
use legion::world::SubWorld;

use super::{behaves, get, get_mut, kind_of, position};
use crate::content::{Behaviour, Spill, Status};
use crate::game::bodies::Player;
use crate::game::components::{Health, Monster, Position, Statuses};
use crate::game::event::{Cause, Event};
use crate::game::hazards::Hazards;
use crate::game::intents::{Affliction, Events, Exit, Gathering, Harm, Impact, Intents, Noise};
use crate::map::{Map, Point, TileType};

const WEB_TURNS: u8 = 4;
const ALARM_STEPS: u32 = 20;
const CLATTER_STEPS: u32 = 12;

#[system]
#[read_component(Position)]
#[read_component(Monster)]
#[read_component(Health)]
#[write_component(Statuses)]
pub fn terrain(
    world: &mut SubWorld,
    #[resource] player: &Player,
    #[resource] map: &mut Map,
    #[resource] hazards: &mut Hazards,
    #[resource] intents: &mut Intents,
    #[resource] events: &mut Events,
) {
    for impact in std::mem::take(&mut intents.impacts) {
        match impact {
            Impact::Landing(at) => press_plate(at, map, hazards, intents, events),
            Impact::Crash { at, heading } => {
                let tile = map.tile(at);
                if matches!(tile, TileType::Barricade | TileType::Brazier) {
                    map.set(at, TileType::Floor);
                    intents.noises.push(Noise { at, steps: CLATTER_STEPS });
                    events.push(Event::Broke { tile, at });
                }
                if tile == TileType::Brazier {
                    // The coals scatter away from whoever tipped them.
                    let ahead = at + heading.offset();
                    hazards.spill(
                        Spill::Fire(if map.tile(ahead).blocks_sight() { 0 } else { 1 }),
                        ahead,
                        map,
                    );
                    hazards.ignite(at, map);
                }
            }
            Impact::Arrival(body)
                if kind_of(world, body).is_some_and(|kind| kind.is_airborne()) => {}
            Impact::Arrival(body) => {
                let at = position(world, body);
                if body == player.0 {
                    intents.gathering = Some(Gathering::InPassing);
                }
                match map.tile(at) {
                    TileType::Water => get_mut::<Statuses>(world, body).end(Status::Burning),
                    TileType::Web if !behaves(world, body, &Behaviour::Webs) => {
                        map.set(at, TileType::Floor);
                        intents.afflictions.push(Affliction {
                            victim: body,
                            status: Status::Webbed,
                            turns: WEB_TURNS,
                        });
                    }
                    TileType::Chasm if body == player.0 => {
                        intents.harms.push(Harm::new(
                            body,
                            get::<Health>(world, body).current / 2,
                            Cause::Chasm,
                            at,
                        ));
                        intents.exit = Some(Exit::Chasm);
                    }
                    TileType::Chasm => intents.deaths.push((body, Cause::Chasm)),
                    _ => press_plate(at, map, hazards, intents, events),
                }
            }
        }
    }
}

/// A plate works once.
fn press_plate(
    at: Point,
    map: &mut Map,
    hazards: &mut Hazards,
    intents: &mut Intents,
    events: &mut Events,
) {
    let tile = map.tile(at);
    match tile {
        TileType::FirePlate => hazards.spill(Spill::Fire(1), at, map),
        TileType::GasPlate => hazards.spill(Spill::Gas(Status::Poisoned), at, map),
        TileType::AlarmPlate => intents.noises.push(Noise { at, steps: ALARM_STEPS }),
        _ => return,
    }
    map.set(at, TileType::Floor);
    events.push(Event::Broke { tile, at });
}

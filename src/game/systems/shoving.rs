//! Bodies in flight: knocked back, or charging.

use std::collections::VecDeque;

use legion::system;
use legion::world::SubWorld;

use super::movement::relocate;
use super::{actor, behaves, find_mut, kind_of, position};
use crate::content::{Behaviour, Status};
use crate::game::bodies::Bodies;
use crate::game::components::{Mind, Monster, Position};
use crate::game::event::{Cause, Deed, Event};
use crate::game::intents::{Affliction, Events, Harm, Impact, Intents, Shove};
use crate::map::{Map, TileType};
use crate::rng::Rng;

const IMPACT_DAMAGE: i32 = 3;
const CRASH_STUN_TURNS: u8 = 4;

#[system]
#[read_component(Monster)]
#[write_component(Position)]
#[write_component(Mind)]
pub fn shoving(
    world: &mut SubWorld,
    #[resource] map: &mut Map,
    #[resource] bodies: &mut Bodies,
    #[resource] rng: &mut Rng,
    #[resource] intents: &mut Intents,
    #[resource] events: &mut Events,
) {
    // Only a charge adds to this queue, and what it adds is no charge.
    let mut shoves = VecDeque::from(std::mem::take(&mut intents.shoves));
    while let Some(Shove { body, heading, tiles, charge }) = shoves.pop_front() {
        if behaves(world, body, &Behaviour::Unkillable) {
            continue;
        }
        if let Some(mind) = find_mut::<Mind>(world, body) {
            mind.windup = None;
        }
        let (start, kind) = (position(world, body), kind_of(world, body));
        let falls =
            |at| map.tile(at) == TileType::Chasm && !kind.is_some_and(|kind| kind.is_airborne());
        let (mut at, mut obstacle) = (start, None);
        for _ in 0..tiles {
            let next = at + heading.offset();
            if falls(at) {
                break;
            } else if !map.tile(next).has_room() || !bodies.is_free(next) {
                obstacle = Some(next);
                break;
            }
            at = next;
        }
        if at != start {
            intents.impacts.push(relocate(world, body, at, bodies, map));
        }
        if charge.is_none() {
            events.push(Event::Shoved { who: actor(world, body), at });
        }

        let Some(obstacle) = obstacle else { continue };
        if let Some((victim, damage)) = bodies.at(obstacle).zip(charge) {
            intents.harms.push(Harm::new(
                victim,
                damage.roll(rng),
                Cause::Blow(actor(world, body)),
                at,
            ));
            shoves.push_back(Shove { body: victim, heading, tiles: 1, charge: None });
            continue;
        }
        let bruised = [Some(body), bodies.at(obstacle)].into_iter().flatten();
        intents
            .harms
            .extend(bruised.map(|victim| Harm::new(victim, IMPACT_DAMAGE, Cause::Impact, start)));
        intents.impacts.push(Impact::Crash { at: obstacle, heading });
        if let Some(kind) = kind.filter(|_| charge.is_some()) {
            intents.afflictions.push(Affliction {
                victim: body,
                status: Status::Stunned,
                turns: CRASH_STUN_TURNS,
            });
            events.push(Event::Did { kind, at, deed: Deed::Crashes });
        }
    }
}

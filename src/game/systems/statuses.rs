//! Statuses: taking hold, doing their harm, and wearing off.

use legion::world::SubWorld;
use legion::{Entity, IntoQuery, TryRead, system};

use super::{actor, behaves, find_mut, get_mut, kind_of, position};
use crate::content::{Behaviour, RingPower, Status};
use crate::game::bodies::Player;
use crate::game::components::{Health, Id, Mind, Monster, Position, Statuses};
use crate::game::event::{Cause, Event};
use crate::game::hazards::BURN_DAMAGE;
use crate::game::intents::{Affliction, Events, Harm, Intents};
use crate::game::view::View;
use crate::map::{Map, TileType};

/// Poison takes this fraction of full health each turn, so that it troubles a troll as it does a rat.
const POISON_DIVISOR: i32 = 16;

#[system]
#[read_component(Position)]
#[read_component(Monster)]
#[write_component(Statuses)]
#[write_component(Mind)]
pub fn afflict(
    world: &mut SubWorld,
    #[resource] player: &Player,
    #[resource] view: &View,
    #[resource] map: &Map,
    #[resource] intents: &mut Intents,
    #[resource] events: &mut Events,
) {
    for Affliction { victim, status, turns } in intents.afflictions.drain(..) {
        let is_warded = victim == player.0 && view.gear.ring(RingPower::FireWard) > 0;
        let is_wading = map.tile(position(world, victim)) == TileType::Water
            && !kind_of(world, victim).is_some_and(|kind| kind.is_airborne());
        let is_immune = behaves(world, victim, &Behaviour::Unkillable)
            || (status == Status::Burning
                && (is_warded || is_wading || behaves(world, victim, &Behaviour::Fireproof)));
        if is_immune {
            continue;
        }
        let statuses = get_mut::<Statuses>(world, victim);
        if status == Status::Burning {
            statuses.end(Status::Webbed);
        }
        if statuses.add(status, turns) {
            events.push(Event::Afflicted {
                who: actor(world, victim),
                at: position(world, victim),
                status,
            });
        }
        if let Some(mind) = find_mut::<Mind>(world, victim)
            && matches!(status, Status::Stunned | Status::Afraid)
        {
            mind.windup = None;
        }
    }
}

#[system]
#[read_component(Id)]
#[read_component(Position)]
#[read_component(Monster)]
#[read_component(Mind)]
#[write_component(Statuses)]
#[write_component(Health)]
pub fn wear_off(world: &mut SubWorld, #[resource] intents: &mut Intents) {
    let mut harms = Vec::new();
    let mut bodies = <(
        Entity,
        &Id,
        &Position,
        TryRead<Monster>,
        TryRead<Mind>,
        &mut Statuses,
        &mut Health,
    )>::query();
    for (&body, &id, &Position(at), monster, mind, statuses, health) in bodies.iter_mut(world) {
        if statuses.has(Status::Burning) {
            harms.push((id, Harm::new(body, BURN_DAMAGE, Cause::Fire, at)));
        } else if health.missing() > 0 {
            for behaviour in monster.into_iter().flat_map(|monster| &monster.kind.behaviours) {
                if let &Behaviour::Regenerates(amount) = behaviour {
                    health.heal(amount.into());
                }
            }
        }
        if statuses.has(Status::Poisoned) {
            harms.push((
                id,
                Harm::new(body, (health.max / POISON_DIVISOR).max(1), Cause::Poison, at),
            ));
        }
        // Only a blow of its own ends a hunter's last turn of bracing, so backing off cannot.
        let stays_braced =
            statuses.has(Status::Braced) && mind.is_some_and(|mind| mind.awareness.is_hunting());
        statuses.0.values_mut().for_each(|turns| *turns = turns.saturating_sub(1));
        if stays_braced {
            statuses.add(Status::Braced, 1);
        }
    }
    harms.sort_by_key(|&(id, _)| id);
    intents.harms.extend(harms.into_iter().map(|(_, harm)| harm));
}

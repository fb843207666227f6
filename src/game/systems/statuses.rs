//! Statuses: taking hold, doing their harm, and wearing off.

use legion::world::SubWorld;
use legion::{Entity, Query, system};

use super::{find_mut, get, get_mut, is_alive, position};
use crate::content::{Locomotion, Status, Trigger};
use crate::game::action::{Affliction, Happening, Injury, Source};
use crate::game::components::{Health, Id, Position, Statuses};
use crate::game::event::{Actor, Cause, Event};
use crate::game::hazards::BURN_DAMAGE;
use crate::game::mind::{Abilities, Mind};
use crate::game::queue::Actions;
use crate::game::stats::Wards;
use crate::game::witness::Events;
use crate::map::{Map, TileType};

#[system]
#[read_component(Actor)]
#[read_component(Position)]
#[read_component(Health)]
#[read_component(Locomotion)]
#[read_component(Wards)]
#[write_component(Statuses)]
#[write_component(Abilities)]
pub fn afflict(
    world: &mut SubWorld,
    #[resource] map: &Map,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    while let Some((source, Affliction { victim, status, turns })) = actions.take() {
        if turns == 0
            || !is_alive(world, victim)
            || get::<Wards>(world, victim).ignores_status(status)
        {
            continue;
        }
        let (at, who) = (position(world, victim), *get(world, victim));
        if status == Status::Burning {
            if map.tile(at) == TileType::Water && !get::<Locomotion>(world, victim).is_airborne() {
                continue;
            }
            get_mut::<Statuses>(world, victim).end(Status::Webbed);
        }
        if get_mut::<Statuses>(world, victim).add(status, turns) {
            events.push(Event::Afflicted { who, by: source.actor(), at, status });
            actions.push(source, Happening::new(Trigger::Gains(status), victim, source.entity()));
        }
        if let Some(abilities) = find_mut::<Abilities>(world, victim)
            && matches!(status, Status::Stunned | Status::Afraid)
        {
            abilities.windup = None;
        }
    }
}

#[system]
pub fn wear_off(
    world: &mut SubWorld,
    bodies: &mut Query<(Entity, &Id, &Position, &Health, Option<&Mind>, &mut Statuses)>,
    #[resource] actions: &mut Actions,
) {
    let mut injuries = Vec::new();
    bodies.for_each_mut(world, |(&body, &id, &Position(at), health, mind, statuses)| {
        if *statuses == Statuses::default() {
            return;
        }
        if statuses.has(Status::Burning) {
            injuries.push((id, at, Injury::new(body, BURN_DAMAGE, Cause::Fire)));
        }
        if statuses.has(Status::Poisoned) {
            injuries.push((id, at, Injury::new(body, health.poison_damage(), Cause::Poison)));
        }
        // Only a blow of its own ends a hunter's last turn of bracing, so backing off cannot.
        let stays_braced =
            statuses.has(Status::Braced) && mind.is_some_and(|mind| mind.awareness.is_hunting());
        statuses.0.values_mut().for_each(|turns| *turns = turns.saturating_sub(1));
        if stays_braced {
            statuses.add(Status::Braced, 1);
        }
    });
    injuries.sort_by_key(|&(id, ..)| id);
    injuries.into_iter().for_each(|(_, at, injury)| actions.push(Source::nobody(at), injury));
}

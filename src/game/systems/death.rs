//! What the dead leave behind.

use legion::systems::CommandBuffer;
use legion::world::SubWorld;
use legion::{Entity, IntoQuery, system};

use super::{actor, find, get, get_mut, position};
use crate::content::{Behaviour, RingPower};
use crate::game::bodies::{Bodies, Player};
use crate::game::components::{Health, Id, Monster, Position};
use crate::game::event::{Actor, Cause, Deed, Event};
use crate::game::hazards::Hazards;
use crate::game::intents::{Events, Intents, Litter};
use crate::game::progress::{Outcome, Progress};
use crate::game::view::View;
use crate::map::Map;
use crate::map_builder::Placement;

#[system]
#[read_component(Id)]
#[read_component(Position)]
#[read_component(Monster)]
#[write_component(Health)]
pub fn death(
    world: &mut SubWorld,
    commands: &mut CommandBuffer,
    #[resource] player: &Player,
    #[resource] view: &View,
    #[resource] map: &mut Map,
    #[resource] bodies: &mut Bodies,
    #[resource] hazards: &mut Hazards,
    #[resource] progress: &mut Progress,
    #[resource] intents: &mut Intents,
    #[resource] events: &mut Events,
) {
    let mut deaths = std::mem::take(&mut intents.deaths);
    deaths.extend(minions_of(world, &deaths));
    for (body, cause) in deaths {
        let at = position(world, body);
        if bodies.at(at) != Some(body) {
            continue;
        }
        let Some(Monster { kind, loot, master }) = find(world, body).copied() else {
            // The escape is made on stepping into the portal, whatever else that step set off.
            if progress.outcome == Outcome::Playing {
                progress.outcome = Outcome::Dead(cause);
                events.push(Event::Died { victim: Actor::Player, cause, at });
            }
            continue;
        };
        events.push(Event::Died { victim: actor(world, body), cause, at });
        bodies.leave(at, map);
        commands.remove(body);
        progress.kills += 1;
        intents.litter.extend(loot.map(|stack| Litter { stack, at, placement: Placement::Loose }));
        for behaviour in kind.behaviours.iter().filter(|_| cause != Cause::Chasm) {
            if let &Behaviour::Bursts(spill) = behaviour {
                hazards.spill(spill, at, map);
                events.push(Event::Did { kind, at, deed: Deed::Bursts });
            }
        }

        // Minions are endless, so they feed no leech.
        let thirst = if cause == Cause::Blow(Actor::Player) && master.is_none() {
            view.gear.ring(RingPower::Leech)
        } else {
            0
        };
        let health = get_mut::<Health>(world, player.0);
        if thirst > 0 && health.current > 0 && health.missing() > 0 {
            events.push(Event::Healed {
                who: Actor::Player,
                at: view.at,
                amount: health.heal(thirst + 1),
            });
        }
    }
}

fn minions_of(world: &SubWorld, deaths: &[(Entity, Cause)]) -> Vec<(Entity, Cause)> {
    let mut minions = Vec::new();
    for &(master, _) in deaths {
        let master = Some(*get::<Id>(world, master));
        for (&id, &entity, monster) in <(&Id, Entity, &Monster)>::query().iter(world) {
            if monster.master == master {
                minions.push((id, entity));
            }
        }
    }
    minions.sort_by_key(|&(id, _)| id);
    minions.into_iter().map(|(_, entity)| (entity, Cause::Impact)).collect()
}

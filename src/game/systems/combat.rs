//! Blows always land; only their damage is rolled.

use legion::systems::CommandBuffer;
use legion::world::SubWorld;
use legion::{Entity, system};

use super::{find, get, get_mut};
use crate::game::components::{Damage, Health, Monster, Position};
use crate::game::event::{Actor, Event};
use crate::game::resources::{Bodies, Outcome, Progress, Queue, WantsToAttack};
use crate::rng::Rng;

#[system]
#[read_component(Position)]
#[read_component(Damage)]
#[read_component(Monster)]
#[write_component(Health)]
pub fn combat(
    world: &mut SubWorld,
    commands: &mut CommandBuffer,
    #[resource] attacks: &mut Queue<WantsToAttack>,
    #[resource] bodies: &mut Bodies,
    #[resource] progress: &mut Progress,
    #[resource] rng: &mut Rng,
    #[resource] events: &mut Queue<Event>,
) {
    for WantsToAttack { attacker, victim } in attacks.drain() {
        if progress.outcome != Outcome::Playing {
            break;
        }
        let damage = get::<Damage>(world, attacker).0.roll(rng);
        let (at, victim_actor) = (get::<Position>(world, victim).0, actor(world, victim));
        events.push(Event::Hit {
            attacker: actor(world, attacker),
            victim: victim_actor,
            at,
            damage,
        });

        let health = get_mut::<Health>(world, victim);
        health.current = (health.current - damage).max(0);
        if health.current > 0 {
            continue;
        }
        events.push(Event::Died(victim_actor));
        if victim_actor == Actor::Player {
            progress.outcome = Outcome::Dead;
        } else {
            progress.kills += 1;
            bodies.0[at] = None;
            commands.remove(victim);
        }
    }
}

fn actor(world: &SubWorld, entity: Entity) -> Actor {
    find::<Monster>(world, entity).map_or(Actor::Player, |monster| Actor::Monster(monster.0))
}

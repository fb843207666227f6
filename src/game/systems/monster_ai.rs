//! Monsters sleep until they notice the player, and then give chase.

use legion::world::SubWorld;
use legion::{Entity, IntoQuery, system};

use crate::game::components::{Awareness, Id, Monster, Position};
use crate::game::event::Event;
use crate::game::resources::{Bodies, Player, Queue, WantsToAttack, WantsToMove};
use crate::game::view::View;
use crate::map::{Direction, Map, PathFinder, steps_between};

const WAKING_STEPS: i32 = 5;
/// How far out of its way a monster goes to get round its fellows.
const DETOUR_STEPS: u32 = 8;
const CHASE_STEPS: u32 = 40;

#[system]
#[read_component(Id)]
#[read_component(Position)]
#[read_component(Monster)]
#[write_component(Awareness)]
pub fn monster_ai(
    world: &mut SubWorld,
    #[resource] player: &Player,
    #[resource] view: &View,
    #[resource] map: &Map,
    #[resource] bodies: &Bodies,
    #[resource] paths: &mut PathFinder,
    #[resource] moves: &mut Queue<WantsToMove>,
    #[resource] attacks: &mut Queue<WantsToAttack>,
    #[resource] events: &mut Queue<Event>,
) {
    let mut query = <(Entity, &Id, &Position, &Monster, &mut Awareness)>::query();
    let mut monsters: Vec<_> = query.iter_mut(world).collect();
    // The nearest go first, so that a file of monsters moves as one.
    monsters.sort_by_key(|&(_, id, at, ..)| (steps_between(at.0, view.at), id));

    for (&entity, _, &Position(at), monster, awareness) in monsters {
        // Sight is symmetric, so the player's own serves for every monster.
        let (sees_player, steps) = (view.visible.contains(at), steps_between(at, view.at));
        let Awareness::Hunting { last_seen } = awareness else {
            if sees_player && steps <= WAKING_STEPS {
                *awareness = Awareness::Hunting { last_seen: view.at };
                events.push(Event::Noticed(monster.0));
            }
            continue;
        };
        if sees_player {
            *last_seen = view.at;
        }
        if steps == 1 {
            attacks.push(WantsToAttack { attacker: entity, victim: player.0 });
            continue;
        }
        let (target, heading) = (*last_seen, Direction::towards(at, *last_seen));
        let detour = steps_between(at, target) as u32 + DETOUR_STEPS;
        let route = paths
            .find(
                at,
                heading,
                detour,
                |to| map.is_walkable(to) && bodies.0[to].is_none(),
                |to| to == target,
            )
            .or_else(|| {
                paths.find(at, heading, CHASE_STEPS, |to| map.is_walkable(to), |to| to == target)
            });
        if let Some(route) = route {
            moves.push(WantsToMove { mover: entity, to: at + route.first_step.offset() });
        }
    }
}

//! Adds what is in sight to the player's memory, and rewards what is new.

use legion::world::SubWorld;
use legion::{IntoQuery, TryRead, system};

use crate::game::components::{Faction, Health, Id, Loot, Master, Position, Statuses};
use crate::game::event::{Actor, Event};
use crate::game::light::Light;
use crate::game::memory::{Memory, RememberedItem};
use crate::game::mind::{Abilities, Mind};
use crate::game::pack::{Pack, Stack};
use crate::game::progress::{Floor, Progress, Quest};
use crate::game::sight::Sight;
use crate::game::view::SeenMonster;
use crate::game::witness::Events;
use crate::map::{Map, TileType, neighbours, steps_between};
use crate::map_builder::Placement;

/// Every staff gains a charge for so many newly seen tiles.
const TILES_PER_CHARGE: u32 = 180;

#[system]
#[read_component(Id)]
#[read_component(Actor)]
#[read_component(Position)]
#[read_component(Health)]
#[read_component(Statuses)]
#[read_component(Faction)]
#[read_component(Mind)]
#[read_component(Abilities)]
#[read_component(Master)]
#[read_component(Loot)]
#[read_component(Stack)]
#[read_component(Placement)]
#[write_component(Pack)]
pub fn remember(
    world: &mut SubWorld,
    #[resource] floor: &Floor,
    #[resource] map: &Map,
    #[resource] sight: &Sight,
    #[resource] light: &Light,
    #[resource] memory: &mut Memory,
    #[resource] progress: &mut Progress,
    #[resource] events: &mut Events,
) {
    let before = memory.discovered;
    survey(memory, map, sight, light);
    progress.discovery += memory.discovered - before;
    if progress.quest == Quest::Escaping {
        memory.terrain[floor.start] = Some(TileType::Portal);
    }
    while progress.discovery >= TILES_PER_CHARGE {
        progress.discovery -= TILES_PER_CHARGE;
        let mut packs = <&mut Pack>::query();
        let stacks = packs.iter_mut(world).flat_map(Pack::stacks_mut);
        for staff in stacks.filter(|stack| stack.charges < stack.max_charges()) {
            staff.charges += 1;
            events.push(Event::Recharged(staff.kind));
        }
    }
    spot_monsters(world, memory, map, sight, light);
    spot_items(world, memory, sight, light);
}

fn survey(memory: &mut Memory, map: &Map, sight: &Sight, light: &Light) {
    let visible = || sight.tiles_in_line().iter().copied().filter(|&at| sight.shows(at, light));
    // A pillar is seen to stand free, or it would pass for a wall until the player had walked round it.
    let is_new_pillar = |&at: &_| {
        !memory.knows(at)
            && map.tile(at) == TileType::Wall
            && sight.shows(at, light)
            && neighbours(at).iter().all(|&near| map.tile(near).has_room())
    };
    let pillars: Vec<_> = sight.tiles_in_line().iter().copied().filter(is_new_pillar).collect();
    pillars.into_iter().flat_map(neighbours).chain(visible()).for_each(|at| memory.learn(at, map));
}

fn spot_monsters(world: &SubWorld, memory: &mut Memory, map: &Map, sight: &Sight, light: &Light) {
    let Memory { monsters, sleepers, .. } = memory;
    sleepers.extend(monsters.drain(..).filter(SeenMonster::stays_put));
    let mut query = <(
        &Actor,
        &Position,
        &Health,
        &Statuses,
        &Faction,
        &Mind,
        &Abilities,
        TryRead<Master>,
        TryRead<Loot>,
    )>::query();
    query.for_each(
        world,
        |(&who, &Position(at), &health, &statuses, &faction, &mind, abilities, master, loot)| {
            if let Actor::Monster(id, kind) = who
                && sight.spots(at, &mind, &statuses, map, light)
            {
                monsters.push(SeenMonster {
                    id,
                    kind,
                    at,
                    health,
                    statuses,
                    faction,
                    mind,
                    abilities: abilities.clone(),
                    master: master.map(|master| master.0),
                    is_winding_up: abilities.windup.is_some(),
                    has_loot: loot.is_some(),
                    is_lit: sight.is_lit(at, light),
                });
            }
        },
    );
    monsters.sort_unstable_by_key(|monster| (steps_between(monster.at, sight.from), monster.id));
    sleepers.retain(|sleeper| {
        (!sight.shows(sleeper.at, light) || sight.is_cover(sleeper.at, map))
            && monsters.iter().all(|seen| seen.id != sleeper.id)
    });
    sleepers.sort_unstable_by_key(|sleeper| sleeper.id);
}

fn spot_items(world: &SubWorld, memory: &mut Memory, sight: &Sight, light: &Light) {
    let has_read_a_map = std::mem::take(&mut memory.has_read_a_map);
    let is_shown = |at| has_read_a_map || sight.shows(at, light);
    memory.items.retain(|item| !is_shown(item.at));
    let mut query = <(&Id, &Position, &Stack, &Placement)>::query();
    query.for_each(world, |(&id, &Position(at), &stack, &placement)| {
        if is_shown(at) {
            memory.items.push(RememberedItem { id, at, stack, placement });
        }
    });
    memory.items.sort_unstable_by_key(|item| item.id);
}

//! Works out what the player sees, and adds it to what they remember.

use legion::world::SubWorld;
use legion::{IntoQuery, system};

use super::get;
use crate::game::components::{Awareness, Health, Id, Monster, Position};
use crate::game::pack::{Pack, Stack};
use crate::game::resources::{Goal, Player, Progress};
use crate::game::view::{SeenItem, SeenMonster, View};
use crate::map::{Map, cast_sight, steps_between};

#[system]
#[read_component(Id)]
#[read_component(Position)]
#[read_component(Health)]
#[read_component(Monster)]
#[read_component(Awareness)]
#[read_component(Pack)]
#[read_component(Stack)]
pub fn fov(
    world: &SubWorld,
    #[resource] player: &Player,
    #[resource] map: &Map,
    #[resource] goal: &Goal,
    #[resource] progress: &Progress,
    #[resource] view: &mut View,
) {
    Progress { turn: view.turn, kills: view.kills, outcome: view.outcome } = *progress;
    view.at = get::<Position>(world, player.0).0;
    view.health = *get(world, player.0);
    view.pack.clone_from(get(world, player.0));

    view.visible.clear();
    cast_sight(
        view.at,
        View::SIGHT_RADIUS,
        |at| map.tile(at).blocks_sight(),
        |at| {
            view.visible.insert(at);
            view.terrain[at] = Some(map.tile(at));
        },
    );

    view.monsters = <(&Id, &Position, &Monster, &Health, &Awareness)>::query()
        .iter(world)
        .map(|(&id, at, monster, &health, &awareness)| SeenMonster {
            id,
            kind: monster.0,
            at: at.0,
            health,
            awareness,
        })
        .filter(|monster| view.visible.contains(monster.at))
        .collect();
    view.monsters.sort_by_key(|monster| (steps_between(monster.at, view.at), monster.id));
    view.items = <(&Position, &Stack)>::query()
        .iter(world)
        .map(|(at, &stack)| SeenItem { stack, at: at.0 })
        .filter(|item| view.tile(item.at).is_some())
        .collect();
    view.items.sort_by_key(|item| (item.at.y, item.at.x));
    view.amulet = view.tile(goal.0).map(|_| goal.0);
}

//! The world as plain data, for saving it, hashing it and carrying it down the stairs.

use legion::{IntoQuery, World};

use super::components::{Health, Id, Mind, Monster, Position, Statuses};
use super::pack::{Pack, Stack};
use super::spawn::{Body, ItemBundle, MonsterBundle, PlayerBundle};
use crate::map_builder::Placement;

/// Copies of every entity, in the order of their ids.
#[derive(Hash)]
pub struct Census {
    pub player: PlayerBundle,
    pub monsters: Vec<MonsterBundle>,
    pub items: Vec<ItemBundle>,
}

impl Census {
    pub fn of(world: &World) -> Self {
        let player = <(&Id, &Position, &Health, &Statuses, &Pack)>::query()
            .iter(world)
            .map(|(&id, &Position(at), &health, &statuses, pack)| PlayerBundle {
                body: Body { id, at, health, statuses },
                pack: pack.clone(),
            })
            .next()
            .expect("the player is never removed");
        let mut monsters: Vec<_> = <(&Id, &Position, &Health, &Statuses, &Monster, &Mind)>::query()
            .iter(world)
            .map(|(&id, &Position(at), &health, &statuses, &monster, mind)| MonsterBundle {
                body: Body { id, at, health, statuses },
                monster,
                mind: mind.clone(),
            })
            .collect();
        let mut items: Vec<_> = <(&Id, &Position, &Stack, &Placement)>::query()
            .iter(world)
            .map(|(&id, &Position(at), &stack, &placement)| ItemBundle { id, at, stack, placement })
            .collect();
        monsters.sort_by_key(|monster| monster.body.id);
        items.sort_by_key(|item| item.id);
        Self { player, monsters, items }
    }
}

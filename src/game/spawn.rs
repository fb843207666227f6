//! The one shape that each sort of entity is spawned in.

use legion::{IntoQuery, World};

use super::components::{Awareness, Health, Id, Mind, Monster, Position, Statuses};
use super::pack::{Pack, Stack};
use crate::content::{Behaviour, MonsterKind};
use crate::map::{Direction, Point};
use crate::map_builder::{MonsterSpawn, Placement, Posture};

pub type PlayerBundle = (Id, Position, Health, Statuses, Pack);
pub type MonsterBundle = (Id, Position, Health, Statuses, Monster, Mind);
pub type ItemBundle = (Id, Position, Stack, Placement);

pub fn monster(id: Id, kind: &'static MonsterKind, at: Point, mind: Mind) -> MonsterBundle {
    (
        id,
        Position(at),
        Health::full(kind.health.into()),
        Statuses::default(),
        Monster { kind, loot: None, master: None },
        mind,
    )
}

pub fn resident(id: Id, MonsterSpawn { kind, at, posture }: MonsterSpawn) -> MonsterBundle {
    let mind = match posture {
        Posture::Watching if !kind.is(&Behaviour::Dormant) => Mind::new(Awareness::Unaware, None),
        Posture::Roaming if !kind.is(&Behaviour::Dormant) => {
            Mind::new(Awareness::Unaware, Some(Direction::East))
        }
        _ => Mind::new(Awareness::Asleep, None),
    };
    monster(id, kind, at, mind)
}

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
            .map(|(&id, &at, &health, &statuses, pack)| (id, at, health, statuses, pack.clone()))
            .next()
            .expect("the player is never removed");
        let mut monsters: Vec<_> = <(&Id, &Position, &Health, &Statuses, &Monster, &Mind)>::query()
            .iter(world)
            .map(|(&id, &at, &health, &statuses, &monster, mind)| {
                (id, at, health, statuses, monster, mind.clone())
            })
            .collect();
        let mut items: Vec<_> = <(&Id, &Position, &Stack, &Placement)>::query()
            .iter(world)
            .map(|(&id, &at, &stack, &placement)| (id, at, stack, placement))
            .collect();
        monsters.sort_by_key(|monster| monster.0);
        items.sort_by_key(|item| item.0);
        Self { player, monsters, items }
    }
}

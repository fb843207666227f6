//! The one shape that each sort of entity is spawned in.
//!
//! The state hash reads these fields in order, so reordering them breaks every replay.

use super::components::{Awareness, Health, Id, Mind, Monster, Position, Statuses};
use super::pack::{Pack, Stack};
use crate::content::{Behaviour, MonsterKind};
use crate::map::{Direction, Point};
use crate::map_builder::{ItemSpawn, MonsterSpawn, Placement, Posture};

/// What the player and the monsters have in common.
#[derive(Clone, Copy, Hash)]
pub struct Body {
    pub id: Id,
    pub at: Point,
    pub health: Health,
    pub statuses: Statuses,
}

impl Body {
    pub fn unhurt(id: Id, at: Point, health: i32) -> Self {
        Self { id, at, health: Health::full(health), statuses: Statuses::default() }
    }
}

#[derive(Hash)]
pub struct PlayerBundle {
    pub body: Body,
    pub pack: Pack,
}

impl PlayerBundle {
    pub fn into_components(self) -> (Id, Position, Health, Statuses, Pack) {
        let Body { id, at, health, statuses } = self.body;
        (id, Position(at), health, statuses, self.pack)
    }
}

#[derive(Hash)]
pub struct MonsterBundle {
    pub body: Body,
    pub monster: Monster,
    pub mind: Mind,
}

impl MonsterBundle {
    pub fn new(id: Id, kind: &'static MonsterKind, at: Point, mind: Mind) -> Self {
        let body = Body::unhurt(id, at, kind.health.into());
        Self { body, monster: Monster { kind, loot: None, master: None }, mind }
    }

    /// A monster that the level was built with.
    pub fn resident(id: Id, MonsterSpawn { kind, at, posture }: MonsterSpawn) -> Self {
        let mind = match posture {
            _ if kind.is(&Behaviour::Dormant) => Mind::new(Awareness::Asleep, None),
            Posture::Asleep => Mind::new(Awareness::Asleep, None),
            Posture::Watching => Mind::new(Awareness::Unaware, None),
            Posture::Roaming => Mind::new(Awareness::Unaware, Some(Direction::East)),
        };
        Self::new(id, kind, at, mind)
    }

    pub fn into_components(self) -> (Id, Position, Health, Statuses, Monster, Mind) {
        let Body { id, at, health, statuses } = self.body;
        (id, Position(at), health, statuses, self.monster, self.mind)
    }
}

#[derive(Hash)]
pub struct ItemBundle {
    pub id: Id,
    pub at: Point,
    pub stack: Stack,
    pub placement: Placement,
}

impl ItemBundle {
    /// An item that the level was built with.
    pub fn placed(id: Id, item: &ItemSpawn) -> Self {
        let stack = Stack::new(item.kind, item.enchantment);
        Self { id, at: item.at, stack, placement: item.placement }
    }

    pub fn into_components(self) -> (Id, Position, Stack, Placement) {
        (self.id, Position(self.at), self.stack, self.placement)
    }
}

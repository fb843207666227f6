//! Facts about a turn. Their wording and animation belong to the interface.

use crate::content::{ItemKind, MonsterKind};
use crate::map::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Player,
    Monster(&'static MonsterKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Noticed(&'static MonsterKind),
    Hit { attacker: Actor, victim: Actor, at: Point, damage: i32 },
    Died(Actor),
    PickedUp(&'static ItemKind),
    Healed(i32),
    Won,
}

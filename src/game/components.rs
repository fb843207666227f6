//! What entities are made of.

use crate::content::{MonsterKind, Roll};
use crate::map::Point;

/// An entity's number, in order of creation. Rules order by this, because legion's own order is not stable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

#[derive(Clone, Copy, Debug, Hash)]
pub struct Position(pub Point);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Health {
    pub current: i32,
    pub max: i32,
}

impl Health {
    pub fn full(max: i32) -> Self {
        Self { current: max, max }
    }

    /// Gives the amount that was really regained.
    pub fn heal(&mut self, amount: i32) -> i32 {
        let regained = amount.min(self.max - self.current);
        self.current += regained;
        regained
    }
}

/// The damage of one blow.
#[derive(Clone, Copy, Debug)]
pub struct Damage(pub Roll);

#[derive(Clone, Copy, Debug, Hash)]
pub struct Monster(pub &'static MonsterKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Awareness {
    Asleep,
    Hunting { last_seen: Point },
}

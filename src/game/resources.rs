//! State that belongs to no one entity, and the intents that systems pass along.

use legion::Entity;

use super::command::{Command, Refusal};
use crate::map::{Grid, Point};

/// The player's entity.
pub struct Player(pub Entity);

/// Who stands on each tile.
pub struct Bodies(pub Grid<Option<Entity>>);

/// Where the Amulet lies.
pub struct Goal(pub Point);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Outcome {
    #[default]
    Playing,
    Dead,
    Won,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Progress {
    pub turn: u32,
    pub kills: u32,
    pub outcome: Outcome,
}

/// The command being played, and what the input system made of it.
pub struct Order {
    pub command: Command,
    pub verdict: Result<(), Refusal>,
}

pub struct WantsToMove {
    pub mover: Entity,
    pub to: Point,
}

pub struct WantsToAttack {
    pub attacker: Entity,
    pub victim: Entity,
}

/// Messages from one system to a later one, in the order that they were sent.
pub struct Queue<T>(Vec<T>);

impl<T> Queue<T> {
    pub fn push(&mut self, message: T) {
        self.0.push(message);
    }

    pub fn drain(&mut self) -> impl Iterator<Item = T> {
        self.0.drain(..)
    }
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

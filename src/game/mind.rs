//! The components of whatever decides for itself.

use serde::{Deserialize, Serialize};

use super::components::Id;
use crate::content::{Ability, MonsterKind};
use crate::map::{Direction, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Awareness {
    Asleep,
    Unaware,
    /// It has lost its prey, but cannot be caught off guard again.
    Wary,
    Hunting {
        last_seen: Point,
        patience: u8,
    },
}

impl Awareness {
    /// Turns that a hunter keeps looking after it last saw or heard its prey.
    const PATIENCE: u8 = 16;

    pub fn hunting(last_seen: Point) -> Self {
        Self::Hunting { last_seen, patience: Self::PATIENCE }
    }

    pub fn is_hunting(self) -> bool {
        matches!(self, Self::Hunting { .. })
    }

    pub fn is_off_guard(self) -> bool {
        matches!(self, Self::Asleep | Self::Unaware)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mind {
    pub awareness: Awareness,
    /// Whom it hunts. One that has only heard a noise has nobody yet.
    pub target: Option<Id>,
    /// The way that it patrols. With none, it stands watch.
    pub heading: Option<Direction>,
    /// It acts while this is above 0.
    pub energy: i32,
    /// Turns that it has spent awake.
    pub age: u32,
    /// Turns in a row for which it has hunted and found nothing to do.
    pub idle_turns: u8,
    /// It has no way to its prey. Once it has given up, it heeds nobody until it has one.
    pub is_cut_off: bool,
}

impl Mind {
    /// The energy that an ordinary monster gains in a turn, and spends on an action.
    pub const TURN: i32 = 12;

    pub fn new(awareness: Awareness, heading: Option<Direction>) -> Self {
        Self {
            awareness,
            target: None,
            heading,
            energy: 0,
            age: 0,
            idle_turns: 0,
            is_cut_off: false,
        }
    }

    /// Sets it hunting. One that was off guard loses its next turn, so no blow ever comes unannounced.
    pub fn alert(&mut self, to: Point) {
        if self.awareness.is_off_guard() {
            self.energy = -Self::TURN;
        }
        self.awareness = Awareness::hunting(to);
    }

    /// Whether it is hunting, and can do something about it.
    pub fn is_pressing(&self) -> bool {
        self.awareness.is_hunting() && !self.is_cut_off
    }
}

/// What it can do, and how ready each is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Abilities {
    kind: &'static MonsterKind,
    /// The turns until each can be used again, in the order of [`Abilities::all`].
    pub recharge: [u8; Ability::MOST],
    pub windup: Option<Windup>,
}

impl Abilities {
    pub fn of(kind: &'static MonsterKind) -> Self {
        Self { kind, recharge: [0; Ability::MOST], windup: None }
    }

    pub fn all(&self) -> &'static [Ability] {
        &self.kind.makeup().abilities
    }

    /// Whether it is taking aim, or has lately let something go.
    pub fn has_shown_its_hand(&self) -> bool {
        self.windup.is_some() || self.recharge != [0; Ability::MOST]
    }
}

/// An ability that has been aimed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Windup {
    /// Its place in [`Abilities::all`].
    pub ability: usize,
    pub aim: Point,
    pub tiles: Vec<Point>,
    /// The turns until it lands.
    pub turns: u8,
}

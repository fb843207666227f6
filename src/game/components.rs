//! What entities are made of.
//!
//! Every entity has an [`Id`] and a [`Position`]. A body adds [`Health`] and [`Statuses`], and then
//! either the player's `Pack` or a [`Monster`] and its [`Mind`]. An item adds a `Stack` and a `Placement`.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::pack::Stack;
use crate::content::{MonsterKind, Status};
use crate::map::{Direction, Point};

/// An entity's number, in order of creation. Rules order by this, because legion's own order is not stable.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Id(pub u32);

#[derive(Clone, Copy, Debug, Hash)]
pub struct Position(pub Point);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Health {
    pub current: i32,
    pub max: i32,
}

impl Health {
    /// Nothing raises health past this, so no sum of it can overflow.
    pub const MOST: i32 = 1 << 20;

    pub fn full(max: i32) -> Self {
        Self { current: max, max }
    }

    pub fn missing(self) -> i32 {
        self.max - self.current
    }

    /// Gives the amount that was really regained.
    pub fn heal(&mut self, amount: i32) -> i32 {
        let regained = amount.min(self.missing());
        self.current += regained;
        regained
    }
}

/// The turns that each status has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Statuses(pub EnumMap<Status, u8>);

impl Statuses {
    pub fn has(&self, status: Status) -> bool {
        self.0[status] > 0
    }

    pub fn iter(&self) -> impl Iterator<Item = (Status, u8)> + use<> {
        self.0.into_iter().filter(|&(_, turns)| turns > 0)
    }

    /// Turns do not add up: the longer spell stands. Tells whether the status is new.
    pub fn add(&mut self, status: Status, turns: u8) -> bool {
        let is_new = !self.has(status);
        self.0[status] = self.0[status].max(turns);
        is_new
    }

    pub fn end(&mut self, status: Status) {
        self.0[status] = 0;
    }
}

impl FromIterator<(Status, u8)> for Statuses {
    fn from_iter<I: IntoIterator<Item = (Status, u8)>>(turns: I) -> Self {
        let mut statuses = Self::default();
        statuses.0.extend(turns);
        statuses
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Monster {
    pub kind: &'static MonsterKind,
    /// What it has stolen.
    pub loot: Option<Stack>,
    /// The summoner that it dies with.
    pub master: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Awareness {
    Asleep,
    Unaware,
    /// It has lost the player, but cannot be caught off guard again.
    Wary,
    Hunting {
        last_seen: Point,
        patience: u8,
    },
}

impl Awareness {
    /// Turns that a hunter keeps looking after it last saw or heard the player.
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

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Mind {
    pub awareness: Awareness,
    /// The way that it patrols. With none, it stands watch.
    pub heading: Option<Direction>,
    /// It acts while this is above 0.
    pub energy: i32,
    /// Turns until it can use a special behaviour again.
    pub cooldown: u8,
    /// Turns that it has spent awake.
    pub age: u32,
    pub windup: Option<Windup>,
}

impl Mind {
    /// The energy that an ordinary monster gains in a turn, and spends on an action.
    pub const TURN: i32 = 12;

    pub fn new(awareness: Awareness, heading: Option<Direction>) -> Self {
        Self { awareness, heading, energy: 0, cooldown: 0, age: 0, windup: None }
    }

    /// Sets it hunting. One that was off guard loses its next turn, so no blow ever comes unannounced.
    pub fn alert(&mut self, to: Point) {
        if self.awareness.is_off_guard() {
            self.energy = -Self::TURN;
        }
        self.awareness = Awareness::hunting(to);
    }
}

/// An attack that is shown a turn before it lands.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Windup {
    /// Its place among the monster's behaviours.
    pub behaviour: u8,
    /// The first is the one aimed at or, for a charge, the first of the run.
    pub tiles: Vec<Point>,
}

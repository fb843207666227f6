//! What entities are made of. A system asks for the components that it needs, whoever has them.
//!
//! | An entity that | has |
//! |---|---|
//! | is anywhere | [`Id`], [`Position`] |
//! | has a body | `Actor`, [`Health`], [`Statuses`], [`Faction`], `Exposure` |
//! | | and, from its kind or its gear, `Stats`, `Wards`, `Traits`, `Locomotion` |
//! | decides for itself | `Mind`, `Instincts`, `Abilities` |
//! | takes commands | [`Player`], `Pack`, `Lantern` |
//! | was summoned; has stolen | [`Master`]; [`Loot`] |
//! | can be picked up | `Stack`, `Placement` |

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::pack::Stack;
use crate::content::{MonsterKind, Name, Status};
use crate::map::Point;

/// An entity's number, in order of creation. Rules order by this, because legion's own order is not stable.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Id(pub u32);

impl Id {
    pub const PLAYER: Self = Self(0);
}

#[derive(Clone, Copy, Debug)]
pub struct Position(pub Point);

/// Marks the one whose death or escape ends the run.
#[derive(Clone, Copy)]
pub struct Player;

/// The summoner that it dies with.
#[derive(Clone, Copy)]
pub struct Master(pub Id);

/// What it has stolen.
#[derive(Clone, Copy)]
pub struct Loot(pub Stack);

/// Each faction fights every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Faction {
    Hero,
    Dungeon,
    Other(&'static Name),
}

impl Faction {
    pub fn of(kind: &'static MonsterKind) -> Self {
        let named = |name: &'static Name| Self::known(name).unwrap_or(Self::Other(name));
        kind.faction.as_ref().map_or(Self::Dungeon, named)
    }

    /// One of the two that every game has.
    pub fn known(name: &Name) -> Option<Self> {
        [Self::Hero, Self::Dungeon].into_iter().find(|faction| faction.name() == name.as_str())
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Hero => "hero",
            Self::Dungeon => "dungeon",
            Self::Other(name) => name.as_str(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// It rounds up, so only the dead have 0.
    pub fn percent(self) -> i32 {
        (self.current * 100 + self.max - 1) / self.max
    }

    /// What poison takes in a turn. It is a share, so that it troubles a troll as it does a rat.
    pub fn poison_damage(self) -> i32 {
        (self.max / 16).max(1)
    }

    /// Gives the amount that was really regained.
    pub fn heal(&mut self, amount: i32) -> i32 {
        let regained = amount.min(self.missing());
        self.current += regained;
        regained
    }
}

/// The turns that each status has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

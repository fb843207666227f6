//! What the player can ask for, and why it may be refused.

use std::fmt;
use std::str::FromStr;

use super::pack::Slot;
use crate::map::{Direction, Point};

/// As text it reads `north`, `use 2`, `throw 3 10 7` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Step that way, or attack whatever stands there.
    Move(Direction),
    Wait,
    Lantern,
    Descend,
    PickUp,
    Drop(Slot),
    /// Drink, read, zap, put on or take off.
    Use(Slot, Target),
    Throw(Slot, Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    None,
    Tile(Point),
    Slot(Slot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The run is over.")]
    RunOver,
    #[error("The way is blocked.")]
    Blocked,
    #[error("There are no stairs here.")]
    NoStairs,
    #[error("There is nothing here to pick up.")]
    NothingHere,
    #[error("Your pack is full. Drop or use something first.")]
    PackFull,
    #[error("That slot is empty.")]
    EmptySlot,
    #[error("You are already at full health.")]
    Unhurt,
    #[error("That staff is spent. Exploring recharges it.")]
    NoCharges,
    #[error("That needs a tile to aim at.")]
    NeedsTile,
    #[error("That needs a weapon, armour, ring or staff to work on.")]
    NeedsGear,
    #[error("That takes no target.")]
    NeedsNoTarget,
    #[error("You have no clear line to there.")]
    NoLine,
    #[error("There is no footing there.")]
    NoFooting,
}

/// The command being played, and what the input system made of it.
pub(super) struct Order {
    pub command: Command,
    pub verdict: Result<TimeTaken, Refusal>,
}

impl Order {
    /// It stands refused until someone is found to obey it.
    pub fn new(command: Command) -> Self {
        Self { command, verdict: Err(Refusal::RunOver) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TimeTaken {
    Free,
    Turn,
}

impl fmt::Display for Command {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Move(direction) => formatter.write_str(direction.into()),
            Self::Wait => formatter.write_str("wait"),
            Self::Lantern => formatter.write_str("lantern"),
            Self::Descend => formatter.write_str("descend"),
            Self::PickUp => formatter.write_str("pickup"),
            Self::Drop(slot) => write!(formatter, "drop {slot}"),
            Self::Use(slot, Target::None) => write!(formatter, "use {slot}"),
            Self::Use(slot, Target::Slot(other)) => write!(formatter, "use {slot} {other}"),
            Self::Use(slot, Target::Tile(at)) => write!(formatter, "use {slot} {} {}", at.x, at.y),
            Self::Throw(slot, at) => write!(formatter, "throw {slot} {} {}", at.x, at.y),
        }
    }
}

impl FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let slot = |word: &str| {
            word.parse()
                .ok()
                .and_then(Slot::numbered)
                .ok_or_else(|| format!("{word:?} is not a slot from 1 to {}", Slot::COUNT))
        };
        let coordinate = |word: &str| {
            word.parse::<u16>().map(i32::from).map_err(|_| format!("{word:?} is not a coordinate"))
        };
        let tile = |x, y| Ok::<_, String>(Point { x: coordinate(x)?, y: coordinate(y)? });
        let line = line.to_lowercase();
        Ok(match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["wait"] => Self::Wait,
            ["lantern"] => Self::Lantern,
            ["descend"] => Self::Descend,
            ["pickup"] => Self::PickUp,
            ["drop", item] => Self::Drop(slot(item)?),
            ["use", item] => Self::Use(slot(item)?, Target::None),
            ["use", item, other] => Self::Use(slot(item)?, Target::Slot(slot(other)?)),
            ["use", item, x, y] => Self::Use(slot(item)?, Target::Tile(tile(x, y)?)),
            ["throw", item, x, y] => Self::Throw(slot(item)?, tile(x, y)?),
            _ => Self::Move(line.trim().parse().map_err(|_| {
                "not a command; try north, south, east, west, wait, lantern, descend, pickup, \
                 drop N, use N, use N M, use N X Y or throw N X Y"
            })?),
        })
    }
}

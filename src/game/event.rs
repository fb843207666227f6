//! Facts about a turn. Their wording and animation belong to the interface.

use super::light::Lantern;
use super::lore::Guise;
use super::pack::{Slot, Stack};
use crate::content::{Flask, ItemKind, MonsterKind, Spill, Status};
use crate::map::{Point, TileType};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Actor {
    Player,
    Monster(&'static MonsterKind),
}

/// What did the harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// A weapon, a missile or a claw. Armour stops only these.
    Blow(Actor),
    Fire,
    Poison,
    Lightning,
    Impact,
    Chasm,
}

impl Cause {
    /// The monster's id, or the hazard's name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Blow(Actor::Monster(kind)) => kind.id.as_str(),
            Self::Blow(Actor::Player) => "player",
            Self::Fire => "fire",
            Self::Poison => "poison",
            Self::Lightning => "lightning",
            Self::Impact => "impact",
            Self::Chasm => "chasm",
        }
    }
}

/// Something that a monster did, other than deal damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Notices,
    GivesUp,
    WindsUp,
    Misses,
    Crashes,
    RaisesAlarm,
    Summons,
    Casts,
    Splits,
    Bursts,
    Snuffs,
    ShrugsOff,
    Follows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missile {
    Arrow,
    Web,
    Flame,
    Lightning,
    Magic,
    Item(Guise),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Did {
        kind: &'static MonsterKind,
        at: Point,
        deed: Deed,
    },
    Hurt {
        cause: Cause,
        victim: Actor,
        from: Point,
        at: Point,
        damage: i32,
        is_sneak: bool,
    },
    Died {
        victim: Actor,
        cause: Cause,
        at: Point,
    },
    Healed {
        who: Actor,
        at: Point,
        amount: i32,
    },
    Afflicted {
        who: Actor,
        at: Point,
        status: Status,
    },
    Shoved {
        who: Actor,
        at: Point,
    },
    Flew {
        missile: Missile,
        from: Point,
        to: Point,
    },
    Spilled {
        spill: Spill,
        at: Point,
    },
    /// A plate went off, a barricade fell or a brazier was tipped.
    Broke {
        tile: TileType,
        at: Point,
    },
    Stole {
        thief: &'static MonsterKind,
        item: Guise,
    },

    PickedUp {
        item: Stack<Guise>,
        slot: Slot,
    },
    LeftLying(Stack<Guise>),
    Dropped(Stack<Guise>),
    Equipped(Guise),
    Unequipped(Guise),
    Used(Guise),
    Identified {
        flask: &'static Flask,
        kind: &'static ItemKind,
    },
    Enchanted(Stack<Guise>),
    Recharged(&'static ItemKind),
    GrewHardier(i32),
    ChoiceMade,
    StatuesWoke,

    Lantern(Lantern),
    /// The player lost a turn to this status.
    Hampered(Status),
    Teleported,
    Mapped,
    Arrived {
        depth: u32,
    },
    ClockRunsLow {
        turns: u32,
    },
    WardenCame(&'static MonsterKind),
    AmuletTaken,
    Won,
}

impl Event {
    /// The tile that must be in sight for the player to learn of it. The rest are always felt or heard.
    pub(super) fn needs_sight_of(&self) -> Option<Point> {
        match *self {
            Self::Did { deed: Deed::RaisesAlarm | Deed::WindsUp, .. }
            | Self::Hurt { cause: Cause::Blow(Actor::Player), .. }
            | Self::Died { cause: Cause::Blow(Actor::Player), .. } => None,
            Self::Did { at, .. }
            | Self::Hurt { at, .. }
            | Self::Died { at, .. }
            | Self::Healed { at, .. }
            | Self::Afflicted { at, .. }
            | Self::Shoved { at, .. }
            | Self::Spilled { at, .. }
            | Self::Broke { at, .. } => Some(at),
            _ => None,
        }
    }
}

//! Facts about a turn. Their wording and animation belong to the interface.

use super::components::Id;
use super::light::Lantern;
use super::pack::{Slot, Stack};
use super::potions::Guise;
use crate::content::{Bolt, Flask, ItemKind, MonsterKind, Spill, Status};
use crate::map::{Point, TileType};

/// A party to an event. As a component, it is who a body is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Player,
    Monster(Id, &'static MonsterKind),
    /// A monster that the player could not make out.
    Unseen,
}

impl Actor {
    pub fn id(self) -> Option<Id> {
        match self {
            Self::Player => Some(Id::PLAYER),
            Self::Monster(id, _) => Some(id),
            Self::Unseen => None,
        }
    }

    pub fn kind(self) -> Option<&'static MonsterKind> {
        if let Self::Monster(_, kind) = self { Some(kind) } else { None }
    }
}

/// What sort of harm it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Cause {
    /// A weapon, a missile or a claw. Armour stops only these.
    Blow,
    Fire,
    Poison,
    Lightning,
    Impact,
    Chasm,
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
    /// It shrugged off harm that light would have let through.
    HidesInShadow,
    Vanishes,
    Follows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missile {
    Bolt(Bolt),
    Item(Guise),
}

/// `by` is whoever was behind it, if anyone was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Did {
        who: Actor,
        at: Point,
        deed: Deed,
    },
    Hurt {
        cause: Cause,
        by: Option<Actor>,
        victim: Actor,
        from: Point,
        at: Point,
        damage: i32,
        is_sneak: bool,
    },
    Died {
        victim: Actor,
        by: Option<Actor>,
        cause: Cause,
        at: Point,
    },
    Healed {
        who: Actor,
        by: Option<Actor>,
        at: Point,
        amount: i32,
    },
    Afflicted {
        who: Actor,
        by: Option<Actor>,
        at: Point,
        status: Status,
    },
    Shoved {
        who: Actor,
        by: Option<Actor>,
        from: Point,
        to: Point,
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
        thief: Actor,
        item: Guise,
    },

    PickedUp {
        item: Stack<Guise>,
        slot: Slot,
    },
    LeftLying(Stack<Guise>),
    /// Walked over, as no better than what is worn.
    PassedOver(Stack<Guise>),
    Dropped(Stack<Guise>),
    /// It fell into a chasm.
    Lost {
        item: Stack<Guise>,
        at: Point,
    },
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

//! The reasons that an auto-move stops.

use crate::content::{MonsterKind, Status};

/// Why an auto-move goes no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error("The run is over.")]
    RunOver,
    #[error("You stop: you are hurt.")]
    Hurt,
    #[error("You stop: the {} comes into sight.", .0.name)]
    Spotted(&'static MonsterKind),
    #[error("You stop: the {} is after you.", .0.name)]
    Approached(&'static MonsterKind),
    #[error("Not with the {} after you.", .0.name)]
    Hunted(&'static MonsterKind),
    #[error("You stop: there is something here worth a look.")]
    Found,
    #[error("You have found the way on.")]
    FoundWay,
    #[error("You stop: time is running out.")]
    TimeIsShort,
    #[error("Not while you are {0}.")]
    Ailing(Status),
    #[error("Not here: get out of harm's way first.")]
    InDanger,
    #[error("There is nothing left to explore.")]
    Explored,
    #[error("You have not found the way on yet.")]
    NotFound,
    #[error("The only way leads past {0}. You must go there yourself.")]
    NoSafeWay(Obstacle),
    #[error("You know of no way there.")]
    NoWay,
    #[error("You are there.")]
    Arrived,
    #[error("You are fully rested.")]
    Rested,
    #[error("Resting does not heal you here.")]
    CannotRecover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Obstacle {
    #[strum(to_string = "a monster")]
    Monster,
    #[strum(to_string = "gas, which will soon clear")]
    Gas,
    #[strum(to_string = "a barricade")]
    Barricade,
    #[strum(to_string = "a web")]
    Web,
    #[strum(to_string = "a pressure plate")]
    Plate,
    #[strum(to_string = "a prize that you may not want yet")]
    Prize,
    #[strum(to_string = "flames, or water with something in it")]
    Danger,
}

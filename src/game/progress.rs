//! How far the run has come.

use serde::{Deserialize, Serialize};

use super::action::Exit;
use super::components::Id;
use super::event::Cause;
use crate::content::{ArchitectKind, MonsterKind, Style};
use crate::map::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Playing,
    Dead(Killer),
    Won,
}

/// Whoever was behind a death or, if nobody was, what did it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Killer {
    Monster(&'static MonsterKind),
    Hazard(Cause),
}

impl Killer {
    /// The monster's id, or the hazard's name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Monster(kind) => kind.id.as_str(),
            Self::Hazard(cause) => cause.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quest {
    #[default]
    Seeking,
    /// The Amulet is taken, and the portal is open.
    Escaping,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub turn: u32,
    pub depth: u32,
    pub kills: u32,
    pub outcome: Outcome,
    pub quest: Quest,
    /// Turns until the Warden comes, in a mode that has one.
    pub clock: Option<u32>,
    /// Rest gathered towards the next point of health.
    pub(super) recovery: u32,
    /// Tiles discovered towards the next staff charge.
    pub(super) discovery: u32,
    pub(super) last_id: Id,
    /// The way by which the player has just left this level.
    pub(super) exit: Option<Exit>,
}

impl Progress {
    /// Whether waiting brings health back.
    pub fn can_recover(&self) -> bool {
        self.clock.is_some_and(|turns| turns > 0)
    }

    /// Whether nothing more can happen here.
    pub(super) fn is_level_over(&self) -> bool {
        self.outcome != Outcome::Playing || self.exit.is_some()
    }

    pub(super) fn next_id(&mut self) -> Id {
        self.last_id.0 += 1;
        self.last_id
    }
}

/// The fixed facts of the level in play.
#[derive(Clone, Copy)]
pub struct Floor {
    pub architect: ArchitectKind,
    pub style: &'static Style,
    pub start: Point,
    pub goal: Point,
    /// The depth of the Amulet. It is not always the mode's, which may have changed since this level was built.
    pub last_depth: u32,
}

impl Floor {
    /// Where the player must go next.
    pub fn objective(&self, quest: Quest) -> Point {
        match quest {
            Quest::Seeking => self.goal,
            Quest::Escaping => self.start,
        }
    }
}

//! How far the run has come.

use serde::{Deserialize, Serialize};

use super::components::Id;
use super::event::Cause;
use super::light::Lantern;
use crate::content::{ArchitectKind, Style};
use crate::map::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Outcome {
    #[default]
    Playing,
    Dead(Cause),
    Won,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Quest {
    #[default]
    Seeking,
    /// The Amulet is taken, and the portal is open.
    Escaping,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    pub turn: u32,
    pub depth: u32,
    pub kills: u32,
    pub outcome: Outcome,
    pub quest: Quest,
    pub lantern: Lantern,
    /// Turns until the Warden comes, in a mode that has one.
    pub clock: Option<u32>,
    /// Rest gathered towards the next point of health.
    pub(super) recovery: u32,
    /// Tiles discovered towards the next staff charge.
    pub(super) discovery: u32,
    pub(super) last_id: Id,
}

impl Progress {
    /// Whether waiting brings health back.
    pub fn can_recover(&self) -> bool {
        self.clock.is_some_and(|turns| turns > 0)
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

//! A run in progress as plain data. It names content by id, so it outlives a change of rules or balance.
//!
//! These types are the save format. A new field needs a serde default, or a new format version.

mod capture;
mod restore;

use serde::{Deserialize, Serialize};

pub use restore::RestoreError;

use super::components::{Awareness, Health, Id, Mind};
use super::hazards::Hazards;
use super::light::Lantern;
use super::pack::Stack;
use super::progress::Quest;
use crate::content::{ArchitectKind, Content, Name, Status, UnknownName};
use crate::map::{Direction, Point};
use crate::map_builder::{MapBuilder, Placement};
use crate::rng::{Rng, Seed};

/// All that is needed to start a run again from its first turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub seed: Seed,
    pub mode: Name,
    pub architect: Option<ArchitectKind>,
}

impl Origin {
    pub fn of(builder: &MapBuilder, seed: &Seed) -> Self {
        Self {
            seed: seed.clone(),
            mode: builder.mode.id.clone(),
            architect: builder.forced_architect(),
        }
    }

    pub fn builder(&self, content: &'static Content) -> Result<MapBuilder, UnknownName> {
        Ok(MapBuilder::new(content, content.modes.find(&self.mode)?).with_architect(self.architect))
    }
}

/// A field that this release does not know is refused, because playing on would drop it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    pub origin: Origin,
    pub turn: u32,
    pub depth: u32,
    kills: u32,
    quest: Quest,
    lantern: Lantern,
    clock: Option<u32>,
    recovery: u32,
    discovery: u32,
    last_id: Id,
    rng: Rng,
    flasks: Vec<SavedBottling>,

    architect: ArchitectKind,
    style: String,
    start: Point,
    goal: Point,
    tiles: Vec<String>,
    hazards: Hazards,
    player: SavedBody,
    pack: Vec<(u8, Stack<Name>)>,
    monsters: Vec<SavedMonster>,
    items: Vec<SavedItem>,

    /// What the player remembers, with a space for each unknown tile.
    known_tiles: Vec<String>,
    discovered: u32,
    sleepers: Vec<SavedSleeper>,
    #[serde(default)]
    heading: Option<Direction>,
}

#[derive(Serialize, Deserialize)]
struct SavedBottling {
    potion: Name,
    flask: Name,
    is_learnt: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedBody {
    id: Id,
    at: Point,
    health: Health,
    statuses: Vec<(Status, u8)>,
}

#[derive(Serialize, Deserialize)]
struct SavedMonster {
    kind: Name,
    body: SavedBody,
    mind: Mind,
    loot: Option<Stack<Name>>,
    master: Option<Id>,
}

#[derive(Serialize, Deserialize)]
struct SavedItem {
    id: Id,
    at: Point,
    stack: Stack<Name>,
    placement: Placement,
}

#[derive(Serialize, Deserialize)]
struct SavedSleeper {
    kind: Name,
    body: SavedBody,
    awareness: Awareness,
    is_lit: bool,
    #[serde(default)]
    is_winding_up: bool,
    #[serde(default)]
    has_loot: bool,
}

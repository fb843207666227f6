//! A run as plain data. It names content by id, so it outlives a change of rules or balance.
//!
//! These types are the save format, and their JSON is what the state hash is taken of.
//! A new field needs a serde default, or a new format version and a migration.

mod capture;
mod migrate;
mod restore;
mod soundness;

use serde::{Deserialize, Serialize};

pub use restore::RestoreError;

use super::components::{Health, Id};
use super::hazards::Hazards;
use super::light::Lantern;
use super::mind::Mind;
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

/// A field that this release does not know is refused, here and below, because playing on would drop it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    origin: Origin,
    turn: u32,
    depth: u32,
    kills: u32,
    quest: Quest,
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
    /// In the order of their ids, so the player is first.
    entities: Vec<SavedEntity>,

    /// What the player remembers, with a space for each unknown tile.
    known_tiles: Vec<String>,
    discovered: u32,
    remembered: Vec<SavedEntity>,
    heading: Direction,
}

impl Snapshot {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("plain structs always serialize")
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedBottling {
    potion: Name,
    flask: Name,
    is_learnt: bool,
}

/// A [`Bundle`](super::bundle::Bundle), whatever it is of.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedEntity {
    id: Id,
    at: Point,
    #[serde(skip_serializing_if = "Option::is_none")]
    body: Option<SavedBody>,
    #[serde(skip_serializing_if = "Option::is_none")]
    brain: Option<SavedBrain>,
    /// The pack, by slot, and the lantern.
    #[serde(skip_serializing_if = "Option::is_none")]
    kit: Option<(Vec<(u8, Stack<Name>)>, Lantern)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<(Stack<Name>, Placement)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    master: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loot: Option<Stack<Name>>,
    /// How a monster looked, for one that is remembered.
    #[serde(skip_serializing_if = "Option::is_none")]
    seen: Option<Appearance>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedBody {
    health: Health,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    statuses: Vec<(Status, u8)>,
    /// Only where it is not that of its kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    faction: Option<Name>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedBrain {
    kind: Name,
    mind: Mind,
    /// The turns until each ability that is not ready is, by its id.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    recharge: Vec<(Name, u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    windup: Option<SavedWindup>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedWindup {
    ability: Name,
    aim: Point,
    tiles: Vec<Point>,
    turns: u8,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Appearance {
    is_lit: bool,
    has_loot: bool,
}

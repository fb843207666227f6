//! A view as a replay holds it. These types are the format, so a new field needs a serde default.
//!
//! Whatever is long is a map and not a list, because a merge patch replaces a list whole.

mod capture;
mod restore;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::{ArchitectKind, Name, Status, WeaponStyle};
use crate::game::{Foresight, Lantern, Quest};
use crate::map::{Size, StoredPoint};
use crate::map_builder::Placement;

#[derive(Serialize, Deserialize)]
pub struct RecordedView {
    mode: Name,
    place: String,
    architect: ArchitectKind,
    size: Size,
    depth: u32,
    last_depth: u32,
    turn: u32,
    kills: u32,
    clock: Option<u32>,
    quest: Quest,
    fate: Fate,

    player: Body,
    lantern: Lantern,
    noticed_within: i16,
    is_lit: bool,
    gear: RecordedGear,
    /// By slot.
    pack: BTreeMap<u8, Item>,

    /// The rows of which anything is known, with a space for each unknown tile.
    terrain: BTreeMap<u16, String>,
    /// Each stretch of a row that is in sight: its offset from the player, and its length.
    visible: Vec<(i16, i16, u16)>,
    /// The warm and the cold light on each tile that has any, by its place in reading order.
    glow: BTreeMap<u32, (u8, u8)>,
    fire: Vec<StoredPoint>,
    gas: Vec<(StoredPoint, Status)>,
    marked: Vec<StoredPoint>,
    /// These two are by id.
    monsters: BTreeMap<u32, Monster>,
    items: BTreeMap<u32, (StoredPoint, Item, Placement)>,
    objective: Option<StoredPoint>,
    /// A replay from before there was foresight has none.
    pub foresight: Option<Foresight>,
}

#[derive(Serialize, Deserialize)]
enum Fate {
    Playing,
    Won,
    KilledBy(Name),
    Burnt,
    Poisoned,
    Shocked,
    Dashed,
}

#[derive(Serialize, Deserialize)]
struct Body {
    at: StoredPoint,
    health: u32,
    most: u32,
    statuses: Vec<(Status, u8)>,
}

#[derive(Serialize, Deserialize)]
struct RecordedGear {
    damage: (u16, u16),
    style: WeaponStyle,
    protection: u8,
}

#[derive(Serialize, Deserialize)]
struct Monster {
    kind: Name,
    #[serde(flatten)]
    body: Body,
    state: State,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_ally: bool,
    is_in_sight: bool,
    is_winding_up: bool,
    has_loot: bool,
    is_lit: bool,
}

#[derive(Serialize, Deserialize)]
enum State {
    Asleep,
    Unaware,
    Wary,
    Hunting,
}

#[derive(Serialize, Deserialize)]
struct Item {
    /// An unknown potion has only its flask.
    kind: Option<Name>,
    flask: Option<Name>,
    count: u16,
    enchantment: u8,
    charges: u8,
    is_equipped: bool,
}

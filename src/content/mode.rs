//! Ways to play: each is data over the same rules.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::audit::{Audit, Check};
use super::catalogue::{Definition, identified_by_id};
use super::prefab::PrefabKind;
use super::style::{ArchitectKind, Style};
use super::values::{Name, Roll};
use crate::map::Size;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mode {
    pub id: Name,
    /// The run's aim, as its first message.
    pub quest: String,
    pub levels: NonZeroU8,
    pub size: Size,
    pub hero: Hero,
    #[serde(default)]
    pub clock: Option<Clock>,
    /// Without one, taking the Amulet wins.
    #[serde(default)]
    pub escape: Option<Escape>,
    pub styles: Vec<Style>,
    pub fortresses: Vec<Name>,
    #[serde(default)]
    pub vaults: Vec<Name>,
    pub groups: Vec<Group>,
    pub guards: Vec<Chance>,
    pub loot: Vec<Chance>,
    /// Loose items on a level of the mode's own size.
    pub loot_count: u8,
    /// What fortresses and pedestals hold.
    #[serde(default)]
    pub treasure: Vec<Chance>,
    /// Items that every run finds, whatever its luck.
    #[serde(default)]
    pub supplies: Vec<Supply>,
    /// One item from each list is offered at the first start.
    #[serde(default)]
    pub gifts: Vec<Vec<Name>>,
}

/// The player at the start of a run. The potions of the kit are known.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub health: u8,
    /// With no weapon.
    pub damage: Roll,
    pub kit: Vec<Name>,
}

/// Each level's countdown. Health returns only while one is running, so a mode without it has no rest.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub turns: u16,
    /// The monster that comes at zero.
    pub warden: Name,
}

/// The way back from the Amulet to the portal.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Escape {
    /// They wait along the way, the first nearest the Amulet.
    pub hunters: Vec<Name>,
}

/// One line of a random table.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chance {
    pub kind: Name,
    pub weight: u8,
    #[serde(default = "Roll::any")]
    pub depths: Roll,
}

/// Monsters that are met together.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub members: Vec<Name>,
    pub weight: u8,
    #[serde(default = "Roll::any")]
    pub depths: Roll,
    /// It is four times as common on these architects' levels.
    #[serde(default)]
    pub favours: Vec<ArchitectKind>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Supply {
    pub kind: Name,
    /// One for each time that a depth is listed.
    pub depths: Vec<u32>,
}

identified_by_id!(Mode);

impl Mode {
    /// A map at least this large always has room for a fortress.
    pub const MIN_SIZE: Size = Size::new(60, 38);
    pub const MAX_SIZE: Size = Size::new(256, 256);
    pub const MAX_GIFTS: usize = 3;
    /// The slots of the pack.
    pub const MAX_KIT: usize = 12;

    pub fn last_depth(&self) -> u32 {
        self.levels.get().into()
    }
}

impl Definition for Mode {
    const SORT: &'static str = "mode";

    fn id(&self) -> &Name {
        &self.id
    }
}

impl Check for Mode {
    fn check(&self, audit: &mut Audit) {
        let (min, max) = (Self::MIN_SIZE, Self::MAX_SIZE);
        audit.field("width", self.size.width, min.width..=max.width);
        audit.field("height", self.size.height, min.height..=max.height);
        audit.field("health", self.hero.health, 1..=255);
        audit.number(
            "kit:",
            "the size of the kit",
            self.hero.kit.len() as i32,
            0..=Self::MAX_KIT as i32,
        );
        audit.length("gifts", &self.gifts, 0..=Self::MAX_GIFTS as i32);

        let can_pick = self.styles.iter().any(|style| style.weight > 0);
        audit.require(can_pick, "styles:", "a style must have a weight above 0");
        self.styles.iter().for_each(|style| style.check(audit));

        audit.require(!self.fortresses.is_empty(), "fortresses:", "it needs a fortress");
        check_prefabs(&self.fortresses, &self.vaults, audit);

        check_monsters(&self.groups, &self.guards, audit);
        if let Some(clock) = &self.clock {
            audit.field("turns", clock.turns, 1..=u16::MAX.into());
            audit.monster(&clock.warden);
        }
        for hunter in self.escape.iter().flat_map(|escape| &escape.hunters) {
            audit.monster(hunter);
        }

        check_items(&self.loot, &self.treasure, audit);
        let supplies = self.supplies.iter().map(|supply| &supply.kind);
        for name in supplies.chain(self.gifts.iter().flatten()).chain(&self.hero.kit) {
            audit.item(name);
        }
    }
}

pub(super) fn check_prefabs(fortresses: &[Name], vaults: &[Name], audit: &mut Audit) {
    for (names, kind) in [(fortresses, PrefabKind::Fortress), (vaults, PrefabKind::Vault)] {
        for name in names {
            if audit.find(&audit.content.prefabs, name).is_some_and(|prefab| prefab.kind != kind) {
                audit
                    .report(&format!("\"{name}\""), format!("prefab \"{name}\" is not a {kind:?}"));
            }
        }
    }
}

pub(super) fn check_monsters(groups: &[Group], guards: &[Chance], audit: &mut Audit) {
    for group in groups {
        // More would not fit around their leader.
        let first_members = group.members.first().map(|name| format!("[\"{name}\""));
        let near = first_members.as_deref().unwrap_or("members: []");
        audit.number(near, "the size of a group", group.members.len() as i32, 1..=25);
    }
    let members = groups.iter().flat_map(|group| &group.members);
    for name in members.chain(guards.iter().map(|chance| &chance.kind)) {
        audit.monster(name);
    }
}

pub(super) fn check_items(loot: &[Chance], treasure: &[Chance], audit: &mut Audit) {
    loot.iter().chain(treasure).for_each(|chance| audit.item(&chance.kind));
}

//! Ways to play: each is data over the same rules.

use std::num::NonZeroU8;

use anyhow::ensure;
use serde::Deserialize;

use super::Content;
use super::catalogue::{Definition, identified_by_id};
use super::prefab::PrefabKind;
use super::style::{ArchitectKind, Dressing, Style};
use super::values::{Name, Roll};
use crate::map::Size;

#[derive(Debug, Deserialize)]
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
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub health: u8,
    /// With no weapon.
    pub damage: Roll,
    pub kit: Vec<Name>,
}

/// Each level's countdown. Health returns only while one is running, so a mode without it has no rest.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub turns: u16,
    /// The monster that comes at zero.
    pub warden: Name,
}

/// The way back from the Amulet to the portal.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Escape {
    /// They wait along the way, the first nearest the Amulet.
    pub hunters: Vec<Name>,
}

/// One line of a random table.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chance {
    pub kind: Name,
    pub weight: u8,
    #[serde(default = "Roll::any")]
    pub depths: Roll,
}

/// Monsters that are met together.
#[derive(Debug, Deserialize)]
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

#[derive(Debug, Deserialize)]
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

    pub fn last_depth(&self) -> u32 {
        self.levels.get().into()
    }
}

impl Definition for Mode {
    const SORT: &'static str = "mode";

    fn id(&self) -> &Name {
        &self.id
    }

    fn check(&self, content: &Content) -> anyhow::Result<()> {
        let (min, max) = (Self::MIN_SIZE, Self::MAX_SIZE);
        ensure!(self.size.covers(min) && max.covers(self.size), "size must be from {min} to {max}");
        ensure!(self.hero.health > 0, "the hero's health must be at least 1");
        ensure!(
            self.styles.iter().any(|style| style.weight > 0),
            "a style must have a weight above 0"
        );
        for dressing in self.styles.iter().flat_map(|style| &style.dressing) {
            if let Dressing::Patches { of, .. } | Dressing::Dots { of, .. } = dressing {
                ensure!(of.can_be_drawn(), "a level cannot be dressed with {of:?}");
            }
        }
        ensure!(
            self.gifts.len() <= Self::MAX_GIFTS,
            "there can be at most {} gifts",
            Self::MAX_GIFTS
        );
        ensure!(!self.fortresses.is_empty(), "it needs a fortress");
        for (names, kind) in
            [(&self.fortresses, PrefabKind::Fortress), (&self.vaults, PrefabKind::Vault)]
        {
            for name in names {
                ensure!(
                    content.prefabs.find(name)?.kind == kind,
                    "prefab \"{name}\" is not a {kind:?}"
                );
            }
        }

        let monsters = (self.groups.iter().flat_map(|group| &group.members))
            .chain(self.guards.iter().map(|chance| &chance.kind))
            .chain(self.clock.iter().map(|clock| &clock.warden))
            .chain(self.escape.iter().flat_map(|escape| &escape.hunters));
        for name in monsters {
            content.monsters.find(name)?;
        }
        let items = (self.loot.iter().chain(&self.treasure).map(|chance| &chance.kind))
            .chain(self.supplies.iter().map(|supply| &supply.kind))
            .chain(self.gifts.iter().flatten())
            .chain(&self.hero.kit);
        for name in items {
            content.items.find(name)?;
        }
        Ok(())
    }
}

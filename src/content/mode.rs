//! Ways to play: each is data over the same rules.

use anyhow::ensure;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::Content;
use super::catalogue::Definition;
use super::prefab::PrefabKind;
use super::values::{Name, Roll};
use crate::map::Size;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mode {
    pub id: Name,
    pub size: Size,
    pub hero: Hero,
    pub styles: Vec<Style>,
    pub fortresses: Vec<Name>,
    pub monsters: Vec<Chance>,
    pub guards: Vec<Chance>,
    pub loot: Vec<Chance>,
    /// Items on a level of the mode's own size.
    pub loot_count: u8,
}

/// The player at the start of a run.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub health: u8,
    pub damage: Roll,
    pub kit: Vec<Name>,
}

/// How a mode uses one architect.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    pub architect: ArchitectKind,
    pub weight: u8,
    pub crowd: Crowd,
}

/// The built-in architects.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[serde(rename_all(serialize = "lowercase"))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ArchitectKind {
    Empty,
    Rooms,
    Automata,
    Drunkard,
    Bsp,
}

/// Where a level's monsters go, its guards apart.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Crowd {
    /// Anywhere; this many on a level of the mode's own size.
    Scattered(u8),
    /// One in each room but the player's.
    OnePerRoom,
}

/// One line of a random table.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chance {
    pub kind: Name,
    pub weight: u8,
}

impl Mode {
    /// A map at least this large always has room for a fortress.
    pub const MIN_SIZE: Size = Size::new(60, 38);
    pub const MAX_SIZE: Size = Size::new(256, 256);

    /// The mode's use of `architect`, or its first style if it has none for it.
    pub fn style(&self, architect: ArchitectKind) -> &Style {
        self.styles.iter().find(|style| style.architect == architect).unwrap_or(&self.styles[0])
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
        ensure!(!self.fortresses.is_empty(), "it needs a fortress");
        for name in &self.fortresses {
            ensure!(
                content.prefabs.find(name)?.kind == PrefabKind::Fortress,
                "\"{name}\" is not a fortress"
            );
        }
        for chance in self.monsters.iter().chain(&self.guards) {
            content.monsters.find(&chance.kind)?;
        }
        for name in self.loot.iter().map(|chance| &chance.kind).chain(&self.hero.kit) {
            content.items.find(name)?;
        }
        Ok(())
    }
}

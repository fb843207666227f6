//! Kinds of monster.

use anyhow::ensure;
use serde::Deserialize;

use super::Content;
use super::catalogue::{Definition, identified_by_id};
use super::values::{Look, Name, Roll};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterKind {
    pub id: Name,
    /// What messages call it, without an article.
    pub name: String,
    pub look: Look,
    pub health: u8,
    pub damage: Roll,
}

identified_by_id!(MonsterKind);

impl Definition for MonsterKind {
    const SORT: &'static str = "monster";

    fn id(&self) -> &Name {
        &self.id
    }

    fn check(&self, _: &Content) -> anyhow::Result<()> {
        ensure!(self.health > 0, "health must be at least 1");
        Ok(())
    }
}

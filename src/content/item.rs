//! Kinds of item.

use serde::Deserialize;

use super::Content;
use super::catalogue::{Definition, identified_by_id};
use super::values::{Look, Name};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    pub id: Name,
    /// What messages call it, without an article.
    pub name: String,
    pub look: Look,
    pub effect: Effect,
}

/// What using an item does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Effect {
    Heal(u8),
}

identified_by_id!(ItemKind);

impl Definition for ItemKind {
    const SORT: &'static str = "item";

    fn id(&self) -> &Name {
        &self.id
    }

    fn check(&self, _: &Content) -> anyhow::Result<()> {
        let Effect::Heal(amount) = self.effect;
        anyhow::ensure!(amount > 0, "it must heal at least 1");
        Ok(())
    }
}

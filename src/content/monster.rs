//! Kinds of monster.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::ability::Ability;
use super::audit::{Audit, Check};
use super::behaviour::Behaviour;
use super::catalogue::{Definition, identified_by_id};
use super::makeup::Makeup;
use super::modifier::Modifier;
use super::traits::Trait;
use super::values::{Look, Name, Roll};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterKind {
    pub id: Name,
    /// What messages call it, without an article.
    pub name: String,
    pub look: Look,
    pub health: u8,
    pub damage: Roll,
    /// It fights every other faction. With none, it is of the dungeon's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faction: Option<Name>,
    #[serde(default)]
    pub(super) behaviours: Vec<Behaviour>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) abilities: Vec<Ability>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) traits: Vec<Trait>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) modifiers: Vec<Modifier>,
    #[serde(skip)]
    makeup: OnceLock<Makeup>,
}

identified_by_id!(MonsterKind);

impl MonsterKind {
    /// What its behaviours stand for, followed by what it spells out.
    pub fn makeup(&self) -> &Makeup {
        self.makeup.get_or_init(|| {
            let mut makeup = Makeup::default();
            self.behaviours.iter().for_each(|behaviour| behaviour.add_to(&mut makeup));
            makeup.abilities.extend_from_slice(&self.abilities);
            makeup.traits.extend_from_slice(&self.traits);
            makeup.modifiers.extend_from_slice(&self.modifiers);
            makeup
        })
    }

    /// The ability that the behaviour at `place` in its list stands for, if it stands for one.
    pub(crate) fn ability_of_behaviour(&self, place: usize) -> Option<&Ability> {
        self.behaviours.get(place)?.as_ability()?;
        let earlier = self.behaviours[..place].iter().filter_map(Behaviour::as_ability).count();
        self.makeup().abilities.get(earlier)
    }
}

impl Definition for MonsterKind {
    const SORT: &'static str = "monster";

    fn id(&self) -> &Name {
        &self.id
    }
}

impl Check for MonsterKind {
    fn check(&self, audit: &mut Audit) {
        audit.look(&self.look);
        audit.field("health", self.health, 1..=255);
        self.behaviours.check(audit);
        audit.each("abilities", &self.abilities);
        audit.each("traits", &self.traits);
        audit.each("modifiers", &self.modifiers);

        let all = &self.makeup().abilities;
        for Ability { id, .. } in self.abilities.iter().take(Ability::MOST) {
            let is_unique = all.iter().filter(|other| other.id == *id).count() == 1;
            let cause = format_args!("another of its abilities or behaviours has the id \"{id}\"");
            audit.require(is_unique, "abilities:", cause);
        }
    }
}

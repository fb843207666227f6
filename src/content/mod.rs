//! Monsters, items, prefabs and modes: parsed from RON, checked, and then never changed.

mod ability;
mod addition;
mod audit;
mod behaviour;
mod catalogue;
mod condition;
mod effect;
mod idle;
mod item;
mod load;
mod makeup;
mod mode;
mod modifier;
mod monster;
mod parameters;
mod prefab;
mod prefab_plan;
mod reader;
mod review;
mod style;
mod traits;
mod unchecked;
mod values;

use std::sync::OnceLock;

use serde::Serialize;
use sha2::{Digest, Sha256};

pub use ability::{Ability, Aim, Bolt};
pub(crate) use catalogue::Definition;
pub use catalogue::{Catalogue, UnknownName};
pub use condition::{Condition, Test};
pub use effect::{Area, Effect, Power, Spill, Status};
pub use item::{Flask, ItemClass, ItemKind, RingPower, WeaponStyle};
pub use makeup::{Instincts, LanternSense, Locomotion, Makeup, Pace};
pub use mode::Mode;
pub(crate) use mode::{Chance, Clock, Escape, Group, Hero};
pub use modifier::{Modifier, Ward};
pub use monster::MonsterKind;
pub(crate) use parameters::{
    AutomataParameters, BspParameters, DrunkardParameters, RoomsParameters,
};
pub(crate) use prefab::Prefab;
pub use prefab::PrefabKind;
pub(crate) use prefab_plan::{Cell, PrefabPlan};
pub(crate) use review::{Contribution, Replaced, Review};
pub use style::ArchitectKind;
pub(crate) use style::{Crowd, Dressing, Style};
pub use traits::{Party, Trait, Trigger};
pub use values::{Colour, Look, Name, Roll};

/// Everything that the game is made of.
///
/// It is loaded once and lives as long as the process. That lets a component, an
/// event or a level name a kind with a plain `&'static` reference, which is `Copy`.
#[derive(Debug, Default, Serialize)]
pub struct Content {
    pub monsters: Catalogue<MonsterKind>,
    pub items: Catalogue<ItemKind>,
    pub flasks: Catalogue<Flask>,
    pub prefabs: Catalogue<Prefab>,
    pub modes: Catalogue<Mode>,
    #[serde(skip)]
    fingerprint: OnceLock<String>,
}

/// Raise this with any change to the rules or the pipeline that makes a recorded run play differently.
const RULES_VERSION: u32 = 2;

impl Content {
    /// How each monster, item and flask is drawn.
    pub fn looks(&self) -> impl Iterator<Item = &Look> {
        (self.monsters.iter().map(|kind| &kind.look))
            .chain(self.items.iter().map(|kind| &kind.look))
            .chain(self.flasks.iter().map(|flask| &flask.look))
    }

    /// Tells one set of rules and content from another. Comments and layout make no difference to it.
    pub fn fingerprint(&self) -> &str {
        self.fingerprint.get_or_init(|| {
            let digest = Sha256::digest(canonical(self));
            format!("{RULES_VERSION}-{}", hex::encode(&digest[..6]))
        })
    }
}

/// Bytes that depend on what a definition says, and on nothing about how it was written.
fn canonical(definition: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(definition).expect("every key in content is text")
}

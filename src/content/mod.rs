//! Monsters, items, prefabs and modes: parsed from RON, checked, and then never changed.

mod catalogue;
mod effect;
mod item;
mod load;
mod mode;
mod monster;
mod prefab;
mod style;
mod values;

pub use catalogue::{Catalogue, Definition, UnknownName};
pub use effect::{Area, Effect, Power, Spill, Status};
pub use item::{Flask, ItemClass, ItemKind, RingPower, WeaponStyle};
pub use mode::{Chance, Clock, Escape, Group, Hero, Mode, Supply};
pub use monster::{Behaviour, MonsterKind};
pub use prefab::{Cell, Plan, Prefab, PrefabKind};
pub use style::{ArchitectKind, Crowd, Dressing, Style};
pub use values::{Colour, Look, Name, Roll};

/// Everything that the game is made of.
///
/// It is loaded once and lives as long as the process. That lets a component, an
/// event or a level name a kind with a plain `&'static` reference, which is `Copy`.
#[derive(Debug, Default)]
pub struct Content {
    pub monsters: Catalogue<MonsterKind>,
    pub items: Catalogue<ItemKind>,
    pub flasks: Catalogue<Flask>,
    pub prefabs: Catalogue<Prefab>,
    pub modes: Catalogue<Mode>,
}

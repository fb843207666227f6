//! Monsters, items, prefabs and modes: parsed from RON, checked, and then never changed.

mod catalogue;
mod item;
mod load;
mod mode;
mod monster;
mod prefab;
mod values;

pub use catalogue::{Catalogue, Definition, UnknownName};
pub use item::{Effect, ItemKind};
pub use mode::{ArchitectKind, Chance, Crowd, Hero, Mode, Style};
pub use monster::MonsterKind;
pub use prefab::{Cell, Plan, Prefab, PrefabKind};
pub use values::{Colour, Look, Name, Roll};

/// Everything that the game is made of.
///
/// It is loaded once and lives as long as the process. That lets a component, an
/// event or a level name a kind with a plain `&'static` reference, which is `Copy`.
#[derive(Debug, Default)]
pub struct Content {
    pub monsters: Catalogue<MonsterKind>,
    pub items: Catalogue<ItemKind>,
    pub prefabs: Catalogue<Prefab>,
    pub modes: Catalogue<Mode>,
}

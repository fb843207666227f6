//! All that a monster or an item brings to whoever it is, or whoever wears it.

use super::ability::Ability;
use super::effect::Power;
use super::modifier::Modifier;
use super::traits::Trait;
use super::values::Name;
use crate::map::TileType;

/// What the rules work from. A definition's short words and its long forms both end up here.
#[derive(Clone, Debug, Default)]
pub struct Makeup {
    pub locomotion: Locomotion,
    pub instincts: Instincts,
    pub modifiers: Vec<Modifier>,
    /// Where several could be used, the first is.
    pub abilities: Vec<Ability>,
    pub traits: Vec<Trait>,
}

impl Makeup {
    /// The kinds that it can summon.
    pub fn minions(&self) -> impl Iterator<Item = &Name> {
        let of_abilities = self.abilities.iter().map(|ability| &ability.power);
        of_abilities.chain(self.traits.iter().map(|rule| &rule.power)).flat_map(Power::minions)
    }
}

/// How a body gets about. Given several, it has the last of them in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Locomotion {
    #[default]
    Walking,
    Flying,
    Swimming,
    Phasing,
}

impl Locomotion {
    /// Whether it would move onto a tile of its own accord.
    pub fn is_at_home_on(self, tile: TileType) -> bool {
        match self {
            Self::Walking => tile.is_open(),
            Self::Flying => tile.has_room(),
            Self::Swimming => tile == TileType::Water,
            Self::Phasing => true,
        }
    }

    /// Whether it can be pushed onto a tile, like it or not.
    pub fn fits_on(self, tile: TileType) -> bool {
        tile.has_room() || self == Self::Phasing
    }

    /// Whether it is clear of plates, webs, water and chasms.
    pub fn is_airborne(self) -> bool {
        matches!(self, Self::Flying | Self::Phasing)
    }

    /// The ground that it must have, if plain ground will not do.
    pub fn needed_ground(self) -> Option<TileType> {
        (self == Self::Swimming).then_some(TileType::Water)
    }
}

/// How a mind paces itself, what it notices, and how it closes with a foe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Instincts {
    pub pace: Pace,
    /// Its steps take half a turn.
    pub is_fast: bool,
    pub is_erratic: bool,
    pub keeps_distance: bool,
    /// It sleeps until it is struck or its treasure is taken.
    pub is_dormant: bool,
    pub lantern_sense: LanternSense,
}

/// Given several, it has the last of them in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    #[default]
    Steady,
    Slow,
    /// It starts slow, and gathers speed.
    Quickening,
}

/// How it finds whoever carries a lantern. Given several, it has the last of them in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum LanternSense {
    #[default]
    Ordinary,
    /// From any distance while the lantern is open, and otherwise not at all.
    DrawnToLight,
    /// Always, and through anything.
    Unerring,
}

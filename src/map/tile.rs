//! The kinds of terrain.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, Serialize, Deserialize)]
pub enum TileType {
    Wall,
    Floor,
    Door,
    /// A door with someone in it.
    OpenDoor,
    Grass,
    Water,
    Chasm,
    Brazier,
    ColdBrazier,
    Fungus,
    FirePlate,
    GasPlate,
    AlarmPlate,
    Barricade,
    Web,
    Pedestal,
    Ash,
    /// A conjured wall that soon melts.
    Crystal,
    Stairs,
    Portal,
}

impl TileType {
    /// Whether a way may lead over it. A barricade counts, because it can be hacked down.
    pub const fn is_walkable(self) -> bool {
        !matches!(
            self,
            Self::Wall | Self::Chasm | Self::Brazier | Self::ColdBrazier | Self::Crystal
        )
    }

    /// Whether it can be stepped on as it is.
    pub const fn is_open(self) -> bool {
        self.is_walkable() && !matches!(self, Self::Barricade)
    }

    /// Whether a body can enter it at all, if only to fall.
    pub const fn has_room(self) -> bool {
        self.is_open() || matches!(self, Self::Chasm)
    }

    /// Dry ground where stepping does nothing.
    pub const fn is_plain(self) -> bool {
        matches!(self, Self::Floor | Self::Grass | Self::Fungus | Self::Ash)
    }

    /// Whether stepping on it sets something off.
    pub const fn is_trap(self) -> bool {
        matches!(self, Self::FirePlate | Self::GasPlate | Self::AlarmPlate | Self::Web)
    }

    /// What blocks sight blocks light and gas too.
    pub const fn blocks_sight(self) -> bool {
        matches!(self, Self::Wall | Self::Door | Self::Crystal)
    }

    pub const fn is_flammable(self) -> bool {
        matches!(
            self,
            Self::Door | Self::OpenDoor | Self::Grass | Self::Fungus | Self::Barricade | Self::Web
        )
    }

    /// Whether content may place it. The game alone makes the rest.
    pub const fn can_be_drawn(self) -> bool {
        !matches!(self, Self::OpenDoor | Self::Crystal | Self::Stairs | Self::Portal)
    }

    /// The character that stands for this terrain in prefabs and exports.
    pub const fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Door => '+',
            Self::OpenDoor => '\'',
            Self::Grass => ',',
            Self::Water => '~',
            Self::Chasm => ':',
            Self::Brazier => '&',
            Self::ColdBrazier => '0',
            Self::Fungus => '%',
            Self::FirePlate => '^',
            Self::GasPlate => ';',
            Self::AlarmPlate => '-',
            Self::Barricade => '=',
            Self::Web => '{',
            Self::Pedestal => '_',
            Self::Ash => '`',
            Self::Crystal => '8',
            Self::Stairs => '>',
            Self::Portal => '<',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::iter().find(|tile| tile.symbol() == symbol)
    }
}

//! The kinds of terrain.

use strum::{EnumIter, IntoEnumIterator};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum TileType {
    Wall,
    Floor,
}

impl TileType {
    pub const fn is_walkable(self) -> bool {
        matches!(self, Self::Floor)
    }

    pub const fn blocks_sight(self) -> bool {
        matches!(self, Self::Wall)
    }

    /// The character that stands for this terrain in prefabs and exports.
    pub const fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::iter().find(|tile| tile.symbol() == symbol)
    }
}

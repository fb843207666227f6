//! Drawn pieces of dungeon that are stamped onto a level.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::Content;
use super::catalogue::Definition;
use super::values::{Name, Roll};
use crate::map::{Grid, Point, RectExt, Size, TileMask, TileType, largest_region};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prefab {
    pub id: Name,
    pub kind: PrefabKind,
    #[serde(default = "Roll::any")]
    pub depths: Roll,
    /// The monster that each small letter of the plan stands for.
    #[serde(default)]
    pub legend: BTreeMap<char, Name>,
    pub plan: Plan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all(serialize = "lowercase"))]
pub enum PrefabKind {
    Fortress,
    Vault,
}

/// One character of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Terrain(TileType),
    /// One of the mode's guards.
    Guard,
    /// The monster that the legend gives for this letter.
    Monster(char),
    Loot,
    Treasure,
    /// One of several treasures, of which only one can be taken.
    Choice,
    /// A treasure that wakes the dormant monsters around it.
    Bait,
}

impl Cell {
    fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            'M' => Some(Self::Guard),
            'a'..='z' => Some(Self::Monster(symbol)),
            '!' => Some(Self::Loot),
            'T' => Some(Self::Treasure),
            'C' => Some(Self::Choice),
            'X' => Some(Self::Bait),
            _ => {
                TileType::from_symbol(symbol).filter(|tile| tile.can_be_drawn()).map(Self::Terrain)
            }
        }
    }

    pub fn terrain(self) -> TileType {
        match self {
            Self::Terrain(tile) => tile,
            Self::Choice | Self::Bait => TileType::Pedestal,
            _ => TileType::Floor,
        }
    }
}

/// A prefab's drawing, typed as rows of characters.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Plan(Grid<Cell>);

impl Plan {
    /// Anything larger might not fit far enough from the start on a mode's smallest map.
    pub const MAX_SIZE: Size = Size::new(13, 13);

    pub fn size(&self) -> Size {
        self.0.size()
    }

    pub fn cells(&self) -> impl Iterator<Item = (Point, Cell)> {
        self.size().bounds().points().map(|at| (at, self.0[at]))
    }

    /// The plan in one of its eight orientations, of which 0 is as drawn.
    pub fn oriented(&self, orientation: u32) -> Self {
        let [mirror_x, mirror_y, transpose] = [1, 2, 4].map(|bit| orientation & bit != 0);
        let Size { width, height } = self.size();
        let size = if transpose { Size::new(height, width) } else { self.size() };
        let mut cells = Grid::new(size, Cell::Terrain(TileType::Floor));
        for (at, cell) in self.cells() {
            let x = if mirror_x { width - 1 - at.x } else { at.x };
            let y = if mirror_y { height - 1 - at.y } else { at.y };
            cells[if transpose { Point { x: y, y: x } } else { Point { x, y } }] = cell;
        }
        Self(cells)
    }
}

impl TryFrom<String> for Plan {
    type Error = anyhow::Error;

    fn try_from(text: String) -> anyhow::Result<Self> {
        let rows: Vec<&str> = text.trim().lines().map(str::trim).collect();
        let width = rows.first().map_or(0, |row| row.chars().count());
        let size = Size::new(width as i32, rows.len() as i32);
        ensure!(
            width > 0 && Self::MAX_SIZE.covers(size),
            "a plan must be from 1x1 to {}",
            Self::MAX_SIZE
        );

        let mut cells = Grid::new(size, Cell::Terrain(TileType::Floor));
        for (y, row) in (0..).zip(rows) {
            ensure!(
                row.chars().count() == width,
                "the plan is ragged: row {} is not {width} wide",
                y + 1
            );
            for (x, symbol) in (0..).zip(row.chars()) {
                cells[Point { x, y }] = Cell::from_symbol(symbol).ok_or_else(|| {
                    anyhow::anyhow!("unknown character {symbol:?} in row {} of the plan", y + 1)
                })?;
            }
        }
        Ok(Self(cells))
    }
}

impl Definition for Prefab {
    const SORT: &'static str = "prefab";

    fn id(&self) -> &Name {
        &self.id
    }

    fn check(&self, content: &Content) -> anyhow::Result<()> {
        for (_, cell) in self.plan.cells() {
            if let Cell::Monster(letter) = cell {
                content.monsters.find(
                    self.legend
                        .get(&letter)
                        .with_context(|| format!("{letter:?} is not in the legend"))?,
                )?;
            }
        }

        // These two rules are why stamping a prefab can never cut a level in two.
        let size = self.plan.size();
        let mut walkable = TileMask::new(size);
        self.plan.cells().for_each(|(at, cell)| walkable.set(at, cell.terrain().is_walkable()));
        let mut rim = size.bounds().points().filter(|&at| !size.interior().point_in_rect(at));
        ensure!(
            rim.all(|at| self.plan.0[at].terrain().is_plain()),
            "the plan's outer ring must be plain ground"
        );
        ensure!(largest_region(&walkable) == walkable, "part of the plan is sealed off");
        Ok(())
    }
}

//! A prefab's drawing.

use std::collections::BTreeSet;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::audit::{Audit, Check};
use crate::map::{Grid, Point, RectExt, Size, TileMask, TileType, largest_region};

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
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct PrefabPlan {
    cells: Grid<Cell>,
    /// The rows as typed, so that a mistake can be traced to its line. Empty once turned.
    rows: Vec<String>,
}

impl PrefabPlan {
    /// Anything larger might not fit far enough from the start on a mode's smallest map.
    pub const MAX_SIZE: Size = Size::new(13, 13);

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn cells(&self) -> impl Iterator<Item = (Point, Cell)> {
        self.size().bounds().points().map(|at| (at, self.cells[at]))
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
        Self { cells, rows: Vec::new() }
    }
}

/// It takes any text, so that the check can report every bad row and not only the first.
impl From<String> for PrefabPlan {
    fn from(text: String) -> Self {
        let rows: Vec<String> = text.trim().lines().map(|row| row.trim().to_owned()).collect();
        let Size { width, height } = Self::MAX_SIZE;
        let size =
            Size::new(usual_width(&rows).clamp(1, width), (rows.len() as i32).clamp(1, height));
        let mut cells = Grid::new(size, Cell::Terrain(TileType::Floor));
        for (y, row) in (0..size.height).zip(&rows) {
            for (x, symbol) in (0..size.width).zip(row.chars()) {
                if let Some(cell) = Cell::from_symbol(symbol) {
                    cells[Point { x, y }] = cell;
                }
            }
        }
        Self { cells, rows }
    }
}

impl From<PrefabPlan> for String {
    fn from(plan: PrefabPlan) -> Self {
        plan.rows.join("\n")
    }
}

/// The commonest width, so that the odd row is blamed even if it comes first.
fn usual_width(rows: &[String]) -> i32 {
    let widths =
        || rows.iter().take(PrefabPlan::MAX_SIZE.height as usize).map(|row| row.chars().count());
    let usual =
        widths().rev().max_by_key(|&width| widths().filter(|&other| other == width).count());
    usual.unwrap_or(0) as i32
}

impl Check for PrefabPlan {
    fn check(&self, audit: &mut Audit) {
        let size = Size::new(usual_width(&self.rows), self.rows.len() as i32);
        if size != self.size() {
            let cause = format!("a plan must be from 1x1 to {}, not {size}", Self::MAX_SIZE);
            return audit.report("plan:", cause);
        }
        let mut is_ragged = false;
        for (y, row) in (0..).zip(&self.rows) {
            let width = row.chars().count() as i32;
            if width != size.width {
                is_ragged = true;
                let cause =
                    format!("the plan is ragged: this row is {width} wide, not {}", size.width);
                self.report(y, cause, audit);
            }
            let unknown: BTreeSet<_> =
                row.chars().filter(|&symbol| Cell::from_symbol(symbol).is_none()).collect();
            for symbol in unknown {
                self.report(y, format!("unknown character {symbol:?} in the plan"), audit);
            }
        }
        if !is_ragged {
            self.check_ways(audit);
        }
    }
}

impl PrefabPlan {
    /// These two rules are why stamping a prefab can never cut a level in two.
    fn check_ways(&self, audit: &mut Audit) {
        let interior = self.size().interior();
        let mut rim = self.cells().filter(|&(at, _)| !interior.point_in_rect(at));
        if let Some((at, _)) = rim.find(|(_, cell)| !cell.terrain().is_plain()) {
            self.report(at.y, "the plan's outer ring must be plain ground", audit);
        }
        // On a mode's last level chasms flood, and must then be within reach too.
        let sealed = self
            .first_sealed(TileType::is_walkable)
            .or_else(|| self.first_sealed(|tile| tile.is_walkable() || tile == TileType::Chasm));
        if let Some(at) = sealed {
            let cause =
                format!("the plan is sealed: no way leads to column {} of this row", at.x + 1);
            self.report(at.y, cause, audit);
        }
    }

    /// The first passable tile that cannot be reached from outside.
    fn first_sealed(&self, is_passable: fn(TileType) -> bool) -> Option<Point> {
        // A margin of ground stands for the level, and is wide enough to be the largest region.
        let margin = Self::MAX_SIZE.width;
        let Size { width, height } = self.size();
        let mut ground = TileMask::new(Size::new(width + 2 * margin, height + 2 * margin));
        ground.fill(ground.size().bounds(), true);
        self.cells().for_each(|(at, cell)| ground.set(at + margin, is_passable(cell.terrain())));
        let outside = largest_region(&ground);
        ground.points().find(|&at| !outside.contains(at)).map(|at| at - margin)
    }

    /// Notes a flaw on the line of row `y`.
    pub(super) fn report(&self, y: i32, cause: impl Display, audit: &mut Audit) {
        let (above, row) = (&self.rows[..y as usize], &self.rows[y as usize]);
        audit
            .after(&["plan:".into()], |audit| audit.after(above, |audit| audit.report(row, cause)));
    }
}

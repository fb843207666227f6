//! What the player knows. Screens and bots get nothing else, so neither can cheat.

use super::components::{Awareness, Health, Id, Statuses};
use super::gear::Gear;
use super::hazards::Hazards;
use super::light::Glow;
use super::lore::Guise;
use super::pack::{Pack, Stack};
use super::progress::Progress;
use super::sight::Exposure;
use crate::content::{ArchitectKind, Behaviour, Mode, MonsterKind};
use crate::map::{Direction, Grid, Point, Size, TileMask, TileType};
use crate::map_builder::Placement;

#[derive(Clone, Debug)]
pub struct View {
    pub mode: &'static Mode,
    pub architect: ArchitectKind,
    pub place_name: String,
    /// The depth of the Amulet.
    pub last_depth: u32,
    pub progress: Progress,

    pub at: Point,
    /// The way that the player last set out to move.
    pub heading: Direction,
    pub health: Health,
    pub statuses: Statuses,
    pub pack: Pack<Guise>,
    pub gear: Gear,
    pub exposure: Exposure,

    /// Each tile as it was last seen.
    pub terrain: Grid<Option<TileType>>,
    /// How many walkable tiles of this level have been seen.
    pub discovered: u32,
    pub visible: TileMask,
    /// The known tiles that can be aimed at.
    pub in_range: TileMask,
    /// It is up to date only on visible tiles.
    pub glow: Grid<Glow>,
    /// The fire and gas in sight.
    pub hazards: Hazards,
    /// The tiles in sight where an attack is about to land.
    pub marked: Vec<Point>,
    /// The monsters in sight, nearest first.
    pub monsters: Vec<SeenMonster>,
    /// Monsters out of sight that were last seen asleep, or in their pool.
    pub sleepers: Vec<SeenMonster>,
    pub items: Vec<SeenItem>,
    /// The stairs, the Amulet or the portal: whichever comes next, once it has been found.
    pub objective: Option<Point>,
}

#[derive(Clone, Copy, Debug)]
pub struct SeenMonster {
    pub id: Id,
    pub kind: &'static MonsterKind,
    pub at: Point,
    pub health: Health,
    pub statuses: Statuses,
    pub awareness: Awareness,
    pub is_winding_up: bool,
    pub has_loot: bool,
    pub is_lit: bool,
}

impl SeenMonster {
    /// Whether it can be expected to be here still, once it is out of sight.
    pub fn stays_put(&self) -> bool {
        self.awareness == Awareness::Asleep || self.kind.is(&Behaviour::Swims)
    }

    pub fn can_be_hurt(&self) -> bool {
        !self.kind.is(&Behaviour::Unkillable) && (self.is_lit || !self.kind.is(&Behaviour::Shadowy))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SeenItem {
    pub id: Id,
    pub stack: Stack<Guise>,
    pub at: Point,
    pub placement: Placement,
}

impl View {
    /// A level of which nothing is known yet.
    pub(crate) fn blank(mode: &'static Mode, architect: ArchitectKind, size: Size) -> Self {
        Self {
            mode,
            architect,
            place_name: String::new(),
            last_depth: mode.last_depth(),
            progress: Progress::default(),
            at: Point::zero(),
            heading: Direction::East,
            health: Health::full(0),
            statuses: Statuses::default(),
            pack: Pack::empty(),
            gear: Gear::default(),
            exposure: Exposure::default(),
            terrain: Grid::new(size, None),
            discovered: 0,
            visible: TileMask::new(size),
            in_range: TileMask::new(size),
            glow: Grid::new(size, Glow::default()),
            hazards: Hazards::default(),
            marked: Vec::new(),
            monsters: Vec::new(),
            sleepers: Vec::new(),
            items: Vec::new(),
            objective: None,
        }
    }

    pub fn size(&self) -> Size {
        self.terrain.size()
    }

    pub fn tile(&self, at: Point) -> Option<TileType> {
        self.terrain.get(at).copied().flatten()
    }

    /// The known terrain as rows of characters, with a space for each unknown tile.
    pub fn symbols(&self) -> Vec<String> {
        self.terrain
            .rows()
            .map(|row| row.iter().map(|tile| tile.map_or(' ', TileType::symbol)).collect())
            .collect()
    }

    /// Those in sight, and then the remembered sleepers.
    pub fn known_monsters(&self) -> impl Iterator<Item = &SeenMonster> {
        self.monsters.iter().chain(&self.sleepers)
    }

    pub fn monster_at(&self, at: Point) -> Option<&SeenMonster> {
        self.known_monsters().find(|monster| monster.at == at)
    }

    pub fn hunters(&self) -> impl Iterator<Item = &SeenMonster> {
        self.monsters.iter().filter(|monster| monster.awareness.is_hunting())
    }

    /// Where the Amulet lies, if it has been seen and not yet taken.
    pub fn amulet(&self) -> Option<Point> {
        self.objective
            .filter(|&at| !matches!(self.tile(at), Some(TileType::Stairs | TileType::Portal)))
    }

    pub fn has_room_for(&self, item: Guise) -> bool {
        let stacks = item.class().is_none_or(|class| !class.is_lasting());
        self.pack.free_slot().is_some()
            || (stacks && self.pack.iter().any(|(_, held)| held.kind == item))
    }
}

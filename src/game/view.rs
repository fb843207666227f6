//! What the player knows. Screens and bots get nothing else, so neither can cheat.

use super::bundle::{Body, Brain, Bundle};
use super::components::{Faction, Health, Id, Statuses};
use super::event::Cause;
use super::hazards::Hazards;
use super::light::{Glow, Lantern};
use super::mind::{Abilities, Awareness, Mind};
use super::pack::{Pack, Stack};
use super::potions::Guise;
use super::progress::Progress;
use super::sight::Exposure;
use super::stats::{Derived, Stats, Wards};
use crate::content::{ArchitectKind, Content, Mode, MonsterKind};
use crate::map::{Direction, Grid, Point, Size, TileMask, TileType, symbols_of};
use crate::map_builder::Placement;

#[derive(Clone, Debug)]
pub struct View {
    /// What the game is made of. A view from a replay has none, so nothing can be foreseen from it.
    pub content: Option<&'static Content>,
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
    pub lantern: Lantern,
    pub stats: Stats,
    pub wards: Wards,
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
    /// The fire, gas and crystal in sight.
    pub hazards: Hazards,
    /// The tiles in sight where an attack is about to land.
    pub marked: Vec<Point>,
    /// The monsters in sight, nearest first.
    pub monsters: Vec<SeenMonster>,
    /// Monsters out of sight that were last seen asleep, or in their pool.
    pub sleepers: Vec<SeenMonster>,
    /// Each as it was last seen.
    pub items: Vec<SeenItem>,
    /// The stairs, the Amulet or the portal: whichever comes next, once it has been found.
    pub objective: Option<Point>,
}

/// A monster in sight hides nothing: a patient player could count its turns.
#[derive(Clone, Debug)]
pub struct SeenMonster {
    pub id: Id,
    pub kind: &'static MonsterKind,
    pub at: Point,
    pub health: Health,
    pub statuses: Statuses,
    pub faction: Faction,
    pub mind: Mind,
    pub(super) abilities: Abilities,
    pub master: Option<Id>,
    pub is_winding_up: bool,
    pub has_loot: bool,
    pub is_lit: bool,
}

impl SeenMonster {
    /// One of which nothing more is known.
    pub(crate) fn new(id: Id, kind: &'static MonsterKind, at: Point, awareness: Awareness) -> Self {
        Self {
            id,
            kind,
            at,
            health: Health::full(kind.health.into()),
            statuses: Statuses::default(),
            faction: Faction::of(kind),
            mind: Mind::new(awareness, None),
            abilities: Abilities::of(kind),
            master: None,
            is_winding_up: false,
            has_loot: false,
            is_lit: false,
        }
    }

    pub(super) fn of(bundle: Bundle, is_lit: bool) -> Option<Self> {
        let Bundle { id, at, master, loot, .. } = bundle;
        let (Body { health, statuses, faction }, Brain { kind, mind, abilities }) =
            bundle.body.zip(bundle.brain)?;
        let (is_winding_up, has_loot) = (abilities.windup.is_some(), loot.is_some());
        Some(Self {
            id,
            kind,
            at,
            health,
            statuses,
            faction,
            mind,
            abilities,
            master,
            is_winding_up,
            has_loot,
            is_lit,
        })
    }

    pub fn is_foe(&self) -> bool {
        self.faction != Faction::Hero
    }

    /// Whether it is bound to the ground that it was seen on.
    pub fn has_a_lair(&self) -> bool {
        self.kind.makeup().locomotion.needed_ground().is_some()
    }

    /// Whether it can be expected to be here still, once it is out of sight.
    pub fn stays_put(&self) -> bool {
        self.mind.awareness == Awareness::Asleep || self.has_a_lair()
    }

    pub fn stats(&self) -> Stats {
        Derived::of_monster(self.kind).stats
    }

    pub fn wards(&self) -> Wards {
        Derived::of_monster(self.kind).wards
    }

    /// Whether a blow would get through to it where it stands.
    pub fn can_be_hurt(&self) -> bool {
        !self.wards().shrugs_off(Cause::Blow, self.is_lit)
    }
}

/// What it has stolen cannot be seen, and is left out.
impl From<&SeenMonster> for Bundle {
    fn from(seen: &SeenMonster) -> Self {
        let SeenMonster { id, kind, at, health, statuses, faction, mind, master, .. } = *seen;
        let body = Some(Body { health, statuses, faction });
        let brain = Some(Brain { kind, mind, abilities: seen.abilities.clone() });
        Self { body, brain, master, ..Self::bare(id, at) }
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
            content: None,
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
            lantern: Lantern::Open,
            stats: Stats::default(),
            wards: Wards::default(),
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
        symbols_of(&self.terrain)
    }

    /// Those in sight, and then the remembered sleepers.
    pub fn known_monsters(&self) -> impl Iterator<Item = &SeenMonster> {
        self.monsters.iter().chain(&self.sleepers)
    }

    pub fn monster_at(&self, at: Point) -> Option<&SeenMonster> {
        self.known_monsters().find(|monster| monster.at == at)
    }

    /// The foes in sight that are hunting.
    pub fn hunters(&self) -> impl Iterator<Item = &SeenMonster> {
        self.monsters
            .iter()
            .filter(|monster| monster.is_foe() && monster.mind.awareness.is_hunting())
    }

    /// The hunters that are not cut off from their prey.
    pub fn threats(&self) -> impl Iterator<Item = &SeenMonster> {
        self.hunters().filter(|hunter| hunter.mind.is_pressing())
    }

    /// Where the Amulet lies, if it has been seen and not yet taken.
    pub fn amulet(&self) -> Option<Point> {
        self.objective
            .filter(|&at| !matches!(self.tile(at), Some(TileType::Stairs | TileType::Portal)))
    }

    pub fn has_room_for(&self, item: Guise) -> bool {
        self.pack.slot_for(item).is_some()
    }

    /// Whether walking over an item would leave it lying, as no better than what is worn.
    pub fn outclasses(&self, item: Stack<Guise>) -> bool {
        let mut worn = self.pack.iter().filter(|(_, held)| held.is_equipped);
        item.known().is_some_and(|item| {
            worn.any(|(_, held)| held.known().is_some_and(|held| item.is_outclassed_by(held)))
        })
    }
}

//! The one pipeline that makes every level, for play and for export alike.
//!
//! [`MapBuilder`] turns a seed into a [`Level`]. To carve levels in your own way, implement
//! [`MapArchitect`] and pass it to [`MapBuilder::build_with`]; the pipeline joins up what it
//! carves and adds the prefabs, the goal, monsters and items. None of this needs the `window` feature.
//!
//! ```
//! use gloamkeep::content::{ArchitectKind, Content};
//! use gloamkeep::map::{Map, Rect, Size, TileType};
//! use gloamkeep::map_builder::{Layout, MapArchitect, MapBuilder, Steps};
//! use gloamkeep::rng::{Rng, Seed};
//!
//! /// Two broad streets that cross.
//! struct Crossroads;
//!
//! impl MapArchitect for Crossroads {
//!     fn carve(&self, size: Size, rng: &mut Rng, _: &mut Steps) -> Layout {
//!         let (mut map, start, breadth) = (Map::solid(size), size.centre(), rng.range(6..=9));
//!         map.fill(Rect::with_size(0, start.y, size.width, breadth), TileType::Floor);
//!         map.fill(Rect::with_size(start.x, 0, breadth, size.height), TileType::Floor);
//!         Layout { map, start, rooms: Vec::new() }
//!     }
//! }
//!
//! let content = Content::built_in();
//! let builder = MapBuilder::new(content, content.modes.find(&"classic".into())?);
//! let builder = builder.with_size(Size::new(64, 40))?;
//! let level = builder.build_with(&Crossroads, ArchitectKind::Empty, &Seed::parse("lantern"), 1);
//! assert!(level.map.is_walkable(level.goal) && !level.monsters.is_empty());
//! # Ok::<(), anyhow::Error>(())
//! ```

mod architects;
mod carving;
mod connect;
mod dressing;
mod goal;
mod level;
mod prefabs;
mod site;
mod spawns;
mod steps;

pub use architects::{Layout, MapArchitect};
pub use carving::{dig_corridor, random_point, random_rect};
pub(crate) use level::PlacedPrefab;
pub use level::{ItemSpawn, Level, MonsterSpawn, Placement, Posture};
pub(crate) use steps::Stage;
pub use steps::{Step, Steps};

use crate::content::{ArchitectKind, Content, Mode, Style};
use crate::map::{DijkstraMap, Size, TileType};
use crate::rng::{Purpose, Rng, Seed};
use site::Site;

/// Draws to try before the next is repaired by tunnelling.
const ATTEMPTS: u32 = 16;

#[derive(Debug, thiserror::Error)]
#[error("a map of {0} is refused: sizes run from {min} to {max}", min = MapBuilder::MIN_SIZE, max = MapBuilder::MAX_SIZE)]
pub struct SizeError(Size);

/// Builds the levels of a mode. The seed alone decides what comes out.
///
/// ```
/// use gloamkeep::{content::Content, map_builder::MapBuilder, rng::Seed};
///
/// let content = Content::built_in();
/// let classic = content.modes.find(&"classic".into())?;
/// let level = MapBuilder::new(content, classic).build(&Seed::parse("lantern"), 1);
/// assert!(level.map.is_walkable(level.goal));
/// # Ok::<(), anyhow::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MapBuilder {
    pub content: &'static Content,
    pub mode: &'static Mode,
    size: Size,
    forced: Option<ArchitectKind>,
}

impl MapBuilder {
    pub const MIN_SIZE: Size = Size::new(24, 20);
    pub const MAX_SIZE: Size = Size::new(1024, 1024);

    pub fn new(content: &'static Content, mode: &'static Mode) -> Self {
        Self { content, mode, size: mode.size, forced: None }
    }

    /// Uses `architect`, if there is one, instead of picking at random.
    pub fn with_architect(self, architect: Option<ArchitectKind>) -> Self {
        Self { forced: architect, ..self }
    }

    pub fn with_size(self, size: Size) -> Result<Self, SizeError> {
        let is_accepted = size.covers(Self::MIN_SIZE) && Self::MAX_SIZE.covers(size);
        if is_accepted { Ok(Self { size, ..self }) } else { Err(SizeError(size)) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn forced_architect(&self) -> Option<ArchitectKind> {
        self.forced
    }

    /// The level that a run with this seed plays at `depth`, counted from 1.
    pub fn build(&self, seed: &Seed, depth: u32) -> Level {
        self.build_in_steps(seed, depth, &mut Steps::ignored())
    }

    /// The same level as [`Self::build`] makes, shown to `steps` as it grows.
    pub fn build_in_steps(&self, seed: &Seed, depth: u32, steps: &mut Steps) -> Level {
        let kind = self.forced.unwrap_or_else(|| self.pick_architect(seed, depth));
        self.run_pipeline(None, kind, seed, depth, steps)
    }

    /// Builds on what `architect` carves, and furnishes that as the mode does for `like`.
    pub fn build_with(
        &self,
        architect: &dyn MapArchitect,
        like: ArchitectKind,
        seed: &Seed,
        depth: u32,
    ) -> Level {
        self.run_pipeline(Some(architect), like, seed, depth, &mut Steps::ignored())
    }

    fn run_pipeline(
        &self,
        guest: Option<&dyn MapArchitect>,
        like: ArchitectKind,
        seed: &Seed,
        depth: u32,
        steps: &mut Steps,
    ) -> Level {
        let draw = |attempt| {
            steps.start_again();
            let rng = &mut seed.stream(Purpose::Level { depth, attempt });
            let style = self.pick_style(rng, |style| style.architect == like);
            let built_in = architects::architect(like, style);
            let architect = guest.unwrap_or(built_in.as_ref());
            let site = Site {
                content: self.content,
                mode: self.mode,
                architect: like,
                style,
                size: self.size,
                depth,
            };
            let mut layout = architect.carve(self.size, rng, steps);
            steps.end_of(Stage::Carving, &layout.map);
            connect::keep_largest_region(&mut layout);
            if depth == 1 && !self.mode.gifts.is_empty() {
                connect::clear_start(&mut layout);
            }
            steps.end_of(Stage::Connecting, &layout.map);
            if !style.dressing.is_empty() {
                dressing::dress(&mut layout, &site, rng);
                connect::keep_start_region(&mut layout);
                steps.end_of(Stage::Dressing, &layout.map);
            }
            if attempt == ATTEMPTS {
                connect::tunnel_to_corners(&mut layout, rng);
                steps.end_of(Stage::Tunnelling, &layout.map);
            } else if connect::is_cramped(&layout) {
                return None;
            }
            furnish(layout, &site, rng, steps)
        };
        (0..=ATTEMPTS)
            .find_map(draw)
            .expect("a tunnelled layout has room for the fortress and the goal")
    }

    /// No architect builds two levels in a row.
    fn pick_architect(&self, seed: &Seed, depth: u32) -> ArchitectKind {
        let rng = &mut seed.stream(Purpose::Architects);
        let first = self.pick_style(rng, |_| true).architect;
        (1..depth).fold(first, |above, _| {
            self.pick_style(rng, |style| style.architect != above).architect
        })
    }

    /// One of the styles that suit, or the first of all if none does.
    fn pick_style(&self, rng: &mut Rng, suits: impl Fn(&Style) -> bool) -> &'static Style {
        let weight = |style: &Style| if suits(style) { style.weight.into() } else { 0 };
        rng.pick_weighted(&self.mode.styles, weight).unwrap_or(&self.mode.styles[0])
    }
}

/// Adds the prefabs, the goal and the spawns, unless the layout has no room for them.
fn furnish(
    Layout { mut map, start, rooms }: Layout,
    site: &Site,
    rng: &mut Rng,
    steps: &mut Steps,
) -> Option<Level> {
    let prefabs = prefabs::place_all(&mut map, start, site, rng)?;
    steps.end_of(Stage::Prefabs, &map);
    let distances = DijkstraMap::new(map.walkable(), start);
    let (goal, steps_to_goal) = goal::farthest_tile(&distances, &prefabs, rng);
    if steps_to_goal < goal::min_steps(site.size) {
        return None;
    }
    map.set(goal, if site.is_last() { TileType::Floor } else { TileType::Stairs });

    let Site { architect, style, depth, .. } = *site;
    let (monsters, items) = (Vec::new(), Vec::new());
    let mut level = Level {
        architect,
        style,
        depth,
        map,
        rooms,
        start,
        goal,
        steps_to_goal,
        prefabs,
        monsters,
        items,
    };
    spawns::populate(&mut level, &distances, site, rng);
    Some(level)
}

//! The one pipeline that makes every level, for play and for export alike.

mod architects;
mod carving;
mod connect;
mod goal;
mod level;
mod prefabs;
mod spawns;

pub use architects::{Layout, MapArchitect};
pub use level::{ItemSpawn, Level, MonsterSpawn, PlacedPrefab};

use crate::content::{ArchitectKind, Content, Mode};
use crate::map::{DijkstraMap, Size};
use crate::rng::{Purpose, Rng, Seed};

/// Draws to try before the next is repaired by tunnelling.
const ATTEMPTS: u32 = 16;

#[derive(Debug, thiserror::Error)]
#[error("a map of {0} is refused: sizes run from {min} to {max}", min = MapBuilder::MIN_SIZE, max = MapBuilder::MAX_SIZE)]
pub struct SizeError(Size);

/// Builds the levels of a mode. The seed alone decides what comes out.
///
/// ```
/// use gloamkeep::{content::Content, files::ResourceFolder, map_builder::MapBuilder, rng::Seed};
///
/// let content = Content::load(&ResourceFolder::default())?;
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

    pub fn build(&self, seed: &Seed, depth: u32) -> Level {
        let kind = self.forced.unwrap_or_else(|| self.pick_architect(seed));
        self.build_with(architects::architect(kind).as_ref(), kind, seed, depth)
    }

    /// Builds on what `architect` carves, and furnishes that as the mode does for `style`.
    pub fn build_with(
        &self,
        architect: &dyn MapArchitect,
        style: ArchitectKind,
        seed: &Seed,
        depth: u32,
    ) -> Level {
        let draw = |attempt| {
            let rng = &mut seed.stream(Purpose::Level { depth, attempt });
            let mut layout = architect.carve(self.size, rng);
            connect::keep_largest_region(&mut layout);
            if attempt == ATTEMPTS {
                connect::tunnel_to_corners(&mut layout, rng);
            }
            self.furnish(layout, style, depth, rng)
        };
        (0..=ATTEMPTS)
            .find_map(draw)
            .expect("a tunnelled layout has room for the fortress and the goal")
    }

    fn pick_architect(&self, seed: &Seed) -> ArchitectKind {
        let style = seed
            .stream(Purpose::Architects)
            .pick_weighted(&self.mode.styles, |style| style.weight.into());
        style.expect("a checked mode has a style with some weight").architect
    }

    /// Adds the fortress, the goal and the spawns, unless the layout is too cramped for them.
    fn furnish(
        &self,
        layout: Layout,
        architect: ArchitectKind,
        depth: u32,
        rng: &mut Rng,
    ) -> Option<Level> {
        let Layout { mut map, start, rooms } = layout;
        let design = &self.content.prefabs[rng.pick(&self.mode.fortresses)?];
        let fortress = prefabs::Sites::new(&map, start).place(design, &mut map, rng);
        if fortress.is_none() && self.size.covers(Mode::MIN_SIZE) {
            return None;
        }
        let prefabs = Vec::from_iter(fortress);

        let distances = DijkstraMap::new(map.walkable(), start);
        let (goal, steps_to_goal) = goal::farthest_tile(&distances, &prefabs, rng);
        if steps_to_goal < goal::min_steps(self.size) {
            return None;
        }

        let (monsters, items) = (Vec::new(), Vec::new());
        let mut level = Level {
            architect,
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
        spawns::populate(&mut level, &distances, self.content, self.mode, rng);
        Some(level)
    }
}

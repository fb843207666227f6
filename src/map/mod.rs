//! The terrain of a level, and the searches and sight lines over it.

mod dijkstra;
mod geometry;
mod grid;
mod mask;
mod path;
mod regions;
mod sight;
mod sparse;
mod tile;

pub use bracket_geometry::prelude::{Point, Rect};
pub use dijkstra::DijkstraMap;
pub use geometry::{
    Direction, RectExt, Size, StoredPoint, distance_squared, line_to, neighbours, steps_between,
    within_radius,
};
pub use grid::Grid;
pub use mask::{Run, TileMask};
pub use path::{PathFinder, Route};
pub use regions::largest_region;
pub use sight::cast_sight;
pub use sparse::Sparse;
pub use tile::TileType;

/// The terrain of one level. Everything beyond its edge counts as wall.
#[derive(Clone, Debug)]
pub struct Map {
    tiles: Grid<TileType>,
    /// Mirrors `tiles`, so that whole rows can be searched a word at a time.
    walkable: TileMask,
    revision: u32,
}

impl Map {
    /// A map of nothing but wall.
    pub fn solid(size: Size) -> Self {
        Self { tiles: Grid::new(size, TileType::Wall), walkable: TileMask::new(size), revision: 0 }
    }

    /// Floor on the tiles of `floor` that are inside the border, and wall on the rest.
    pub fn from_floor(floor: &TileMask) -> Self {
        let mut map = Self::solid(floor.size());
        floor.runs().for_each(|run| map.fill(run.rect(), TileType::Floor));
        map
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    pub fn tile(&self, at: Point) -> TileType {
        self.tiles.get(at).copied().unwrap_or(TileType::Wall)
    }

    pub fn is_walkable(&self, at: Point) -> bool {
        self.walkable.contains(at)
    }

    pub fn walkable(&self) -> &TileMask {
        &self.walkable
    }

    pub fn rows(&self) -> impl Iterator<Item = &[TileType]> {
        self.tiles.rows()
    }

    /// The terrain as rows of characters.
    pub fn symbols(&self) -> Vec<String> {
        self.rows().map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
    }

    pub fn tiles(&self) -> &Grid<TileType> {
        &self.tiles
    }

    /// Goes up with every change, so that sight and light are worked out again only when they must be.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Changes one tile. The border stays wall whatever is asked.
    pub fn set(&mut self, at: Point, tile: TileType) {
        if self.size().interior().point_in_rect(at) {
            self.tiles[at] = tile;
            self.revision += 1;
            self.walkable.set(at, tile.is_walkable());
        }
    }

    /// Changes every tile of `area`. The border stays wall whatever is asked.
    pub fn fill(&mut self, area: Rect, tile: TileType) {
        let area = area.clipped_to(self.size().interior());
        self.tiles.fill(area, tile);
        self.revision += 1;
        self.walkable.fill(area, tile.is_walkable());
    }
}

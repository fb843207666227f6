//! The terrain of a level, and the searches and sight lines over it.

mod dijkstra;
mod geometry;
mod grid;
mod line;
mod mask;
mod path;
mod regions;
mod sight;
mod sparse;
mod tile;

pub use bracket_geometry::prelude::{Point, Rect};
pub use dijkstra::DijkstraMap;
pub use geometry::{Direction, RectExt, Size, steps_between};
pub(crate) use geometry::{StoredPoint, distance_squared, neighbours, within_radius};
pub use grid::Grid;
pub(crate) use line::{has_clear_line, line_to};
pub use mask::TileMask;
pub(crate) use path::{PathFinder, Route};
pub(crate) use regions::largest_region;
pub(crate) use sight::cast_sight;
pub(crate) use sparse::Sparse;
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

    /// These tiles, but with wall on the border.
    pub fn from_tiles(mut tiles: Grid<TileType>) -> Self {
        let Size { width, height } = tiles.size();
        let [a, b, c, d] =
            [(0, 0), (width - 1, 0), (width - 1, height - 1), (0, height - 1)].map(Point::from);
        for (from, to) in [(a, b), (b, c), (c, d), (d, a)] {
            tiles.fill(Rect::spanning(from, to), TileType::Wall);
        }
        Self { walkable: TileMask::of(&tiles, |tile| tile.is_walkable()), tiles, revision: 0 }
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
        symbols_of(&self.tiles)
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

/// Terrain as rows of characters, with a space for each tile that is not known.
pub fn symbols_of<T: Copy + Into<Option<TileType>>>(tiles: &Grid<T>) -> Vec<String> {
    // Bytes collect many times faster than characters, and every save and hash does this.
    let symbol = |&tile: &T| tile.into().map_or(b' ', |tile| tile.symbol() as u8);
    let text = |row: &[T]| String::from_utf8(row.iter().map(symbol).collect());
    tiles.rows().map(|row| text(row).expect("every symbol is ASCII")).collect()
}

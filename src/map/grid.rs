//! One value per tile.

use std::ops::{Index, IndexMut};

use bracket_geometry::prelude::{Point, Rect};

use super::geometry::Size;

/// One value per tile, row by row. Indexing panics outside the grid, and [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn new(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.area() as usize] }
    }

    /// Takes on the cells of a grid of the same size, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.cells.clone_from_slice(&other.cells);
    }

    /// Sets every cell of `area`, which must lie inside the grid.
    pub fn fill(&mut self, area: Rect, value: T) {
        for y in area.y1..area.y2 {
            let first = self.offset(Point { x: area.x1, y });
            self.cells[first..first + area.width() as usize].fill(value.clone());
        }
    }
}

impl<T> Grid<T> {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }

    pub fn get(&self, at: Point) -> Option<&T> {
        self.size.contains(at).then(|| &self[at])
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.width as usize)
    }

    /// Every cell with its tile, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        (0..)
            .zip(self.rows())
            .flat_map(|(y, row)| (0..).zip(row).map(move |(x, cell)| (Point { x, y }, cell)))
    }

    /// The cells as one slice, for searches that step by [`Grid::offset`].
    pub(super) fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub(super) fn offset(&self, at: Point) -> usize {
        debug_assert!(self.size.contains(at), "{at:?} is outside {:?}", self.size);
        (at.y * self.size.width + at.x) as usize
    }

    pub(super) fn point(&self, offset: u32) -> Point {
        Point { x: offset as i32 % self.size.width, y: offset as i32 / self.size.width }
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, at: Point) -> &T {
        &self.cells[self.offset(at)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, at: Point) -> &mut T {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}

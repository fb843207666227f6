//! Shortest ways to the nearest tile of some kind.

use bracket_geometry::prelude::Point;

use super::geometry::{Direction, Size};
use super::grid::Grid;

/// The start and the end of a shortest way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub first_step: Direction,
    pub end: Point,
    pub steps: u32,
}

/// A breadth-first search that stops at its goal and keeps its memory, so a short way is cheap to find.
pub struct PathFinder {
    /// The number of the search that last visited each tile, which saves clearing them.
    visited_by: Grid<u32>,
    search: u32,
    /// Each way found, with the place in this list of the way that it extends.
    queue: Vec<(Route, u32)>,
}

impl PathFinder {
    pub fn new(size: Size) -> Self {
        Self { visited_by: Grid::new(size, 0), search: 0, queue: Vec::new() }
    }

    /// The way to the nearest goal other than `from` itself, over passable tiles. A goal need not be passable.
    ///
    /// Among equal ways it prefers the one that sets off towards `preferred`.
    pub fn find(
        &mut self,
        from: Point,
        preferred: Direction,
        max_steps: u32,
        is_passable: impl Fn(Point) -> bool,
        is_goal: impl Fn(Point) -> bool,
    ) -> Option<Route> {
        self.search += 1;
        self.visited_by[from] = self.search;
        self.queue.clear();
        self.queue.push((Route { first_step: preferred, end: from, steps: 0 }, 0));
        let directions = [0, 1, 3, 2].map(|quarters| preferred.turned(quarters));

        let mut head = 0;
        while let Some(&(way, _)) = self.queue.get(head).filter(|(way, _)| way.steps < max_steps) {
            for direction in directions {
                let end = way.end + direction.offset();
                if self.visited_by.get(end).is_none_or(|&search| search == self.search) {
                    continue;
                }
                self.visited_by[end] = self.search;
                let first_step = if way.steps == 0 { direction } else { way.first_step };
                let longer = Route { first_step, end, steps: way.steps + 1 };
                let has_arrived = is_goal(end);
                if has_arrived || is_passable(end) {
                    self.queue.push((longer, head as u32));
                }
                if has_arrived {
                    return Some(longer);
                }
            }
            head += 1;
        }
        None
    }

    /// The tiles of the way that [`PathFinder::find`] has just found, from its end back to its first step.
    pub fn last_way(&self) -> Vec<Point> {
        let ways = std::iter::successors(self.queue.last(), |(_, before)| {
            self.queue.get(*before as usize)
        });
        ways.take_while(|(way, _)| way.steps > 0).map(|(way, _)| way.end).collect()
    }
}

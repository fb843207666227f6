//! Walking distances from one tile to all the others.

use bracket_geometry::prelude::{Point, Rect};

use super::geometry::RectExt;
use super::grid::Grid;
use super::mask::TileMask;

const BLOCKED: u32 = u32::MAX;
const UNREACHED: u32 = u32::MAX - 1;

/// The four-way steps from a source to every tile that can be walked to.
///
/// All steps cost the same, so a plain queue visits the tiles in Dijkstra's order.
pub struct DijkstraMap {
    steps: Grid<u32>,
    /// Offsets into `steps`, nearest first.
    reached: Vec<u32>,
}

impl DijkstraMap {
    /// Searches all of `walkable`, from a source inside the border.
    pub fn new(walkable: &TileMask, source: Point) -> Self {
        Self::within(walkable, source, u32::MAX)
    }

    /// Searches no farther than `max_steps`.
    pub fn within(walkable: &TileMask, source: Point, max_steps: u32) -> Self {
        let size = walkable.size();
        let mut steps = Grid::new(size, BLOCKED);
        // With the border blocked, the search never has to check for an edge.
        let reach = max_steps.min(size.area() as u32) as i32;
        let area = Rect::around(source, reach).clipped_to(size.interior());
        walkable
            .runs_of_rows(area.y1..area.y2)
            .for_each(|run| steps.fill(run.rect().clipped_to(area), UNREACHED));
        steps[source] = 0;

        let mut queue = vec![0; walkable.count_in(area) as usize + 2];
        queue[0] = steps.offset(source) as u32;
        let (cells, width) = (steps.cells_mut(), size.width as usize);
        let (mut head, mut tail) = (0, 1);
        while head < tail && cells[queue[head] as usize] < max_steps {
            let here = queue[head] as usize;
            let onward = cells[here] + 1;
            for next in [here - width, here - 1, here + 1, here + width] {
                // Written without a branch: on a cave it would be mispredicted half the time.
                let is_new = cells[next] == UNREACHED;
                cells[next] = std::hint::select_unpredictable(is_new, onward, cells[next]);
                queue[tail] = next as u32;
                tail += usize::from(is_new);
            }
            head += 1;
        }
        queue.truncate(tail);
        Self { steps, reached: queue }
    }

    pub fn steps_to(&self, at: Point) -> Option<u32> {
        self.steps.get(at).copied().filter(|&steps| steps < UNREACHED)
    }

    /// Every tile reached, nearest first.
    pub fn tiles(&self) -> impl DoubleEndedIterator<Item = Point> + ExactSizeIterator {
        self.reached.iter().map(|&offset| self.steps.point(offset))
    }

    /// The tile at `rank` in [`DijkstraMap::tiles`].
    pub fn tile(&self, rank: usize) -> Point {
        self.steps.point(self.reached[rank])
    }
}

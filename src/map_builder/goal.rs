//! Choosing where the level ends.

use super::level::PlacedPrefab;
use crate::map::{DijkstraMap, Point, Size};
use crate::rng::Rng;

/// The fewest steps that may lie between the start and the goal.
pub fn min_steps(size: Size) -> u32 {
    ((size.width + size.height) as u32).div_ceil(4).min(60)
}

/// The farthest tile outside every prefab, and its steps. The seed breaks ties.
pub fn farthest_tile(
    distances: &DijkstraMap,
    prefabs: &[PlacedPrefab],
    rng: &mut Rng,
) -> (Point, u32) {
    let is_outside = |at: &Point| !prefabs.iter().any(|placed| placed.area.point_in_rect(*at));
    let mut outside = distances.tiles().rev().filter(is_outside).peekable();
    let steps = outside
        .peek()
        .and_then(|&at| distances.steps_to(at))
        .expect("the start is outside every prefab");
    let ties: Vec<Point> =
        outside.take_while(|&at| distances.steps_to(at) == Some(steps)).collect();
    (ties[rng.index(ties.len())], steps)
}

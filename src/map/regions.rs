//! Connected regions of a set of tiles.

use super::mask::{Stretch, TileMask};

/// The largest four-way connected part of `tiles`; of equals, the first in reading order.
///
/// It joins whole runs, of which there are about a tenth as many as tiles.
pub fn largest_region(tiles: &TileMask) -> TileMask {
    let runs: Vec<Stretch> = tiles.runs().collect();
    let mut parents: Vec<usize> = (0..runs.len()).collect();
    let mut first_above = 0;
    for (index, run) in runs.iter().enumerate() {
        let is_passed = |other: &Stretch| (other.y, other.xs.end) <= (run.y - 1, run.xs.start);
        while is_passed(&runs[first_above]) {
            first_above += 1;
        }
        let touches = |&above: &usize| runs[above].y < run.y && runs[above].xs.start < run.xs.end;
        for above in (first_above..index).take_while(touches) {
            let (a, b) = (root(&mut parents, above), root(&mut parents, index));
            parents[a.max(b)] = a.min(b);
        }
    }

    let mut areas = vec![0; runs.len()];
    for (index, run) in runs.iter().enumerate() {
        areas[root(&mut parents, index)] += run.xs.len();
    }
    let largest = (0..runs.len()).rev().max_by_key(|&index| areas[index]);
    let mut region = tiles.clone();
    for (index, run) in runs.iter().enumerate() {
        if Some(root(&mut parents, index)) != largest {
            region.fill(run.rect(), false);
        }
    }
    region
}

fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}

//! The architects: each carves the bare shape of a level in its own way.

mod automata;
mod bsp;
mod drunkard;
mod empty;
mod rooms;

use super::Steps;
use crate::content::ArchitectKind;
use crate::map::{Map, Point, Rect, Size};
use crate::rng::Rng;

/// Carves the bare shape of a level.
///
/// An architect has no guarantees to keep. The pipeline walls up all but the largest
/// region, moves the start into it, and asks again if the result is too cramped.
pub trait MapArchitect {
    /// Carves a map of exactly `size`, taking all of its randomness from `rng`.
    /// It may show its work, stroke by stroke, to `steps`.
    fn carve(&self, size: Size, rng: &mut Rng, steps: &mut Steps) -> Layout;
}

/// What an architect hands to the pipeline.
pub struct Layout {
    pub map: Map,
    pub start: Point,
    /// Empty for an architect that does not think in rooms.
    pub rooms: Vec<Rect>,
}

pub fn architect(kind: ArchitectKind) -> Box<dyn MapArchitect> {
    match kind {
        ArchitectKind::Empty => Box::new(empty::EmptyArchitect),
        ArchitectKind::Rooms => Box::new(rooms::RoomsArchitect),
        ArchitectKind::Automata => Box::new(automata::AutomataArchitect),
        ArchitectKind::Drunkard => Box::new(drunkard::DrunkardArchitect),
        ArchitectKind::Bsp => Box::new(bsp::BspArchitect),
    }
}

//! The architects: each carves the bare shape of a level in its own way.

mod automata;
mod bsp;
mod drunkard;
mod empty;
mod rooms;

use super::Steps;
use crate::content::{ArchitectKind, Style};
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

/// A built-in architect, with the parameters that `style` gives it.
pub fn architect(kind: ArchitectKind, style: &Style) -> Box<dyn MapArchitect> {
    match kind {
        ArchitectKind::Empty => Box::new(empty::EmptyArchitect),
        ArchitectKind::Rooms => Box::new(rooms::RoomsArchitect(style.rooms.unwrap_or_default())),
        ArchitectKind::Automata => {
            Box::new(automata::AutomataArchitect(style.automata.unwrap_or_default()))
        }
        ArchitectKind::Drunkard => {
            Box::new(drunkard::DrunkardArchitect(style.drunkard.unwrap_or_default()))
        }
        ArchitectKind::Bsp => Box::new(bsp::BspArchitect(style.bsp.unwrap_or_default())),
    }
}

//! Choosing a line of a list, by keys or by mouse.

use crate::config::Action;
use crate::map::Direction;
use crate::ui::canvas::Signal;

#[derive(Default)]
pub struct List {
    pub selected: usize,
}

impl List {
    /// Moves the selection, and gives the line if the signal chose one.
    pub fn choose(&mut self, signal: Signal, lines: usize) -> Option<usize> {
        match signal {
            _ if lines == 0 => return None,
            Signal::Action(Action::Move(way)) | Signal::Held(Action::Move(way)) => match way {
                Direction::North => self.selected = (self.selected + lines - 1) % lines,
                Direction::South => self.selected = (self.selected + 1) % lines,
                Direction::East | Direction::West => {}
            },
            Signal::HoverRow(row) | Signal::Row(row) => self.selected = row,
            _ => {}
        }
        matches!(signal, Signal::Row(_) | Signal::Action(Action::Confirm | Action::Wait))
            .then_some(self.selected)
    }
}

//! A frame in the making, with the places on it that answer to the mouse.

use super::camera::Camera;
use super::layout::Layout;
use crate::config::{Action, Key};
use crate::game::Slot;
use crate::map::{Point, Rect};
use crate::picture::Frame;

/// Input as a screen sees it, the same whether it came from a key or from the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Action(Action),
    /// The action of a key that is being held down.
    Held(Action),
    Typed(Key),
    /// A line of a list was clicked.
    Row(usize),
    HoverRow(usize),
    /// A tile of the map was clicked.
    Tile(Point),
    HoverTile(Point),
    /// An item in the sidebar was clicked.
    Item(Slot),
    /// A figure that explains itself when pointed at: its name, and what it means.
    Topic(&'static str, &'static str),
    /// A click that lands on something with no use for it.
    Absorbed,
}

impl Signal {
    pub fn repeated(self) -> Option<Self> {
        match self {
            Self::Action(action @ (Action::Move(_) | Action::Wait)) => Some(Self::Held(action)),
            Self::Typed(_) => Some(self),
            _ => None,
        }
    }

    pub fn hovered(self) -> Option<Self> {
        match self {
            Self::Row(row) => Some(Self::HoverRow(row)),
            Self::Tile(at) => Some(Self::HoverTile(at)),
            _ => None,
        }
    }
}

pub struct Canvas {
    pub frame: Frame,
    pub layout: Layout,
    pub camera: Camera,
    pointer: Option<Point>,
    under_pointer: Option<Signal>,
}

impl Canvas {
    pub fn new(layout: Layout, camera: Camera) -> Self {
        Self {
            frame: Frame::new(layout.size()),
            layout,
            camera,
            pointer: None,
            under_pointer: None,
        }
    }

    /// What has been drawn so far is only a backdrop, and does not see the pointer.
    pub fn begin_top_screen(&mut self, pointer: Option<Point>) {
        self.pointer = pointer;
    }

    /// Makes a click on `area` send `signal`, and tells whether the pointer is there. Later areas lie on top.
    pub fn hotspot(&mut self, area: Rect, signal: Signal) -> bool {
        let is_pointed_at = self.pointer.is_some_and(|pointer| area.point_in_rect(pointer));
        if is_pointed_at {
            self.under_pointer = Some(signal);
        }
        is_pointed_at
    }

    /// Makes a click on the map send its tile.
    pub fn map_hotspot(&mut self) {
        if let Some(pointer) = self.pointer {
            self.hotspot(self.layout.map, Signal::Tile(self.camera.tile_at(pointer)));
        }
    }

    pub fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    pub fn under_pointer(&self) -> Option<Signal> {
        self.under_pointer
    }
}

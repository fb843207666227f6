//! Where everything goes in a window of a given size.

use crate::map::{Rect, Size};
use crate::picture::GLYPH_SIZE;

const SIDEBAR_WIDTH: i32 = 288;
const LOG_LINES: i32 = 4;
/// The height that a tile is enlarged towards.
const TILE_HEIGHT: i32 = 32;

pub const LINE_HEIGHT: i32 = GLYPH_SIZE.height + 2;
pub const MARGIN: i32 = 12;

/// The surface to draw on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    /// In real pixels.
    pub size: Size,
    /// Real pixels to one pixel of the interface: 2 on a HiDPI screen.
    pub scale: i32,
}

impl Display {
    /// Fits a 1366x768 screen, title bar and all.
    pub const FIRST: Self = Self { size: Size::new(1280, 704), scale: 1 };
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub scale: i32,
    pub window: Rect,
    pub map: Rect,
    pub sidebar: Rect,
    pub log: Rect,
    pub key_bar: Rect,
    /// One map tile, in real pixels.
    pub tile: Size,
}

impl Layout {
    /// `zoom` is the whole steps of enlargement that the player has added or taken away.
    pub fn new(Display { size, scale }: Display, tile: Size, zoom: i32) -> Self {
        // A large window gets a larger interface, and a small one must still hold every screen.
        let scale =
            scale.max(size.height / 700).min(size.width / 900).min(size.height / 600).max(1);
        let window = size.bounds();
        let sidebar = Rect { x1: window.x2 - SIDEBAR_WIDTH * scale, ..window };
        let key_bar = Rect { y1: window.y2 - (LINE_HEIGHT + 8) * scale, ..window };
        let log = Rect {
            x2: sidebar.x1,
            y1: key_bar.y1 - (LOG_LINES * LINE_HEIGHT + 8) * scale,
            y2: key_bar.y1,
            ..window
        };
        let zoom = ((TILE_HEIGHT * scale + tile.height / 2) / tile.height + zoom * scale).max(1);
        Self {
            scale,
            window,
            map: Rect { x2: sidebar.x1, y2: log.y1, ..window },
            sidebar: Rect { y2: key_bar.y1, ..sidebar },
            log,
            key_bar,
            tile: Size::new(tile.width * zoom, tile.height * zoom),
        }
    }

    pub fn size(&self) -> Size {
        Size::new(self.window.width(), self.window.height())
    }
}

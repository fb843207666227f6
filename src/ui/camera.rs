//! From tiles to pixels, and back.

use super::animation::PLAYER;
use super::layout::Layout;
use super::session::Session;
use crate::map::{Point, Rect, RectExt};

/// Where the map's tiles fall in the window.
#[derive(Clone, Copy)]
pub struct Camera {
    /// The pixel of the map's top left corner.
    origin: Point,
    tile: Point,
}

impl Camera {
    /// Follows the player, and gives way only as far as it must to keep `focus` in view.
    pub fn new(layout: &Layout, session: &Session, focus: Option<Point>) -> Self {
        let (at, tile) = (session.view().at, Point::new(layout.tile.width, layout.tile.height));
        let mut camera = Self { origin: layout.map.center() - tile / 2 - at * tile, tile };
        camera.origin -= camera.pixels(session.animator.lag(PLAYER, at));
        if let Some(focus) = focus.map(|focus| camera.area(focus).center()) {
            camera.origin += layout.map.grown(-tile.x.max(tile.y) / 2).nearest_to(focus) - focus;
        }
        camera
    }

    pub fn area(&self, at: Point) -> Rect {
        let corner = self.origin + at * self.tile;
        Rect::with_size(corner.x, corner.y, self.tile.x, self.tile.y)
    }

    pub fn tile_at(&self, pixel: Point) -> Point {
        let offset = pixel - self.origin;
        Point::new(offset.x.div_euclid(self.tile.x), offset.y.div_euclid(self.tile.y))
    }

    fn pixels(&self, (across, down): (f32, f32)) -> Point {
        Point::new((across * self.tile.x as f32) as i32, (down * self.tile.y as f32) as i32)
    }

    pub fn shifted(&self, at: Point, by: (f32, f32)) -> Rect {
        let (area, by) = (self.area(at), self.pixels(by));
        Rect::with_size(area.x1 + by.x, area.y1 + by.y, area.width(), area.height())
    }
}

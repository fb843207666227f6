//! What the steps of the pipeline know about the level that they are working on.

use crate::content::{ArchitectKind, Content, Mode, Roll, Style};
use crate::map::{Size, TileType};

pub struct Site {
    pub content: &'static Content,
    pub mode: &'static Mode,
    pub architect: ArchitectKind,
    pub style: &'static Style,
    pub size: Size,
    pub depth: u32,
}

impl Site {
    pub fn is_last(&self) -> bool {
        self.depth >= self.mode.last_depth()
    }

    pub fn is_within(&self, depths: Roll) -> bool {
        depths.contains(self.depth as i32)
    }

    /// A count for the mode's own size, scaled to this level's area.
    pub fn scaled(&self, count: u8) -> i32 {
        let usual_area = self.mode.size.area();
        (i32::from(count) * self.size.area() + usual_area / 2) / usual_area
    }

    /// What to lay where content asks for `tile`. The last level has nothing to fall to, so its chasms flood.
    pub fn allowed(&self, tile: TileType) -> TileType {
        if tile == TileType::Chasm && self.is_last() { TileType::Water } else { tile }
    }
}

//! Something about the player's files that they must not miss.

use crate::map::Rect;
use crate::picture::palette;
use crate::ui::canvas::Canvas;
use crate::ui::layout::LINE_HEIGHT;
use crate::ui::pen::Pen;

/// It lies over the top of the map and takes no input, so no key is ever lost to it.
pub fn draw(notices: &[String], canvas: &mut Canvas) {
    if notices.is_empty() {
        return;
    }
    let columns = Pen::new(canvas, canvas.layout.map).columns().saturating_sub(4).max(1);
    let lines: Vec<_> =
        notices.iter().flat_map(|notice| textwrap::wrap(notice, columns)).take(8).collect();
    let area = Rect {
        y2: (lines.len() as i32 * LINE_HEIGHT + 8) * canvas.layout.scale,
        ..canvas.layout.map
    };
    let mut pen = Pen::panel(canvas, area, 4);
    lines.iter().for_each(|line| pen.line(line, palette::BAD));
}

//! Writing lines of text, bars and boxes down an area of the frame.

use super::layout::{LINE_HEIGHT, Layout, MARGIN};
use super::palette;
use crate::content::Colour;
use crate::map::{Point, Rect, RectExt};
use crate::picture::{Frame, GLYPH_SIZE};

/// Writes from the top left of an area. Text that would leave the area is cut off.
pub struct Pen<'a> {
    pub frame: &'a mut Frame,
    pub scale: i32,
    area: Rect,
    at: Point,
}

impl<'a> Pen<'a> {
    pub fn new(frame: &'a mut Frame, area: Rect, scale: i32) -> Self {
        Self { frame, scale, area, at: area.top_left() }
    }

    /// Fills `area` as a panel, and writes inside it. `padding` is above and below the text.
    pub fn panel(frame: &'a mut Frame, area: Rect, padding: i32, scale: i32) -> Self {
        frame.fill(area.grown(scale), palette::EDGE);
        frame.fill(area, palette::PANEL);
        let (across, down) = (MARGIN * scale, padding * scale);
        Self::new(
            frame,
            Rect {
                x1: area.x1 + across,
                x2: area.x2 - across,
                y1: area.y1 + down,
                y2: area.y2 - down,
            },
            scale,
        )
    }

    /// Dims the window and opens a titled box in the middle of the map, with room for so much text.
    pub fn dialog(
        frame: &'a mut Frame,
        layout: &Layout,
        title: (&str, Colour),
        columns: i32,
        lines: i32,
    ) -> Self {
        frame.veil(layout.window, Colour::BLACK, 110);
        let width = (columns * GLYPH_SIZE.width + 2 * MARGIN) * layout.scale;
        let height = (lines * LINE_HEIGHT + LINE_HEIGHT * 5 / 2 + 2 * MARGIN) * layout.scale;
        let corner = layout.map.center() - Point::new(width, height) / 2;
        let area = Rect::with_size(corner.x.max(0), corner.y.max(0), width, height);
        let mut pen = Self::panel(frame, area, MARGIN, layout.scale);
        pen.frame.text(pen.at, 2 * pen.scale, title.0, title.1);
        pen.skip(LINE_HEIGHT * 5 / 2);
        pen
    }

    /// How many characters are left on this line.
    pub fn columns(&self) -> usize {
        ((self.area.x2 - self.at.x) / (GLYPH_SIZE.width * self.scale)).max(0) as usize
    }

    /// How many lines are left, this one included.
    pub fn lines(&self) -> usize {
        ((self.area.y2 - self.at.y) / (LINE_HEIGHT * self.scale)).max(0) as usize
    }

    pub fn write(&mut self, text: &str, colour: Colour) -> &mut Self {
        let text: String = text.chars().take(self.columns()).collect();
        let width = text.chars().count() as i32 * GLYPH_SIZE.width * self.scale;
        if self.lines() > 0 {
            self.frame.text(self.at + Point::new(0, self.scale), self.scale, text, colour);
        }
        self.at.x += width;
        self
    }

    /// Writes against the right edge.
    pub fn write_right(&mut self, text: &str, colour: Colour) -> &mut Self {
        self.at.x = self
            .at
            .x
            .max(self.area.x2 - text.chars().count() as i32 * GLYPH_SIZE.width * self.scale);
        self.write(text, colour)
    }

    pub fn line(&mut self, text: &str, colour: Colour) {
        self.write(text, colour).end_line();
    }

    pub fn paragraph(&mut self, text: &str, colour: Colour) {
        textwrap::wrap(text, self.columns().max(1)).iter().for_each(|line| self.line(line, colour));
    }

    pub fn end_line(&mut self) {
        self.skip(LINE_HEIGHT);
    }

    /// Moves down by some interface pixels, and back to the left edge.
    pub fn skip(&mut self, pixels: i32) {
        self.at = Point::new(self.area.x1, self.at.y + pixels * self.scale);
    }

    /// Takes the full width of the next few interface pixels down.
    pub fn strip(&mut self, height: i32) -> Rect {
        let top = self.at.y;
        self.skip(height);
        Rect { y1: top, y2: self.at.y, ..self.area }
    }

    /// A line with a bar behind it, filled to `value` out of `max`.
    pub fn bar(&mut self, label: &str, value: i32, max: i32, colour: Colour) {
        let area = self.strip(LINE_HEIGHT);
        fill_bar(self.frame, area, value, max, colour);
        Pen::new(self.frame, area, self.scale)
            .write(&format!(" {label}"), palette::TEXT)
            .write_right(&format!("{value}/{max} "), palette::TEXT);
    }
}

pub fn fill_bar(frame: &mut Frame, area: Rect, value: i32, max: i32, colour: Colour) {
    frame.fill(area, palette::WELL);
    frame.fill(
        Rect { x2: area.x1 + area.width() * value.clamp(0, max) / max.max(1), ..area },
        colour,
    );
}

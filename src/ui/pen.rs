//! Writing text, bars and buttons down an area of the canvas.

use super::canvas::{Canvas, Signal};
use super::layout::{LINE_HEIGHT, MARGIN};
use crate::config::{Action, KeyMap};
use crate::content::Colour;
use crate::map::{Point, Rect, RectExt, Size};
use crate::picture::palette;
use crate::picture::{Frame, GLYPH_SIZE, Lighting, Stamp};

pub const ICON: i32 = 32;

/// Writes from the top left of an area. Text that would leave the area is cut off.
pub struct Pen<'a> {
    pub canvas: &'a mut Canvas,
    scale: i32,
    area: Rect,
    at: Point,
}

impl<'a> Pen<'a> {
    pub fn new(canvas: &'a mut Canvas, area: Rect) -> Self {
        Self { scale: canvas.layout.scale, canvas, area, at: area.top_left() }
    }

    /// Fills `area` as a panel, and writes inside it. `padding` is above and below the text.
    pub fn panel(canvas: &'a mut Canvas, area: Rect, padding: i32) -> Self {
        let scale = canvas.layout.scale;
        canvas.frame.fill(area.grown(scale), palette::EDGE);
        canvas.frame.fill(area, palette::PANEL);
        canvas.hotspot(area, Signal::Absorbed);
        let (across, down) = (MARGIN * scale, padding * scale);
        Self::new(
            canvas,
            Rect {
                x1: area.x1 + across,
                x2: area.x2 - across,
                y1: area.y1 + down,
                y2: area.y2 - down,
            },
        )
    }

    /// The size, in real pixels, of a panel with room for so much text.
    pub fn panel_size(canvas: &Canvas, columns: usize, lines: usize) -> Size {
        let (width, height) = (columns as i32 * GLYPH_SIZE.width, lines as i32 * LINE_HEIGHT);
        Size::new(
            (width + 2 * MARGIN) * canvas.layout.scale,
            (height + 2 * MARGIN) * canvas.layout.scale,
        )
    }

    /// Dims the window and opens a titled box over the map, with room for so much text.
    pub fn dialog(canvas: &'a mut Canvas, title: &str, columns: usize, lines: usize) -> Self {
        let (window, Size { width, height }) =
            (canvas.layout.window, Self::panel_size(canvas, columns, lines + 3));
        canvas.frame.veil(window, Colour::BLACK, 120);
        let corner = canvas.layout.map.center() - Point::new(width, height) / 2;
        let area = Rect::with_size(corner.x.max(1), corner.y.max(1), width, height);
        let mut pen = Self::panel(canvas, Rect { x2: area.x2.min(window.x2), ..area }, MARGIN);
        pen.heading(title, palette::GOLD);
        pen
    }

    /// Large letters, and a gap: three lines in all.
    pub fn heading(&mut self, title: &str, colour: Colour) {
        self.canvas.frame.text(self.at, 2 * self.scale, title, colour);
        self.skip(3 * LINE_HEIGHT);
    }

    /// How many characters are left on this line.
    pub fn columns(&self) -> usize {
        ((self.area.x2 - self.at.x) / (GLYPH_SIZE.width * self.scale)).max(0) as usize
    }

    /// How many lines are left, this one included.
    pub fn lines(&self) -> usize {
        ((self.area.y2 - self.at.y) / (LINE_HEIGHT * self.scale)).max(0) as usize
    }

    fn width_of(&self, text: &str) -> i32 {
        text.chars().count() as i32 * GLYPH_SIZE.width * self.scale
    }

    pub fn write(&mut self, text: &str, colour: Colour) -> &mut Self {
        let text: String = text.chars().take(self.columns()).collect();
        let width = self.width_of(&text);
        if self.lines() > 0 {
            self.canvas.frame.text(self.at + Point::new(0, self.scale), self.scale, text, colour);
        }
        self.at.x += width;
        self
    }

    /// Writes against the right edge.
    pub fn write_right(&mut self, text: &str, colour: Colour) -> &mut Self {
        self.at.x = self.at.x.max(self.area.x2 - self.width_of(text));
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

    /// Moves down to the last line, where a dialog keeps its buttons.
    pub fn skip_to_last_line(&mut self) {
        for _ in 1..self.lines() {
            self.end_line();
        }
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

    /// Takes a strip two lines high, puts an icon at its left, and gives a pen for the rest of it.
    pub fn beside_icon(&mut self, icon: Stamp, signal: Signal) -> Pen<'_> {
        let (row, scale) = (self.strip(2 * LINE_HEIGHT + 4), self.scale);
        self.light_up(row, signal);
        self.canvas.frame.stamp(
            Rect::with_size(row.x1, row.y1 + 2 * scale, ICON * scale, ICON * scale),
            icon,
            Lighting::FULL,
        );
        Pen::new(
            self.canvas,
            Rect { x1: row.x1 + (ICON + 8) * scale, y1: row.y1 + 2 * scale, ..row },
        )
    }

    /// A line with a bar behind it, filled to `value` out of `max`.
    pub fn bar(&mut self, label: &str, figure: &str, value: i32, max: i32, colour: Colour) {
        let area = self.strip(LINE_HEIGHT);
        fill_bar(&mut self.canvas.frame, area, value, max, colour);
        Pen::new(self.canvas, area)
            .write(&format!(" {label}"), Colour::WHITE)
            .write_right(&format!("{figure} "), Colour::WHITE);
    }

    /// An action's key and what it does, which can be clicked. One that does not fit is left out.
    pub fn button(&mut self, keys: &KeyMap, action: Action, label: &str) -> &mut Self {
        let key = keys.label(action);
        let area = Rect::with_size(
            self.at.x,
            self.at.y,
            self.width_of(&format!("{key} {label}")),
            LINE_HEIGHT * self.scale,
        );
        if area.x2 <= self.area.x2 {
            self.light_up(area.grown(3 * self.scale), Signal::Action(action));
            self.write(&key, palette::GOLD).write(&format!(" {label}  "), palette::TEXT);
        }
        self
    }

    /// Begins a line of a list, which can be clicked.
    pub fn row(&mut self, index: usize, is_selected: bool) -> &mut Self {
        let area = Rect { y1: self.at.y, y2: self.at.y + LINE_HEIGHT * self.scale, ..self.area };
        self.canvas.hotspot(area, Signal::Row(index));
        if is_selected {
            self.canvas.frame.fill(area, palette::SELECTED);
        }
        self.write(if is_selected { "► " } else { "  " }, palette::GOLD)
    }

    /// Makes the next few lines send `topic` when they are pointed at.
    pub fn explain(&mut self, lines: i32, topic: Signal) {
        self.canvas.hotspot(
            Rect { y1: self.at.y, y2: self.at.y + lines * LINE_HEIGHT * self.scale, ..self.area },
            topic,
        );
    }

    /// An icon as high as a line.
    pub fn small_icon(&mut self, icon: Stamp) -> &mut Self {
        let side = GLYPH_SIZE.height * self.scale;
        self.canvas.frame.stamp(
            Rect::with_size(self.at.x, self.at.y + self.scale, side, side),
            icon,
            Lighting::FULL,
        );
        self.at.x += side * 3 / 2;
        self
    }

    pub fn light_up(&mut self, area: Rect, signal: Signal) {
        if self.canvas.hotspot(area, signal) && signal != Signal::Absorbed {
            self.canvas.frame.fill(area, palette::SELECTED);
        }
    }
}

pub fn fill_bar(frame: &mut Frame, area: Rect, value: i32, max: i32, colour: Colour) {
    frame.fill(area, palette::WELL);
    frame.fill(
        Rect { x2: area.x1 + area.width() * value.clamp(0, max) / max.max(1), ..area },
        colour,
    );
}

//! A level as a picture made of characters.

use anstyle::{Reset, RgbColor, Style};

use super::drawing::ground_stamps;
use super::markers::{Figure, markers};
use crate::content::Colour;
use crate::map::{Grid, Point};
use crate::map_builder::Level;
use crate::picture::BACKGROUND;

/// One line for each row, with monsters, items, the start and the goal drawn over the terrain.
pub fn to_text(level: &Level) -> String {
    let mut text = String::new();
    for (tiles, figures) in level.map.rows().zip(figures(level).rows()) {
        let cells = tiles.iter().zip(figures);
        text.extend(
            cells.map(|(tile, figure)| figure.as_ref().map_or(tile.symbol(), |it| it.symbol)),
        );
        text.push('\n');
    }
    text
}

/// The characters of [`to_text`], with escape codes for the colours of the `ascii` tileset.
pub fn to_coloured_text(level: &Level) -> String {
    let (figures, mut text) = (figures(level), String::new());
    for (y, line) in (0..).zip(to_text(level).lines()) {
        let mut current = Style::new();
        for (x, symbol) in (0..).zip(line.chars()) {
            let at = Point { x, y };
            let style = style_at(at, level, figures[at].as_deref());
            if style != current {
                text += &style.to_string();
                current = style;
            }
            text.push(symbol);
        }
        text += &format!("{Reset}\n");
    }
    text
}

/// Boxed, because nearly every tile has none.
fn figures(level: &Level) -> Grid<Option<Box<Figure>>> {
    let mut figures = Grid::new(level.map.size(), None);
    for marker in markers(level) {
        figures[marker.at] = marker.figure.map(Box::new);
    }
    figures
}

fn style_at(at: Point, level: &Level, figure: Option<&Figure>) -> Style {
    let mut stamps = ground_stamps(&level.map, level.architect, at);
    stamps.extend(figure.map(|figure| figure.stamp));
    let ink = stamps.iter().rev().find_map(|stamp| stamp.glyph).map(|glyph| glyph.colour);
    let paper = stamps.iter().rev().find_map(|stamp| stamp.backdrop);
    let ansi = |Colour([red, green, blue])| Some(RgbColor(red, green, blue).into());
    Style::new()
        .fg_color(ansi(ink.unwrap_or(Colour::WHITE)))
        .bg_color(ansi(paper.unwrap_or(BACKGROUND)))
}

//! A list of things to draw, back to front, in pixels.

use crate::content::{Colour, Look};
use crate::map::{Point, Rect, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub size: Size,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill {
        area: Rect,
        colour: Colour,
        opacity: u8,
    },
    Stamp {
        area: Rect,
        stamp: Stamp,
        lighting: Lighting,
    },
    /// One line in the interface font, which no tileset changes.
    Text {
        at: Point,
        scale: i32,
        text: String,
        colour: Colour,
    },
}

/// One layer of a tile: a sprite where the tileset has it, and otherwise the backdrop and the glyph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    pub sprite: &'static str,
    /// Picks among the sprite's variants.
    pub variant: u32,
    pub glyph: Option<Glyph>,
    pub backdrop: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    pub character: char,
    pub colour: Colour,
}

impl Stamp {
    /// A sprite that a tileset may go without.
    pub const fn sprite(sprite: &'static str) -> Self {
        Self { sprite, variant: 0, glyph: None, backdrop: None }
    }

    pub const fn or_glyph(self, character: char, colour: Colour) -> Self {
        Self { glyph: Some(Glyph { character, colour }), ..self }
    }

    pub const fn on(self, backdrop: Colour) -> Self {
        Self { backdrop: Some(backdrop), ..self }
    }

    /// For a layer that another will cover: sprites show through each other, but glyphs would tangle.
    pub const fn covered(self) -> Self {
        Self { glyph: None, ..self }
    }
}

impl From<&'static Look> for Stamp {
    fn from(look: &'static Look) -> Self {
        Self::sprite(look.sprite.as_str()).or_glyph(look.glyph, look.colour)
    }
}

/// The light on a stamp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lighting {
    /// What each channel is multiplied by, at the top left, top right, bottom left and bottom right.
    pub corners: [[f32; 3]; 4],
    /// How much of the stamp's own colour is drained away, from 0 to 1.
    pub greying: f32,
}

impl Lighting {
    pub const FULL: Self = Self::even([1.0; 3]);

    pub const fn even(light: [f32; 3]) -> Self {
        Self { corners: [light; 4], greying: 0.0 }
    }
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self { size, shapes: Vec::new() }
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.veil(area, colour, u8::MAX);
    }

    pub fn veil(&mut self, area: Rect, colour: Colour, opacity: u8) {
        self.shapes.push(Shape::Fill { area, colour, opacity });
    }

    pub fn stamp(&mut self, area: Rect, stamp: Stamp, lighting: Lighting) {
        self.shapes.push(Shape::Stamp { area, stamp, lighting });
    }

    pub fn text(&mut self, at: Point, scale: i32, text: impl Into<String>, colour: Colour) {
        self.shapes.push(Shape::Text { at, scale, text: text.into(), colour });
    }

    /// All the frame's text in drawing order, with one space between words.
    pub fn words(&self) -> String {
        let texts = self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, .. } => Some(text.split_whitespace()),
            _ => None,
        });
        texts.flatten().collect::<Vec<_>>().join(" ")
    }

    /// Where each stamp of `sprite` is drawn.
    pub fn places_of(&self, sprite: &str) -> impl Iterator<Item = Rect> {
        self.shapes.iter().filter_map(move |shape| match shape {
            Shape::Stamp { area, stamp, .. } if stamp.sprite == sprite => Some(*area),
            _ => None,
        })
    }
}

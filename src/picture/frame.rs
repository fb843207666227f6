//! A list of things to draw, back to front, in pixels.

use crate::content::{Colour, Look};
use crate::map::{Point, Rect, RectExt, Size, neighbours};

pub const AMULET: Stamp = Stamp::sprite("amulet").or_glyph('♀', Colour::hex(0xffcc3d));
pub const HERO: Stamp = Stamp::sprite("player").or_glyph('@', Colour::WHITE);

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
    /// For a white sprite that takes its colour from what it stands for.
    pub tint: Colour,
    pub is_mirrored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    pub character: char,
    pub colour: Colour,
    /// A badge is drawn small, in the top right corner.
    pub is_badge: bool,
}

impl Stamp {
    /// A sprite that a tileset may go without.
    pub const fn sprite(sprite: &'static str) -> Self {
        Self {
            sprite,
            variant: 0,
            glyph: None,
            backdrop: None,
            tint: Colour::WHITE,
            is_mirrored: false,
        }
    }

    pub const fn or_glyph(self, character: char, colour: Colour) -> Self {
        Self { glyph: Some(Glyph { character, colour, is_badge: false }), ..self }
    }

    pub const fn or_badge(self, character: char, colour: Colour) -> Self {
        Self { glyph: Some(Glyph { character, colour, is_badge: true }), ..self }
    }

    pub const fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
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
    /// What is only remembered is drained of its own colour.
    pub is_memory: bool,
    pub opacity: f32,
}

impl Lighting {
    pub const FULL: Self = Self::even([1.0; 3]);

    pub const fn even(light: [f32; 3]) -> Self {
        Self { corners: [light; 4], is_memory: false, opacity: 1.0 }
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

    /// A line just inside the edge of `area`.
    pub fn outline(&mut self, area: Rect, width: i32, colour: Colour) {
        let inner = area.grown(-width);
        for side in [
            Rect { y2: inner.y1, ..area },
            Rect { y1: inner.y2, ..area },
            Rect { x2: inner.x1, ..area },
            Rect { x1: inner.x2, ..area },
        ] {
            self.fill(side, colour);
        }
    }

    pub fn stamp(&mut self, area: Rect, stamp: Stamp, lighting: Lighting) {
        self.shapes.push(Shape::Stamp { area, stamp, lighting });
    }

    pub fn text(&mut self, at: Point, scale: i32, text: impl Into<String>, colour: Colour) {
        self.shapes.push(Shape::Text { at, scale, text: text.into(), colour });
    }

    /// Text that stays readable over anything.
    pub fn outlined_text(&mut self, at: Point, scale: i32, text: &str, colour: Colour) {
        for offset in neighbours(Point::zero()) {
            self.text(at + offset * scale, scale, text, Colour::BLACK);
        }
        self.text(at, scale, text, colour);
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

//! The distinct tiles of one level, each flattened from its stamps, gathered on a sheet.

use std::collections::HashMap;

use image::{Rgba, RgbaImage, imageops};

use super::limit::{PixelLimit, TooLarge};
use crate::content::Colour;
use crate::map::TileType;
use crate::picture::{Frame, Lighting, Stamp, Tileset, paint};

pub const COLUMNS: usize = 16;

/// All that decides how a stamp looks. Many variant numbers share the same pixels.
type Appearance<'a> = (&'static str, Option<(char, [u8; 3])>, Option<&'a [u8]>);

pub struct TileSheet<'a> {
    tileset: &'a Tileset,
    slots: HashMap<Vec<Appearance<'a>>, usize>,
    tiles: Vec<Tile>,
}

struct Tile {
    stamps: Vec<Stamp>,
    /// `None` for a figure, which has a clear background.
    terrain: Option<TileType>,
}

impl<'a> TileSheet<'a> {
    pub fn new(tileset: &'a Tileset) -> Self {
        Self { tileset, slots: HashMap::new(), tiles: Vec::new() }
    }

    /// The slot of the tile that `stamps` make, which is added if it is new.
    pub fn slot(&mut self, stamps: Vec<Stamp>, terrain: Option<TileType>) -> usize {
        let appearance = |stamp: &Stamp| {
            let glyph = stamp.glyph.map(|glyph| (glyph.character, glyph.colour.0));
            let sprite = self.tileset.sprite(stamp.sprite, stamp.variant);
            (stamp.sprite, glyph, sprite.map(|image| image.as_raw().as_slice()))
        };
        *self.slots.entry(stamps.iter().map(appearance).collect()).or_insert_with(|| {
            self.tiles.push(Tile { stamps, terrain });
            self.tiles.len() - 1
        })
    }

    /// Each slot that holds terrain.
    pub fn terrain(&self) -> impl Iterator<Item = (usize, TileType)> {
        self.tiles.iter().enumerate().filter_map(|(slot, tile)| Some((slot, tile.terrain?)))
    }

    /// With the blank slots that fill out the last row.
    pub fn slot_count(&self) -> usize {
        self.tiles.len().next_multiple_of(COLUMNS)
    }

    pub fn draw(&self) -> Result<RgbaImage, TooLarge> {
        let cell = self.tileset.tile_size();
        let size =
            PixelLimit::STILL.grid(COLUMNS as u64, (self.slot_count() / COLUMNS) as u64, cell)?;
        let mut sheet = RgbaImage::new(size.width as u32, size.height as u32);
        for (slot, Tile { stamps, terrain }) in self.tiles.iter().enumerate() {
            let tile =
                if terrain.is_some() { self.flatten(stamps, None) } else { self.cut_out(stamps) };
            let (x, y) =
                ((slot % COLUMNS) as i32 * cell.width, (slot / COLUMNS) as i32 * cell.height);
            imageops::replace(&mut sheet, &tile, x.into(), y.into());
        }
        Ok(sheet)
    }

    fn flatten(&self, stamps: &[Stamp], paper: Option<Colour>) -> RgbaImage {
        let mut frame = Frame::new(self.tileset.tile_size());
        let area = frame.size.bounds();
        if let Some(paper) = paper {
            frame.fill(area, paper);
        }
        for &stamp in stamps {
            frame.stamp(area, stamp, Lighting::FULL);
        }
        paint(&frame, self.tileset)
    }

    /// The painter's pictures are opaque, but a pixel is as clear as it differs on black and on white.
    fn cut_out(&self, stamps: &[Stamp]) -> RgbaImage {
        let [on_black, on_white] =
            [Colour::BLACK, Colour::WHITE].map(|paper| self.flatten(stamps, Some(paper)));
        RgbaImage::from_fn(on_black.width(), on_black.height(), |x, y| {
            let Rgba([red, green, blue, _]) = on_black[(x, y)];
            let alpha = u8::MAX - on_white[(x, y)][0].saturating_sub(red);
            let restore = |channel| (f32::from(channel) * 255.0 / f32::from(alpha.max(1))) as u8;
            Rgba([restore(red), restore(green), restore(blue), alpha])
        })
    }
}

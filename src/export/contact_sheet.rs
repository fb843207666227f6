//! Many levels in one picture, each under its seed and its architect.

use image::{Rgba, RgbaImage, imageops};

use super::drawing::{Artist, CAPTION_HEIGHT};
use super::limit::{PixelLimit, TooLarge};
use crate::content::Colour;
use crate::map::Size;
use crate::map_builder::Level;
use crate::picture::{BACKGROUND, GLYPH_SIZE, Tileset};
use crate::rng::Seed;

/// Levels are shrunk by the first of these that brings the sheet down to a comfortable width.
const SHRINKS: [i32; 3] = [1, 2, 4];
const COMFORTABLE_WIDTH: u64 = 4096;
/// Room for a batch's seed and the longest architect's name.
const NARROWEST_CELL: i32 = 28 * GLYPH_SIZE.width;
const GUTTER: i32 = 8;

pub struct ContactSheet<'a> {
    artist: Artist<'a>,
    thumbnail: Size,
    cell: Size,
    columns: u64,
    added: u64,
    picture: RgbaImage,
}

impl<'a> ContactSheet<'a> {
    /// A blank sheet, about as wide as it is high, with room for `count` levels of size `map`.
    pub fn new(count: u64, map: Size, tileset: &'a Tileset) -> Result<Self, TooLarge> {
        let artist = Artist::new(map, tileset)?;
        let full = artist.picture_size();
        let columns = (count as f64 * f64::from(full.height) / f64::from(full.width)).sqrt();
        let columns = (columns.round() as u64).clamp(1, count.max(1));
        let shrunk = |by: i32| Size::new((full.width / by).max(1), (full.height / by).max(1));
        let [thumbnails @ .., smallest] = SHRINKS.map(shrunk);
        let rows = count.div_ceil(columns);
        let is_comfortable = |size: &Size| {
            columns.saturating_mul(size.width as u64) <= COMFORTABLE_WIDTH
                && PixelLimit::STILL.grid(columns, rows, cell_around(*size)).is_ok()
        };
        let thumbnail = thumbnails.into_iter().find(is_comfortable).unwrap_or(smallest);
        let cell = cell_around(thumbnail);
        let Size { width, height } = PixelLimit::STILL.grid(columns, rows, cell)?;
        let Colour([red, green, blue]) = BACKGROUND;
        let picture =
            RgbaImage::from_pixel(width as u32, height as u32, Rgba([red, green, blue, u8::MAX]));
        Ok(Self { artist, thumbnail, cell, columns, added: 0, picture })
    }

    /// Draws a level in the next cell, in reading order.
    pub fn add(&mut self, level: &Level, seed: &Seed) {
        let x =
            (self.added % self.columns) as i64 * i64::from(self.cell.width) + i64::from(GUTTER / 2);
        let y = (self.added / self.columns) as i64 * i64::from(self.cell.height);
        let caption =
            self.artist.caption(self.cell.width - GUTTER, seed.text(), level.architect.into());
        let Size { width, height } = self.thumbnail;
        let thumbnail = imageops::thumbnail(&self.artist.draw(level), width as u32, height as u32);
        imageops::replace(&mut self.picture, &caption, x, y);
        imageops::replace(&mut self.picture, &thumbnail, x, y + i64::from(CAPTION_HEIGHT));
        self.added += 1;
    }

    pub fn into_picture(self) -> RgbaImage {
        self.picture
    }
}

fn cell_around(thumbnail: Size) -> Size {
    Size::new(
        thumbnail.width.max(NARROWEST_CELL) + GUTTER,
        CAPTION_HEIGHT + thumbnail.height + GUTTER,
    )
}

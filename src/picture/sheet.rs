//! Images cut into equal tiles, and the built-in font.

use std::io::Cursor;
use std::sync::LazyLock;

use bracket_embedding::prelude::EMBED;
use codepage_437::CP437_WINGDINGS;
use image::{RgbaImage, imageops, io};

use crate::files::{FileError, LoadedFile};
use crate::map::Size;

/// One character of the interface font, in pixels.
pub const GLYPH_SIZE: Size = Size::new(8, 16);
/// The longest side that a sheet may have, in pixels.
pub const MAX_SIDE: u32 = 2048;

/// bracket-lib's VGA font, in code page 437 order, as white on nothing.
static FONT: LazyLock<Vec<RgbaImage>> = LazyLock::new(|| {
    let bytes = EMBED
        .lock()
        .get_resource("resources/vga8x16.png".into())
        .expect("bracket-lib embeds this font");
    let mut image =
        image::load_from_memory(bytes).expect("the embedded font is a PNG").into_rgba8();
    image.pixels_mut().for_each(|pixel| {
        pixel.0 = [255, 255, 255, if pixel[0].min(pixel[3]) > 127 { 255 } else { 0 }]
    });
    cut(&image, GLYPH_SIZE)
});

pub fn font_glyph(character: char) -> &'static RgbaImage {
    &FONT[slot_of(character)]
}

/// A character's place in code page 437.
fn slot_of(character: char) -> usize {
    CP437_WINGDINGS.encode(character).unwrap_or(b'?').into()
}

pub fn is_blank(tile: &RgbaImage) -> bool {
    tile.pixels().all(|pixel| pixel[3] == 0)
}

pub fn decode(file: &LoadedFile) -> Result<RgbaImage, FileError> {
    let read = || {
        let mut reader = io::Reader::new(Cursor::new(&file.bytes)).with_guessed_format()?;
        let mut limits = io::Limits::default();
        (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
        reader.limits(limits);
        reader.decode()
    };
    read().map(image::DynamicImage::into_rgba8).map_err(|error| match error {
        image::ImageError::Limits(_) => {
            FileError::new(&file.path, format!("is over the limit of {MAX_SIDE}x{MAX_SIDE} pixels"))
        }
        error => {
            FileError::new(&file.path, format!("is cut off, damaged or not an image: {error}"))
        }
    })
}

/// The whole tiles of `image`, in reading order.
pub fn cut(image: &RgbaImage, tile: Size) -> Vec<RgbaImage> {
    let (width, height) = (tile.width as u32, tile.height as u32);
    let (columns, rows) = (image.width() / width, image.height() / height);
    let tile_at = |index| {
        imageops::crop_imm(image, index % columns * width, index / columns * height, width, height)
    };
    (0..columns * rows).map(|index| tile_at(index).to_image()).collect()
}

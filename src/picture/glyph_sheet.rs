//! A player's own sheet of 256 characters. Only its ASCII is used, because sheets agree on no more.

use image::{Rgba, RgbaImage};

use super::sheet::cut;
use crate::map::Size;

const GRID: u32 = 16;
/// A pixel whose channels differ by more than this is coloured, and not a shade of grey.
const GREY_TOLERANCE: u8 = 40;
/// A pixel with no channel above this is as good as black.
const BLACK_TOLERANCE: u8 = 8;

pub struct GlyphSheet {
    pub tile_size: Size,
    /// Each tile that is not blank, and whether it is grey.
    tiles: Vec<Option<(RgbaImage, bool)>>,
}

impl GlyphSheet {
    pub fn new(mut image: RgbaImage) -> Result<Self, String> {
        let (width, height) = image.dimensions();
        if width >= 2 * height {
            return Err(format!(
                "at {width}x{height} pixels it looks like libtcod's old 32x8 layout; it must be a 16x16 grid in CP437 order"
            ));
        }
        if width % GRID != 0 || height % GRID != 0 || width == 0 {
            return Err(format!(
                "is ragged: {width}x{height} pixels do not divide into a 16x16 grid"
            ));
        }
        clear_background(&mut image);
        let tile_size = Size::new((width / GRID) as i32, (height / GRID) as i32);
        Ok(Self { tile_size, tiles: cut(&image, tile_size).into_iter().map(classify).collect() })
    }

    pub fn get(&self, character: char) -> Option<(&RgbaImage, bool)> {
        let slot = in_ascii(character)? as usize;
        self.tiles[slot].as_ref().map(|(tile, is_grey)| (tile, *is_grey))
    }
}

/// The character itself, or the ASCII that stands in for one of the game's own symbols.
fn in_ascii(character: char) -> Option<char> {
    Some(match character {
        '·' => '.',
        '≈' => '~',
        '☼' => '&',
        '♠' => '"',
        '≡' => '#',
        '∩' => '<',
        '○' => '=',
        '░' => '%',
        '♀' | '•' => '*',
        '!'..='~' => character,
        _ => return None,
    })
}

/// The tile and whether it is grey, unless it shows nothing but black.
fn classify(mut tile: RgbaImage) -> Option<(RgbaImage, bool)> {
    let is_grey = tile.pixels().all(|pixel| pixel[3] == 0 || is_grey(pixel));
    let is_blank = tile.pixels().all(|pixel| as_ink(pixel)[3] <= BLACK_TOLERANCE);
    // Its dark parts would hide the backdrop, and a dark colour would make a solid square of it.
    if is_grey {
        tile.pixels_mut().for_each(|pixel| *pixel = as_ink(pixel));
    }
    (!is_blank).then_some((tile, is_grey))
}

fn brightest(pixel: &Rgba<u8>) -> u8 {
    pixel[0].max(pixel[1]).max(pixel[2])
}

/// White, and as clear as the pixel is dark or clear.
fn as_ink(pixel: &Rgba<u8>) -> Rgba<u8> {
    let strength = u16::from(brightest(pixel)) * u16::from(pixel[3]) / 255;
    Rgba([u8::MAX, u8::MAX, u8::MAX, strength as u8])
}

fn is_grey(pixel: &Rgba<u8>) -> bool {
    brightest(pixel) - pixel[0].min(pixel[1]).min(pixel[2]) <= GREY_TOLERANCE
}

/// Magenta is background. So is black, on a sheet with neither magenta nor alpha.
fn clear_background(image: &mut RgbaImage) {
    // Sixteen-bit files cannot hold a pure magenta.
    let is_magenta = |pixel: &&mut Rgba<u8>| pixel[0] >= 248 && pixel[1] < 8 && pixel[2] >= 248;
    image.pixels_mut().filter(is_magenta).for_each(|pixel| pixel[3] = 0);
    if image.pixels().all(|pixel| pixel[3] == u8::MAX) {
        for pixel in image.pixels_mut().filter(|pixel| is_grey(pixel)) {
            *pixel = as_ink(pixel);
        }
    }
}

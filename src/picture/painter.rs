//! Turns a frame into pixels. Images are only ever enlarged by whole numbers, so they stay crisp.

use image::RgbaImage;

use super::frame::{Frame, Lighting, Shape, Stamp};
use super::sheet::{GLYPH_SIZE, font_glyph};
use super::tileset::Tileset;
use super::tileset_file::Shading;
use crate::content::Colour;
use crate::map::{Rect, RectExt, Size};

pub const BACKGROUND: Colour = Colour::hex(0x0b0a10);

const MEMORY_GREYING: f32 = 0.65;
const FLAT_MEMORY: f32 = 0.55;

pub fn paint(frame: &Frame, tileset: &Tileset) -> RgbaImage {
    let mut raster =
        Raster { size: frame.size, pixels: vec![opaque(BACKGROUND); frame.size.area() as usize] };
    for shape in &frame.shapes {
        match shape {
            Shape::Fill { area, colour: Colour([red, green, blue]), opacity } => {
                raster.fill(*area, [*red, *green, *blue, *opacity]);
            }
            Shape::Stamp { area, stamp, lighting } => {
                raster.stamp(*area, stamp, *lighting, tileset)
            }
            Shape::Text { at, scale, text, colour } => {
                let (width, height) = (GLYPH_SIZE.width * scale, GLYPH_SIZE.height * scale);
                for (column, character) in (0..).zip(text.chars()) {
                    let area = Rect::with_size(at.x + column * width, at.y, width, height);
                    raster.draw(
                        area,
                        font_glyph(character),
                        tinted(Lighting::FULL, *colour),
                        false,
                    );
                }
            }
        }
    }
    let Size { width, height } = frame.size;
    RgbaImage::from_raw(width as u32, height as u32, raster.pixels.into_flattened())
        .expect("there is a pixel for each place")
}

struct Raster {
    size: Size,
    pixels: Vec<[u8; 4]>,
}

impl Raster {
    fn stamp(&mut self, area: Rect, stamp: &Stamp, mut lighting: Lighting, tileset: &Tileset) {
        if tileset.shading() == Shading::Flat {
            let light = if lighting.is_memory { FLAT_MEMORY } else { 1.0 };
            lighting = Lighting { opacity: lighting.opacity, ..Lighting::even([light; 3]) };
        }
        if let Some(sprite) = tileset.sprite(stamp.sprite, stamp.variant) {
            return self.draw(area, sprite, tinted(lighting, stamp.tint), stamp.is_mirrored);
        }
        if let Some(backdrop) = stamp.backdrop {
            let corners = tinted(lighting, backdrop).corners;
            let middle =
                mix(mix(corners[0], corners[1], 0.5), mix(corners[2], corners[3], 0.5), 0.5);
            self.fill(area, lit([u8::MAX; 4], middle, &lighting));
        }
        match stamp.glyph {
            Some(glyph) if glyph.is_badge => {
                let corner = Rect {
                    x1: area.x2 - area.width() / 4,
                    y2: area.y1 + area.height() / 2,
                    ..area
                };
                self.draw(
                    corner,
                    font_glyph(glyph.character),
                    tinted(lighting, glyph.colour),
                    false,
                );
            }
            Some(glyph) => {
                let (image, takes_colour) = tileset.glyph(glyph.character);
                self.draw(
                    area,
                    image,
                    if takes_colour { tinted(lighting, glyph.colour) } else { lighting },
                    false,
                );
            }
            None => {}
        }
    }

    /// Draws `image` in the middle of `area`, as large as fits. One that is too large loses rows and columns.
    fn draw(&mut self, area: Rect, image: &RgbaImage, lighting: Lighting, is_mirrored: bool) {
        let stride = image
            .width()
            .div_ceil(area.width().max(GLYPH_SIZE.width) as u32)
            .max(image.height().div_ceil(area.height().max(GLYPH_SIZE.height) as u32));
        let (width, height) =
            (image.width().div_ceil(stride) as i32, image.height().div_ceil(stride) as i32);
        let scale = (area.width() / width).min(area.height() / height).max(1);
        let left = area.x1 + (area.width() - width * scale) / 2;
        let top = area.y1 + (area.height() - height * scale) / 2;
        let [top_left, top_right, bottom_left, bottom_right] = lighting.corners;
        for (y, row) in (0..).zip(image.rows().step_by(stride as usize)) {
            let down = (y as f32 + 0.5) / height as f32;
            let (at_left, at_right) =
                (mix(top_left, bottom_left, down), mix(top_right, bottom_right, down));
            for (x, pixel) in
                (0..).zip(row.step_by(stride as usize)).filter(|(_, pixel)| pixel[3] > 0)
            {
                let x = if is_mirrored { width - 1 - x } else { x };
                let light = mix(at_left, at_right, (x as f32 + 0.5) / width as f32);
                let (x1, y1) = (left + x * scale, top + y * scale);
                self.fill(
                    Rect { x1, y1, x2: x1 + scale, y2: y1 + scale },
                    lit(pixel.0, light, &lighting),
                );
            }
        }
    }

    fn fill(&mut self, area: Rect, colour: [u8; 4]) {
        let area = area.clipped_to(self.size.bounds());
        for y in area.y1..area.y2 {
            let first = (y * self.size.width + area.x1) as usize;
            let span = &mut self.pixels[first..first + area.width() as usize];
            match colour[3] {
                u8::MAX => span.fill(colour),
                _ => span.iter_mut().for_each(|pixel| blend(pixel, colour)),
            }
        }
    }
}

fn opaque(Colour([red, green, blue]): Colour) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}

/// The lighting that makes white look as `colour` would under `lighting`.
fn tinted(lighting: Lighting, colour: Colour) -> Lighting {
    let tint = recalled(colour.0.map(|channel| f32::from(channel) / 255.0), &lighting);
    let corners =
        lighting.corners.map(|light| std::array::from_fn(|channel| light[channel] * tint[channel]));
    Lighting { corners, ..lighting }
}

fn lit([red, green, blue, alpha]: [u8; 4], light: [f32; 3], lighting: &Lighting) -> [u8; 4] {
    let [red, green, blue] = recalled([red, green, blue].map(f32::from), lighting);
    [red * light[0], green * light[1], blue * light[2], f32::from(alpha) * lighting.opacity]
        .map(|channel| channel as u8)
}

fn recalled(colour: [f32; 3], lighting: &Lighting) -> [f32; 3] {
    let grey = 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
    if lighting.is_memory { mix(colour, [grey; 3], MEMORY_GREYING) } else { colour }
}

fn mix(from: [f32; 3], to: [f32; 3], share: f32) -> [f32; 3] {
    std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

fn blend(pixel: &mut [u8; 4], over: [u8; 4]) {
    let alpha = u16::from(over[3]);
    for channel in 0..3 {
        pixel[channel] = ((u16::from(over[channel]) * alpha
            + u16::from(pixel[channel]) * (255 - alpha))
            / 255) as u8;
    }
}

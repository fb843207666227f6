//! A whole level as a picture, fully lit, at one tile for each cell.

use image::RgbaImage;
use rayon::prelude::{IndexedParallelIterator, ParallelIterator, ParallelSliceMut};

use super::limit::{PixelLimit, TooLarge};
use super::markers::{Marker, Role, markers};
use crate::content::{ArchitectKind, Colour};
use crate::map::{Map, Point, Rect, Size, TileType};
use crate::map_builder::Level;
use crate::picture::{
    Frame, GLYPH_SIZE, Lighting, Stamp, Surroundings, Tileset, paint, palette, terrain_stamps,
};

pub(super) const CAPTION_HEIGHT: i32 = GLYPH_SIZE.height + 2 * CAPTION_MARGIN;
const CAPTION_MARGIN: i32 = 4;
const ELLIPSIS: &str = "...";

/// Draws levels of one size. Having one is proof that their pictures are within the limit.
#[derive(Clone, Copy)]
pub struct Artist<'a> {
    tileset: &'a Tileset,
    picture: Size,
}

impl<'a> Artist<'a> {
    pub fn new(map: Size, tileset: &'a Tileset) -> Result<Self, TooLarge> {
        Self::within(PixelLimit::STILL, map, tileset)
    }

    pub(super) fn within(
        limit: PixelLimit,
        map: Size,
        tileset: &'a Tileset,
    ) -> Result<Self, TooLarge> {
        Ok(Self { tileset, picture: limit.map(map, tileset.tile_size())? })
    }

    pub(super) fn picture_size(&self) -> Size {
        self.picture
    }

    pub fn draw(&self, level: &Level) -> RgbaImage {
        self.draw_map(&level.map, level.architect, &markers(level))
    }

    /// Each row of tiles is its own frame, so that rows paint in parallel and no frame grows large.
    pub(super) fn draw_map(
        &self,
        map: &Map,
        architect: ArchitectKind,
        markers: &[Marker],
    ) -> RgbaImage {
        let mut picture = RgbaImage::new(self.picture.width as u32, self.picture.height as u32);
        let row_bytes = size_of::<image::Rgba<u8>>() * self.row_size().area() as usize;
        picture.par_chunks_mut(row_bytes).enumerate().for_each(|(y, pixels)| {
            let frame = self.row(y as i32, map, architect, markers);
            pixels.copy_from_slice(&paint(&frame, self.tileset));
        });
        picture
    }

    fn row_size(&self) -> Size {
        Size::new(self.picture.width, self.tileset.tile_size().height)
    }

    fn row(&self, y: i32, map: &Map, architect: ArchitectKind, markers: &[Marker]) -> Frame {
        let Size { width, height } = self.tileset.tile_size();
        let area = |at: Point, lift| {
            Rect::with_size(at.x * width, (at.y - y) * height - lift, width, height)
        };
        // An item on a pedestal reaches up from the row below.
        let figures: Vec<_> = markers
            .iter()
            .filter(|marker| (y..=y + 1).contains(&marker.at.y))
            .filter_map(|marker| Some((marker, marker.figure?.stamp)))
            .collect();
        let under = |stamp: Stamp, at, above: &[(&Marker, Stamp)]| {
            if above.iter().any(|(marker, _)| marker.at == at) { stamp.covered() } else { stamp }
        };

        let mut frame = Frame::new(self.row_size());
        for at in (0..map.size().width).map(|x| Point { x, y }) {
            for stamp in ground_stamps(map, architect, at) {
                frame.stamp(area(at, 0), under(stamp, at, &figures), Lighting::FULL);
            }
        }
        for (index, &(&Marker { role, at, .. }, stamp)) in figures.iter().enumerate() {
            let is_raised = role == Role::Item && map.tile(at) == TileType::Pedestal;
            let area = area(at, if is_raised { height / 4 } else { 0 });
            frame.stamp(area, under(stamp, at, &figures[index + 1..]), Lighting::FULL);
        }
        frame
    }

    /// A strip with `subject` and then `detail`. If the two are too long, the subject is cut short.
    pub(super) fn caption(&self, width: i32, subject: &str, detail: &str) -> RgbaImage {
        let columns = ((width - 2 * CAPTION_MARGIN) / GLYPH_SIZE.width).max(0) as usize;
        let subject = shortened(subject, columns.saturating_sub(detail.chars().count() + 1));
        let mut frame = Frame::new(Size::new(width, CAPTION_HEIGHT));
        let mut write = |column: usize, text: &str, colour: Colour| {
            let at = Point::new(column as i32 * GLYPH_SIZE.width, 0) + CAPTION_MARGIN;
            frame.text(at, 1, text, colour);
        };
        write(0, &subject, palette::GOLD);
        write(subject.chars().count() + 1, detail, palette::TEXT);
        paint(&frame, self.tileset)
    }
}

/// The terrain's stamps at one tile, from the bottom up.
pub(super) fn ground_stamps(map: &Map, architect: ArchitectKind, at: Point) -> Vec<Stamp> {
    let mut stamps = Vec::new();
    if let Some(around) = Surroundings::of(at, |at| map.tiles().get(at).copied()) {
        terrain_stamps(&around, architect, |stamp| stamps.push(stamp));
    }
    stamps
}

fn shortened(text: &str, columns: usize) -> String {
    if text.chars().count() <= columns {
        return text.to_owned();
    }
    text.chars().take(columns.saturating_sub(ELLIPSIS.len())).chain(ELLIPSIS.chars()).collect()
}

//! The building of a level, as an animated GIF.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};
use image::{Rgba, RgbaImage, imageops};

use super::drawing::{Artist, CAPTION_HEIGHT};
use super::limit::{PixelLimit, TooLarge};
use super::markers::{Marker, Role, markers};
use crate::map::{Map, Size};
use crate::map_builder::{Level, Stage, Step};
use crate::picture::Tileset;

// GIF counts time in hundredths of a second.
const CARVING_TIME: u16 = 400;
const LONGEST_STROKE: u16 = 40;
const STAGE_TIME: u16 = 100;
const FINAL_TIME: u16 = 400;
/// The gif crate's advice, on its scale of 1 to 30, for a frame of over 256 colours.
const QUANTISING_SPEED: i32 = 10;

/// The stages after the terrain is done, each with what it adds.
const PEOPLING: [(&str, &[Role], u16); 3] = [
    ("start and goal", &[Role::Start, Role::Goal], STAGE_TIME),
    ("monsters", &[Role::Start, Role::Goal, Role::Monster], STAGE_TIME),
    ("items", &[Role::Start, Role::Goal, Role::Monster, Role::Item], FINAL_TIME),
];

pub struct Animator<'a>(Artist<'a>);

struct Shot<'a> {
    title: &'static str,
    map: &'a Map,
    markers: Vec<Marker>,
    delay: u16,
}

impl<'a> Animator<'a> {
    pub fn new(map: Size, tileset: &'a Tileset) -> Result<Self, TooLarge> {
        Artist::within(PixelLimit::ANIMATION, map, tileset).map(Self)
    }

    /// Writes the `steps` that led to `level`, and then the level itself.
    pub fn write(&self, steps: &[Step], level: &Level, out: impl Write) -> io::Result<()> {
        let Size { width, height } = self.0.picture_size();
        let (Ok(width), Ok(height)) = (width.try_into(), (height + CAPTION_HEIGHT).try_into())
        else {
            return Err(io::Error::other("a GIF's sides are limited to 65535 pixels"));
        };
        let mut encoder = Encoder::new(out, width, height, &[]).map_err(into_io)?;
        encoder.set_repeat(Repeat::Infinite).map_err(into_io)?;
        let mut shown = RgbaImage::new(width.into(), height.into());
        for shot in shots(steps, level) {
            let mut changes = self.draw(&shot, level);
            keep_changes(&mut changes, &mut shown);
            let frame = gif::Frame {
                delay: shot.delay,
                dispose: DisposalMethod::Keep,
                ..gif::Frame::from_rgba_speed(width, height, &mut changes, QUANTISING_SPEED)
            };
            encoder.write_frame(&frame).map_err(into_io)?;
        }
        encoder.into_inner().map(drop)
    }

    fn draw(&self, shot: &Shot, level: &Level) -> RgbaImage {
        let Size { width, height } = self.0.picture_size();
        let mut picture = RgbaImage::new(width as u32, (height + CAPTION_HEIGHT) as u32);
        let map = self.0.draw_map(shot.map, level.architect, &shot.markers);
        let caption = self.0.caption(width, level.architect.into(), shot.title);
        imageops::replace(&mut picture, &map, 0, 0);
        imageops::replace(&mut picture, &caption, 0, height.into());
        picture
    }
}

fn shots<'a>(steps: &'a [Step], level: &'a Level) -> impl Iterator<Item = Shot<'a>> {
    let strokes = steps.iter().filter(|step| step.stage == Stage::Carving).count() as u16;
    let stroke_time = (CARVING_TIME / strokes.max(1)).min(LONGEST_STROKE);
    let terrain = steps.iter().map(move |Step { stage, map }| {
        let delay = if *stage == Stage::Carving { stroke_time } else { STAGE_TIME };
        Shot { title: title(*stage), map, markers: Vec::new(), delay }
    });
    terrain.chain(PEOPLING.map(|(title, roles, delay)| {
        let mut markers = markers(level);
        markers.retain(|marker| roles.contains(&marker.role));
        Shot { title, map: &level.map, markers, delay }
    }))
}

fn title(stage: Stage) -> &'static str {
    match stage {
        Stage::Carving => "carving",
        Stage::Connecting => "keeping one region",
        Stage::Dressing => "dressing",
        Stage::Tunnelling => "tunnelling for room",
        Stage::Prefabs => "prefabs",
    }
}

/// Clears each pixel that is already `shown`, which makes the file many times smaller.
fn keep_changes(picture: &mut RgbaImage, shown: &mut RgbaImage) {
    for (pixel, shown) in picture.pixels_mut().zip(shown.pixels_mut()) {
        if pixel == shown {
            *pixel = Rgba([0; 4]);
        } else {
            *shown = *pixel;
        }
    }
}

/// Unwrapped, so that callers can tell a closed pipe from a failure.
fn into_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        error => io::Error::other(error),
    }
}

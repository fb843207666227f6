//! The formats that are drawn with a tileset.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ColorType, ImageEncoder, ImageError, RgbaImage};

use super::batch::Batch;
use super::format::Format;
use super::output::Output;
use super::streams::{origin, report};
use crate::export::{Animator, Artist, ContactSheet, TiledMap};
use crate::map_builder::Steps;
use crate::picture::Tileset;

pub fn write_png(batch: &Batch, tileset: &Tileset, out: &mut Output) -> anyhow::Result<()> {
    let picture = if batch.count == 1 {
        let artist = Artist::new(batch.builder.size(), tileset)?;
        let (level, seed) = batch.member(0);
        report(&origin(&level, &seed));
        artist.draw(&level)
    } else {
        let mut sheet = ContactSheet::new(batch.count, batch.builder.size(), tileset)?;
        let members = batch.progress_bar().wrap_iter(batch.stream(|level, seed| (level, seed)));
        members.for_each(|(level, seed)| sheet.add(&level, &seed));
        sheet.into_picture()
    };
    Ok(encode_png(&picture, out)?)
}

pub fn write_gif(batch: &Batch, tileset: &Tileset, out: &mut Output) -> anyhow::Result<()> {
    let animator = Animator::new(batch.builder.size(), tileset)?;
    let mut steps = Steps::recorded();
    let level = batch.builder.build_in_steps(&batch.seed, batch.depth, &mut steps);
    report(&origin(&level, &batch.seed));
    Ok(animator.write(steps.taken(), &level, out)?)
}

pub fn write_tiled(batch: &Batch, tileset: &Tileset, out: &mut Output) -> anyhow::Result<()> {
    let path = out
        .file_path()
        .context("tiled writes a map and its tile sheet: name the map's file with -o")?;
    let sheet_path = sheet_beside(path);
    let sheet_name = sheet_path.file_name().and_then(|name| name.to_str());
    let sheet_name = sheet_name.context("a Tiled map's name must be valid Unicode")?;
    let mut sheet = Output::open(Some(&sheet_path))?;

    let (level, seed) = batch.member(0);
    let map = TiledMap::new(&level, &seed, tileset, sheet_name)?;
    // Both are written out in full before either replaces anything.
    writeln!(out, "{}", map.json)?;
    out.flush()?;
    encode_png(&map.sheet, &mut sheet)?;
    Ok(sheet.finish()?)
}

/// Only `.tmj` is dropped from the name. Any other ending stays, and takes a suffix of its own, so
/// that `level.1`, `level.2` and `level.1.tmj` do not share a sheet.
fn sheet_beside(map: &Path) -> PathBuf {
    if Format::of_extension(map) == Some(Format::Tiled) {
        return map.with_extension("tiles.png");
    }
    let mut path = map.as_os_str().to_owned();
    path.push("-tiles.png");
    path.into()
}

fn encode_png(picture: &RgbaImage, out: &mut Output) -> io::Result<()> {
    // Tiles repeat exactly, and filtering would only hide that from the compressor.
    PngEncoder::new_with_quality(out, CompressionType::Default, FilterType::NoFilter)
        .write_image(picture, picture.width(), picture.height(), ColorType::Rgba8)
        .map_err(|error| match error {
            ImageError::IoError(error) => error,
            error => io::Error::other(error),
        })
}

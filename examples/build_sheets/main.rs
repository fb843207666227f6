//! Packs the drawings in `assets/` into the sheets in `resources/tilesets/`.
//!
//! Run it with `cargo run --example build_sheets` after changing a drawing.

mod drawings;

use std::fs;
use std::path::Path;

use anyhow::Result;
use image::{RgbaImage, imageops};

use drawings::{Drawing, SIDE};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// Each tileset, with its shading.
const TILESETS: [(&str, &str); 2] = [("gloam", "Lit"), ("contrast", "Flat")];
const COLUMNS: u32 = 16;

fn main() -> Result<()> {
    for (name, shading) in TILESETS {
        let (sheet, index) = pack(name, shading)?;
        let target = Path::new(ROOT).join("resources/tilesets").join(name);
        sheet.save(target.with_extension("png"))?;
        fs::write(target.with_extension("ron"), index)?;
    }
    Ok(())
}

/// A tileset's sheet and the text of its RON file.
fn pack(name: &str, shading: &str) -> Result<(RgbaImage, String)> {
    let drawings = drawings::read_folder(&Path::new(ROOT).join("assets").join(name))?;
    let mut sheet =
        RgbaImage::new(COLUMNS * SIDE, (drawings.len() as u32).div_ceil(COLUMNS) * SIDE);
    let mut sprites = std::collections::BTreeMap::<&str, Vec<u32>>::new();
    for (tile, Drawing { name, weight, image }) in (0..).zip(&drawings) {
        imageops::replace(
            &mut sheet,
            image,
            (tile % COLUMNS * SIDE).into(),
            (tile / COLUMNS * SIDE).into(),
        );
        sprites.entry(name).or_default().extend(std::iter::repeat_n(tile, *weight));
    }

    let lines: String =
        sprites.iter().map(|(sprite, tiles)| format!("        {sprite:?}: {tiles:?},\n")).collect();
    let index = format!(
        "// Made from assets/{name} by `cargo run --example build_sheets`.\n\
         // Each sprite lists the tiles of its variants, counted from 0 in reading order.\n\
         (\n    sheet: \"{name}.png\",\n    tile_size: {SIDE},\n    shading: {shading},\n    sprites: {{\n{lines}    }},\n)\n"
    );
    Ok((sheet, index))
}

#[test]
fn the_shipped_sheets_match_their_drawings() -> Result<()> {
    for (name, shading) in TILESETS {
        let (sheet, index) = pack(name, shading)?;
        let shipped = Path::new(ROOT).join("resources/tilesets").join(name);
        assert!(
            image::open(shipped.with_extension("png"))?.into_rgba8() == sheet,
            "{name}.png is out of date"
        );
        assert_eq!(fs::read_to_string(shipped.with_extension("ron"))?, index);
    }
    Ok(())
}

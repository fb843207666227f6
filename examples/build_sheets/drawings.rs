//! Pixel art typed as text. `assets/README.md` describes the format.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::{Rgba, RgbaImage};

pub const SIDE: u32 = 16;

pub struct Drawing {
    pub name: String,
    /// How often this variant comes up among those of its name.
    pub weight: usize,
    pub image: RgbaImage,
}

type Palette = HashMap<char, Rgba<u8>>;

pub fn read_folder(folder: &Path) -> Result<Vec<Drawing>> {
    let palette = parse_palette(&fs::read_to_string(folder.join("palette.txt"))?)?;
    let mut drawings = Vec::new();
    for file in ["terrain.txt", "creatures.txt", "items.txt", "effects.txt"] {
        let text = fs::read_to_string(folder.join(file))?;
        for block in meaningful_lines(&text).collect::<Vec<_>>().chunks(1 + SIDE as usize) {
            drawings.push(
                parse_drawing(block, &palette)
                    .with_context(|| format!("in {file} at `{}`", block[0]))?,
            );
        }
    }
    Ok(drawings)
}

fn meaningful_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn parse_palette(text: &str) -> Result<Palette> {
    let mut palette = Palette::from([('.', Rgba([0; 4]))]);
    for line in meaningful_lines(text) {
        let mut words = line.split_whitespace();
        let (symbol, digits) =
            words.next().zip(words.next()).context("a palette line lacks its colour")?;
        let mut channels = [0; 4];
        hex::decode_to_slice(format!("{digits:f<8}"), &mut channels)
            .with_context(|| format!("at `{line}`"))?;
        palette.insert(symbol.parse()?, Rgba(channels));
    }
    Ok(palette)
}

fn parse_drawing(block: &[&str], palette: &Palette) -> Result<Drawing> {
    let heading = block[0].strip_prefix(": ").context("a drawing starts with `: name`")?;
    let (name, weight) = heading.split_once(" x").unwrap_or((heading, "1"));
    let rows = &block[1..];
    ensure!(
        rows.len() == SIDE as usize && rows.iter().all(|row| row.len() == rows.len()),
        "it is not {SIDE}x{SIDE}"
    );
    let mut image = RgbaImage::new(SIDE, SIDE);
    for (pixel, symbol) in image.pixels_mut().zip(rows.iter().flat_map(|row| row.chars())) {
        *pixel =
            *palette.get(&symbol).with_context(|| format!("{symbol:?} is not in the palette"))?;
    }
    Ok(Drawing { name: name.to_owned(), weight: weight.parse()?, image })
}

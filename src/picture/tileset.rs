//! What each named sprite looks like.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};

use image::RgbaImage;
use serde::Deserialize;

use super::sheet;
use crate::content::Name;
use crate::files::{FileError, ResourceFolder, TextFile};
use crate::map::Size;

const FOLDER: &str = "tilesets";

/// A tileset's RON file. Whatever it has no sprite for is drawn as a glyph.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TilesetFile {
    /// The image, relative to this file.
    #[serde(default)]
    sheet: Option<PathBuf>,
    tile_size: NonZeroU8,
    /// The tiles of each sprite's variants, counted from 0 in reading order.
    #[serde(default)]
    sprites: BTreeMap<Name, Vec<usize>>,
}

pub struct Tileset {
    name: Name,
    tile_size: Size,
    tiles: Vec<RgbaImage>,
    sprites: HashMap<String, Vec<usize>>,
}

impl Tileset {
    /// The built-in tilesets and those in the folder's `tilesets/`, by name.
    pub fn load_all(folder: &ResourceFolder) -> Result<Vec<Self>, FileError> {
        let files = folder.read_ron_files(FOLDER)?.into_iter();
        // The player's own files come last, and so replace built-in ones of the same name.
        let by_name: BTreeMap<_, _> =
            files.map(|file| (name_of(&file.path), file.into_text())).collect();
        by_name.values().map(|file| Self::load(file, folder, Path::new(FOLDER))).collect()
    }

    fn load(file: &TextFile, folder: &ResourceFolder, subfolder: &Path) -> Result<Self, FileError> {
        let TilesetFile { sheet, tile_size, sprites } = file.parse_ron()?;
        let tile_size = Size::new(tile_size.get().into(), tile_size.get().into());
        let tiles = match sheet {
            Some(path) => {
                sheet::cut(&sheet::decode(&folder.read(&subfolder.join(path))?)?, tile_size)
            }
            None => Vec::new(),
        };
        for (name, variants) in &sprites {
            if variants.is_empty() || variants.iter().any(|&tile| tile >= tiles.len()) {
                let cause = format!(
                    "sprite \"{name}\" must list tiles below {}, the number on the sheet",
                    tiles.len()
                );
                return Err(file.error_at(&format!("\"{name}\""), cause));
            }
        }
        let sprites =
            sprites.into_iter().map(|(name, variants)| (name.to_string(), variants)).collect();
        Ok(Self { name: name_of(file.path()), tile_size, tiles, sprites })
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    /// In pixels, before any zoom.
    pub fn tile_size(&self) -> Size {
        self.tile_size
    }

    pub fn sprite(&self, name: &str, variant: u32) -> Option<&RgbaImage> {
        let variants = self.sprites.get(name)?;
        Some(&self.tiles[variants[variant as usize % variants.len()]])
    }
}

fn name_of(path: &Path) -> Name {
    Name::from(&*path.file_stem().unwrap_or_default().to_string_lossy())
}

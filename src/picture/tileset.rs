//! What each named sprite looks like.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use image::RgbaImage;

use super::glyph_sheet::GlyphSheet;
use super::sheet;
use super::tileset_file::{Listing, Shading, Source, TilesetFile};
use crate::content::Name;
use crate::files::{FileError, LoadedFile, ResourceFolder, TILESETS, TextFile, is_ron};
use crate::map::Size;

pub struct Tileset {
    name: Name,
    source: Source,
    tile_size: Size,
    shading: Shading,
    tiles: Vec<RgbaImage>,
    sprites: HashMap<String, Vec<usize>>,
    glyphs: Option<GlyphSheet>,
}

impl Tileset {
    /// The built-in tilesets and those in the folder's `tilesets/`, by name.
    pub fn load_all(folder: &ResourceFolder) -> Result<Vec<Self>, FileError> {
        let files = folder.read_ron_files(TILESETS)?.into_iter();
        // The player's own files come last, and so replace built-in ones of the same name.
        let by_name: BTreeMap<_, _> =
            files.map(|file| (Self::name_for(&file.path), file)).collect();
        let read_sheet = |sheet: &Path| folder.read(&Path::new(TILESETS).join(sheet));
        by_name.into_values().map(|file| Self::parse(file.into_text()?, read_sheet)).collect()
    }

    /// What the tileset in the file at `path` is called.
    pub fn name_for(path: &Path) -> Name {
        Name::from(&*path.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// A player's own: a tileset's RON file, or an image of 16 by 16 characters.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let file = LoadedFile::read(path)?;
        if is_ron(path) {
            return Self::parse(file.into_text()?, |sheet| {
                LoadedFile::read(&path.with_file_name(sheet))
            });
        }
        let glyphs =
            GlyphSheet::new(sheet::decode(&file)?).map_err(|cause| FileError::new(path, cause))?;
        let (tiles, sprites) = Default::default();
        Ok(Self {
            name: Self::name_for(path),
            source: Source { sheet: Some(path.to_owned()), listing: None },
            tile_size: glyphs.tile_size,
            shading: Shading::Lit,
            tiles,
            sprites,
            glyphs: Some(glyphs),
        })
    }

    fn parse(
        file: TextFile,
        read_sheet: impl Fn(&Path) -> Result<LoadedFile, FileError>,
    ) -> Result<Self, FileError> {
        let TilesetFile { sheet, tile_size, shading, sprites } = file.parse_ron()?;
        let side = u32::from(tile_size.get());
        let tile_size = Size::new(side as i32, side as i32);
        let (mut tiles, mut sheet_path) = (Vec::new(), None);
        if let Some(path) = sheet {
            let sheet = read_sheet(&path)?;
            let image = sheet::decode(&sheet)?;
            if image.width() % side != 0 || image.height() % side != 0 {
                let cause = format!(
                    "is ragged: {}x{} pixels do not divide into tiles of {tile_size}",
                    image.width(),
                    image.height()
                );
                return Err(FileError::new(&sheet.path, cause));
            }
            (tiles, sheet_path) = (sheet::cut(&image, tile_size), Some(sheet.path));
        }
        let names = sprites.iter().map(|(name, _)| name.clone()).collect();
        let sprites = BTreeMap::from_iter(sprites);
        for (name, variants) in &sprites {
            if variants.iter().any(|&tile| tile >= tiles.len()) {
                let cause = format!(
                    "sprite \"{name}\" must list tiles below {}, the number on the sheet",
                    tiles.len()
                );
                return Err(file.error_at(&format!("\"{name}\""), cause));
            }
        }
        // With its blank tiles left out, a sprite may have none, and is then drawn as its glyph.
        let drawn = |variants: Vec<usize>| {
            variants.into_iter().filter(|&tile| !sheet::is_blank(&tiles[tile])).collect()
        };
        let sprites = sprites
            .into_iter()
            .map(|(name, variants)| (name.to_string(), drawn(variants)))
            .collect();
        let name = Self::name_for(file.path());
        let source = Source { sheet: sheet_path, listing: Some(Listing { file, names }) };
        Ok(Self { name, source, tile_size, shading, tiles, sprites, glyphs: None })
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub(super) fn source(&self) -> &Source {
        &self.source
    }

    /// The files that it was loaded from.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let Source { sheet, listing } = &self.source;
        listing.iter().map(|listing| listing.file.path()).chain(sheet.as_deref())
    }

    /// In pixels, before any zoom.
    pub fn tile_size(&self) -> Size {
        self.tile_size
    }

    pub(super) fn shading(&self) -> Shading {
        self.shading
    }

    pub fn sprite(&self, name: &str, variant: u32) -> Option<&RgbaImage> {
        let variants = self.sprites.get(name)?;
        Some(&self.tiles[variants[(variant as usize).checked_rem(variants.len())?]])
    }

    pub fn sprite_names(&self) -> impl Iterator<Item = &str> {
        self.sprites.keys().map(String::as_str)
    }

    /// A character's image, and whether it takes the colour of what it stands for.
    pub(super) fn glyph(&self, character: char) -> (&RgbaImage, bool) {
        let own = self.glyphs.as_ref().and_then(|glyphs| glyphs.get(character));
        own.unwrap_or((sheet::font_glyph(character), true))
    }
}

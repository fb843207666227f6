//! A tileset as it is written, and the lines in it that can do nothing.

use std::collections::BTreeSet;
use std::num::NonZeroU8;
use std::path::PathBuf;

use serde::Deserialize;

use super::Tileset;
use crate::content::Name;
use crate::files::{FileError, TextFile, is_built_in};

/// A tileset's RON file. Whatever it has no sprite for is drawn as a glyph.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TilesetFile {
    /// The image, relative to this file.
    #[serde(default)]
    pub sheet: Option<PathBuf>,
    pub tile_size: NonZeroU8,
    #[serde(default)]
    pub shading: Shading,
    /// The tiles of each sprite's variants, counted from 0 in reading order. As a list, it shows
    /// a name that is given twice.
    #[serde(default, with = "tuple_vec_map")]
    pub sprites: Vec<(Name, Vec<usize>)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Shading {
    #[default]
    Lit,
    /// No fall-off and no coloured light: all that is in sight is at full strength.
    Flat,
}

/// What a tileset was loaded from.
pub struct Source {
    pub sheet: Option<PathBuf>,
    /// `None` for a bare sheet of characters.
    pub listing: Option<Listing>,
}

/// A tileset's RON file, and the sprites that it names, in order.
pub struct Listing {
    pub file: TextFile,
    pub names: Vec<Name>,
}

impl Tileset {
    /// The lines of a player's own tileset that can do nothing.
    pub fn idle_settings(&self, is_asked_for: impl Fn(&Name) -> bool) -> Vec<FileError> {
        let Source { sheet, listing } = self.source();
        let own = listing.as_ref().filter(|listing| !is_built_in(listing.file.path()));
        let Some(Listing { file, names }) = own else { return Vec::new() };
        if sheet.is_some() && names.is_empty() {
            let cause = "no sprite is taken from the sheet; for a sheet of characters, \
                         name the image itself as the tileset";
            return vec![file.error_at("sheet:", cause)];
        }
        let mut seen = BTreeSet::new();
        let idle = names.iter().filter_map(|name| {
            let cause = if !seen.insert(name) {
                "is listed more than once, and only the last counts"
            } else if !is_asked_for(name) {
                "is never drawn: neither the game nor any `look` has that name"
            } else if self.sprite(name.as_str(), 0).is_none() {
                "has no tile that is not blank, so its glyph is drawn"
            } else {
                return None;
            };
            Some(file.error_at(&format!("\"{name}\""), format_args!("sprite \"{name}\" {cause}")))
        });
        idle.collect()
    }
}

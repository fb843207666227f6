//! What `check` finds out about the player's own tilesets.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::content::Content;
use crate::files::{FileError, ResourceFolder, TILESETS, is_built_in, is_ron};
use crate::picture::Tileset;

/// Each of the player's files that a tileset was loaded from.
pub fn own_files(tilesets: &[Tileset]) -> BTreeMap<&Path, &Tileset> {
    let files =
        tilesets.iter().flat_map(|tileset| tileset.files().map(move |path| (path, tileset)));
    files.filter(|(path, _)| !is_built_in(path)).collect()
}

/// The files in `tilesets/` that lost to another whose name differs only in letter case.
pub fn hidden(folder: &ResourceFolder, tilesets: &[Tileset]) -> Result<Vec<FileError>, FileError> {
    let loaded = own_files(tilesets);
    let paths = folder.read_ron_files(TILESETS)?.into_iter().map(|file| file.path);
    let unloaded = paths.filter(|path| !is_built_in(path) && !loaded.contains_key(path.as_path()));
    let hidden = unloaded.filter_map(|path| {
        let name = Tileset::name_for(&path);
        let (rival, _) = loaded.iter().find(|(file, it)| is_ron(file) && *it.name() == name)?;
        Some(FileError::new(&path, format!("it is hidden by {}", rival.display())))
    });
    Ok(hidden.collect())
}

pub fn idle_settings(tilesets: &[Tileset], content: &Content) -> Result<Vec<FileError>, FileError> {
    // The built-in tilesets have every sprite that the game itself asks for.
    let built_in = Tileset::load_all(&ResourceFolder::default())?;
    let known: BTreeSet<_> = (built_in.iter().flat_map(Tileset::sprite_names))
        .chain(content.looks().map(|look| look.sprite.as_str()))
        .collect();
    let idle =
        tilesets.iter().flat_map(|it| it.idle_settings(|name| known.contains(name.as_str())));
    Ok(idle.collect())
}

//! Files that a player may take to be loaded, and that are not.

use std::path::{Path, PathBuf};

use super::paths::{entries, is_hidden, is_same_file, lowercase_name};
use super::{
    CONFIG, CONTENT, FileError, LoadedFile, REFERENCE, ResourceFolder, TILESETS, built_in_files,
    is_ron,
};

impl ResourceFolder {
    /// What lies in the folder unloaded, and why. `used` has the files that were asked for by name.
    pub fn skipped(&self, used: &[PathBuf]) -> Vec<FileError> {
        let Some(root) = &self.on_disk else { return Vec::new() };
        let loaded_folders = [CONTENT, TILESETS].map(|name| root.join(name));
        let beside = entries(root)
            .filter(|path| !loaded_folders.iter().any(|folder| is_same_file(path, folder)))
            .filter_map(|path| Some(FileError::new(&path, why_misplaced(&path)?)));
        let within = (loaded_folders.iter().flat_map(|folder| entries(folder)))
            .filter_map(|path| Some(FileError::new(&path, why_misnamed(&path)?)));

        let used: Vec<_> = used.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let holds_used = |path: &Path| {
            path.canonicalize().is_ok_and(|path| used.iter().any(|file| file.starts_with(&path)))
        };
        let strays = beside.chain(within).chain(edited_references(root));
        strays.filter(|stray| !holds_used(&stray.path)).collect()
    }
}

/// For an entry beside the config. Most have nothing to do with the game.
fn why_misplaced(path: &Path) -> Option<String> {
    let looks_like_ron = |path: &Path| !is_hidden(path) && lowercase_name(path).contains(".ron");
    let name = lowercase_name(path);
    let is_meant_to_load = if path.is_dir() {
        let has_own_config = path.join(CONFIG).exists();
        [CONTENT, TILESETS].contains(&name.as_str())
            || (!has_own_config && !is_hidden(path) && entries(path).any(|it| looks_like_ron(&it)))
    } else {
        looks_like_ron(path)
    };
    is_meant_to_load
        .then(|| format!("only the folders `{CONTENT}` and `{TILESETS}` are loaded, spelt just so"))
}

/// For an entry of a folder that is loaded.
fn why_misnamed(path: &Path) -> Option<&'static str> {
    if is_hidden(path) {
        lowercase_name(path).ends_with(".ron").then_some("its name starts with a dot")
    } else if is_ron(path) {
        None
    } else if path.is_dir() {
        Some("subfolders are not searched")
    } else {
        Some("its name does not end in .ron, and no tileset has it as its sheet")
    }
}

/// The files of the reference folder that are not as this release has them.
fn edited_references(root: &Path) -> Vec<FileError> {
    let (reference, originals) = (root.join(REFERENCE), built_in_files());
    let is_original = |path: &Path| {
        let original = originals.iter().find(|(name, _)| reference.join(name) == path);
        original.is_some_and(|(_, bytes)| LoadedFile::read(path).is_ok_and(|it| it.bytes == *bytes))
    };
    let cause = format!(
        "it is edited or from another release, and nothing in `{REFERENCE}` is loaded; \
         put your changes in `{CONTENT}` or `{TILESETS}`"
    );
    let files = [CONTENT, TILESETS].into_iter().flat_map(|name| entries(&reference.join(name)));
    let edited = files.filter(|path| !is_hidden(path) && !is_original(path));
    edited.map(|path| FileError::new(&path, &cause)).collect()
}

//! The usual places of the config, in which the first hides the rest.

use std::path::{Path, PathBuf};

use crate::files::{CONFIG, CONTENT, FileError, TILESETS, entries, is_same_file, lowercase_name};

pub fn first_config() -> Option<PathBuf> {
    usual_folders().map(|folder| folder.join(CONFIG)).find(|path| path.exists())
}

/// The configs and mods in the usual places that do nothing while `in_use` is the config.
pub fn passed_over(in_use: &Path) -> Vec<FileError> {
    let mut found: Vec<FileError> = Vec::new();
    for folder in usual_folders().filter(|folder| !is_same_file(&folder.join(CONFIG), in_use)) {
        for file in unused_in(&folder, in_use) {
            // Two of the places are one when the game is started from its own folder.
            if !found.iter().any(|earlier| is_same_file(&earlier.path, &file.path)) {
                found.push(file);
            }
        }
    }
    found
}

fn unused_in(folder: &Path, in_use: &Path) -> Vec<FileError> {
    let config = folder.join(CONFIG);
    if config.exists() {
        let cause = format!("{} is found first, and hides it", in_use.display());
        return vec![FileError::new(&config, cause)];
    }
    let is_meant_to_load = |path: &PathBuf| {
        let name = lowercase_name(path);
        name.starts_with(CONFIG) || [CONTENT, TILESETS].contains(&name.as_str())
    };
    let cause = format!("its folder has no file named exactly `{CONFIG}`");
    entries(folder).filter(is_meant_to_load).map(|path| FileError::new(&path, &cause)).collect()
}

fn usual_folders() -> impl Iterator<Item = PathBuf> {
    let beside_executable =
        std::env::current_exe().ok().and_then(|path| Some(path.parent()?.to_owned()));
    let folders = [
        Some(PathBuf::from("resources")),
        beside_executable.as_ref().map(|folder| folder.join("resources")),
        beside_executable,
        dirs::config_dir().map(|folder| folder.join("gloamkeep")),
    ];
    folders.into_iter().flatten()
}

//! Small questions about paths.

use std::fs;
use std::path::{Path, PathBuf};

/// A folder's entries in order of name, or none if it cannot be listed.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    // The folder of a bare file name is empty, and cannot be listed without the dot.
    let listing = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
    let mut paths: Vec<_> = listing.map(|entry| folder.join(entry.file_name())).collect();
    paths.sort();
    paths.into_iter()
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

pub fn lowercase_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn is_hidden(path: &Path) -> bool {
    lowercase_name(path).starts_with('.')
}

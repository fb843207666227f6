//! A line for each of the player's files that was loaded, saying what it does.

use std::fmt;
use std::path::{Path, PathBuf};

use super::counted;
use crate::content::{Contribution, Name, Replaced};
use crate::files::{FileError, LoadedFile, built_in_files};
use crate::picture::Tileset;

pub struct Loaded {
    path: PathBuf,
    effects: Vec<String>,
    /// Whether it only repeats what is built in.
    pub is_mere_copy: bool,
}

impl Loaded {
    pub fn content(file: &Contribution) -> Self {
        let mut effects = Vec::new();
        if file.new_definitions > 0 {
            effects.push(counted(file.new_definitions, "new definition"));
        }
        if file.additions > 0 {
            effects.push(counted(file.additions, "addition"));
        }
        if file.of_built_in.count > 0 {
            let replaced = counted(file.of_built_in.count, "built-in definition");
            effects.push(format!("replaces {replaced}, {}", changes(&file.of_built_in)));
        }
        for (other, replaced) in &file.of_others {
            let hidden = counted(replaced.count, "definition");
            effects.push(format!("hides {hidden} in {}, {}", other.display(), changes(replaced)));
        }
        if effects.is_empty() {
            effects.push("holds nothing".into());
        }
        Self { path: file.path.clone(), effects, is_mere_copy: file.is_mere_copy() }
    }

    pub fn tileset(path: &Path, tileset: &Tileset) -> Result<Self, FileError> {
        let mut effects = vec![format!("for the tileset {}", tileset.name())];
        let original = built_in_files().into_iter().find(|(name, _)| path.ends_with(name));
        let mut is_mere_copy = false;
        if let Some((_, bytes)) = original {
            effects.push("replaces the built-in file".into());
            is_mere_copy = LoadedFile::read(path)?.bytes == bytes;
        }
        Ok(Self { path: path.to_owned(), effects, is_mere_copy })
    }
}

impl fmt::Display for Loaded {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.is_mere_copy { " (a mere copy)" } else { "" };
        write!(out, "{}: {}{verdict}", self.path.display(), self.effects.join("; "))
    }
}

fn changes(Replaced { changed, .. }: &Replaced) -> String {
    let ids: Vec<_> = changed.iter().map(Name::as_str).collect();
    format!("changing {}", if ids.is_empty() { "none".into() } else { ids.join(", ") })
}

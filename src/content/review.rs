//! What each of the player's content files does, and what in them does nothing.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::reader::DefinitionSite;
use super::unchecked::UncheckedContent;
use super::{Content, Name};
use crate::files::{CONTENT, FileError, ResourceFolder, is_built_in};

pub struct Review {
    pub content: &'static Content,
    /// One for each of the player's files, in the order of loading.
    pub contributions: Vec<Contribution>,
    /// The content can be played in spite of these.
    pub warnings: Vec<FileError>,
}

/// What one file brings.
#[derive(Default)]
pub struct Contribution {
    pub path: PathBuf,
    pub new_definitions: usize,
    pub additions: usize,
    pub of_built_in: Replaced,
    /// By the player's file that had them.
    pub of_others: BTreeMap<PathBuf, Replaced>,
}

/// The earlier definitions that a file replaces.
#[derive(Default)]
pub struct Replaced {
    pub count: usize,
    /// Those that it does not merely repeat.
    pub changed: Vec<Name>,
}

impl Review {
    /// As [`Content::load`], but it gives every problem, and a sprite that is missing is one.
    pub fn of(
        folder: &ResourceFolder,
        has_sprite: &dyn Fn(&Name) -> bool,
    ) -> Result<Self, Vec<FileError>> {
        let layers = folder.read_layers(CONTENT).map_err(|error| vec![error])?;
        let unchecked = UncheckedContent::read(layers.iter().map(Vec::as_slice));
        let own = layers.iter().flatten().filter(|file| !is_built_in(file.path()));
        let contributions = own.map(|file| Contribution::of(file.path(), &unchecked)).collect();
        let warnings = [hidden_edits(&unchecked), unchecked.idle_settings()].concat();
        Ok(Self { content: unchecked.finish(has_sprite)?, contributions, warnings })
    }
}

impl Contribution {
    fn of(path: &Path, unchecked: &UncheckedContent) -> Self {
        let additions =
            unchecked.additions.iter().filter(|(_, source)| source.path() == path).count();
        let mut total = Self { path: path.to_owned(), additions, ..Self::default() };
        for (key, origins) in &unchecked.reader.origins {
            let Some(own) = origins.iter().position(|it| it.source.path() == path) else {
                continue;
            };
            let Some(earlier) = origins[..own].last().map(|it| it.source.path()) else {
                total.new_definitions += 1;
                continue;
            };
            let replaced = if is_built_in(earlier) {
                &mut total.of_built_in
            } else {
                total.of_others.entry(earlier.to_owned()).or_default()
            };
            replaced.count += 1;
            if !origins[own].is_copy {
                replaced.changed.push(key.id.clone());
            }
        }
        total
    }

    /// Whether it only repeats built-in definitions.
    pub fn is_mere_copy(&self) -> bool {
        let Self { new_definitions, additions, of_built_in, of_others, .. } = self;
        let has_own = new_definitions + additions + of_others.len() + of_built_in.changed.len() > 0;
        of_built_in.count > 0 && !has_own
    }
}

/// The player's own work that another of their files undoes.
fn hidden_edits(unchecked: &UncheckedContent) -> Vec<FileError> {
    let is_edit = |origin: &DefinitionSite| !is_built_in(origin.source.path()) && !origin.is_copy;
    let mut warnings = Vec::new();
    for (key, origins) in &unchecked.reader.origins {
        for [earlier, later] in origins.array_windows() {
            if is_edit(earlier) && is_edit(later) {
                let cause = format!("{key} is hidden by the one at {}", later.source.place());
                warnings.push(earlier.source.error(cause));
            }
        }
    }
    warnings
}

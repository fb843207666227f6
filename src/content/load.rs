//! From RON files to checked [`Content`].

use std::collections::BTreeMap;

use serde::Deserialize;

use super::catalogue::{Catalogue, Definition};
use super::{Content, Flask, ItemKind, Mode, MonsterKind, Name, Prefab};
use crate::files::{FileError, LoadedFile, ResourceFolder, TextFile};

/// Any content file may define any sort of thing.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ContentFile {
    monsters: Vec<MonsterKind>,
    items: Vec<ItemKind>,
    flasks: Vec<Flask>,
    prefabs: Vec<Prefab>,
    modes: Vec<Mode>,
}

impl Content {
    /// The built-in content, added to and overridden by the folder's `content/`.
    pub fn load(folder: &ResourceFolder) -> Result<&'static Self, FileError> {
        let files: Vec<_> =
            folder.read_ron_files("content")?.into_iter().map(LoadedFile::into_text).collect();
        Self::parse(&files)
    }

    /// The content that `files` define. A later file overrides an earlier one, id by id.
    pub fn parse(files: &[TextFile]) -> Result<&'static Self, FileError> {
        let mut content = Self::default();
        let mut origins = Origins::default();
        for file in files {
            let ContentFile { monsters, items, flasks, prefabs, modes } = file.parse_ron()?;
            origins.add(file, monsters, &mut content.monsters)?;
            origins.add(file, items, &mut content.items)?;
            origins.add(file, flasks, &mut content.flasks)?;
            origins.add(file, prefabs, &mut content.prefabs)?;
            origins.add(file, modes, &mut content.modes)?;
        }
        origins.check(&content.monsters, &content)?;
        origins.check(&content.items, &content)?;
        origins.check(&content.prefabs, &content)?;
        origins.check(&content.modes, &content)?;
        Ok(Box::leak(Box::new(content)))
    }
}

/// The file that each definition came from, by sort and id.
#[derive(Default)]
struct Origins<'a>(BTreeMap<(&'static str, Name), &'a TextFile>);

impl<'a> Origins<'a> {
    fn add<T: Definition>(
        &mut self,
        file: &'a TextFile,
        definitions: Vec<T>,
        catalogue: &mut Catalogue<T>,
    ) -> Result<(), FileError> {
        for definition in definitions {
            let earlier = self.0.insert((T::SORT, definition.id().clone()), file);
            if earlier.is_some_and(|earlier| earlier.path() == file.path()) {
                return Err(error_in(file, &definition, "it is defined twice"));
            }
            catalogue.insert(definition);
        }
        Ok(())
    }

    fn check<T: Definition>(
        &self,
        catalogue: &Catalogue<T>,
        content: &Content,
    ) -> Result<(), FileError> {
        catalogue.iter().try_for_each(|definition| {
            let file = self.0[&(T::SORT, definition.id().clone())];
            definition
                .check(content)
                .map_err(|cause| error_in(file, definition, &cause.to_string()))
        })
    }
}

fn error_in<T: Definition>(file: &TextFile, definition: &T, cause: &str) -> FileError {
    let id = format!("\"{}\"", definition.id());
    file.error_at(&format!("id: {id}"), format!("{} {id}: {cause}", T::SORT))
}

//! Parsing definitions one at a time, and remembering where each came from.

use std::collections::BTreeMap;
use std::fmt;

use ron::value::RawValue;
use serde::de::DeserializeOwned;

use super::audit::is_unprintable;
use super::catalogue::{Catalogue, Definition};
use super::{Name, canonical};
use crate::files::{Excerpt, FileError, TextFile};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    sort: &'static str,
    pub id: Name,
}

impl Key {
    pub fn of<T: Definition>(definition: &T) -> Self {
        Self { sort: T::SORT, id: definition.id().clone() }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {:?}", self.sort, self.id.as_str())
    }
}

/// One place where an id is defined.
pub(super) struct DefinitionSite<'a> {
    layer: u32,
    pub source: Excerpt<'a>,
    /// Whether it says just what the definition that it replaces does.
    pub is_copy: bool,
}

#[derive(Default)]
pub(super) struct Reader<'a> {
    layer: u32,
    /// Each id's definitions, of which the last is in force.
    pub origins: BTreeMap<Key, Vec<DefinitionSite<'a>>>,
    /// All the text that did not parse, squeezed.
    unparsed: String,
    pub problems: Vec<FileError>,
}

impl<'a> Reader<'a> {
    pub fn begin_layer(&mut self) {
        self.layer += 1;
    }

    pub fn define<T: Definition + DeserializeOwned>(
        &mut self,
        file: &'a TextFile,
        values: &[&'a RawValue],
        catalogue: &mut Catalogue<T>,
    ) {
        for value in values {
            let Some((definition, source)) = self.parse::<T>(file, value) else { continue };
            let (key, layer) = (Key::of(&definition), self.layer);
            if key.id.as_str().contains(is_unprintable) {
                let cause = format!("{key}: a control character in an id would garble reports");
                self.problems.push(source.error(cause));
            }
            let origins = self.origins.entry(key.clone()).or_default();
            if let Some(first) = origins.last().filter(|first| first.layer == layer) {
                let cause =
                    format!("{key}: duplicate id, first defined at {}", first.source.place());
                self.problems.push(source.after("id:").unwrap_or(source).error(cause));
            } else {
                // `==` compares definitions by their ids alone.
                let is_copy = (catalogue.get_mut(&key.id))
                    .is_some_and(|earlier| canonical(earlier) == canonical(&definition));
                origins.push(DefinitionSite { layer, source, is_copy });
                catalogue.insert(definition);
            }
        }
    }

    pub fn parse<T: DeserializeOwned>(
        &mut self,
        file: &'a TextFile,
        value: &'a RawValue,
    ) -> Option<(T, Excerpt<'a>)> {
        let source = Excerpt::new(file, value.trim().get_ron());
        let parsed = source.parse_ron().map_err(|error| self.reject(source.text(), error));
        parsed.ok().map(|parsed| (parsed, source))
    }

    pub fn reject(&mut self, text: &str, error: FileError) {
        self.unparsed += &squeezed(text);
        self.problems.push(error);
    }

    /// The text of the definition in force.
    pub fn source_of(&self, key: &Key) -> Excerpt<'a> {
        self.origins[key].last().expect("an id is entered with its first definition").source
    }

    /// Whether a definition with this id is among the text that did not parse.
    pub fn is_unparsed(&self, id: &Name) -> bool {
        self.unparsed.contains(&squeezed(&format!("id:\"{id}\"")))
    }
}

fn squeezed(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect()
}

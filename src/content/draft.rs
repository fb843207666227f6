//! Content that has been read, with the place of each definition, and is yet to be checked.

use std::collections::{BTreeMap, HashMap};

use ron::value::RawValue;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::addition::Addition;
use super::audit::{Audit, Check, Flaw};
use super::catalogue::{Catalogue, Definition};
use super::{Content, Name};
use crate::files::{Excerpt, FileError, TextFile};

/// Any content file may define any sort of thing. Each is left as text, to be parsed on its own.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ContentFile<'a> {
    monsters: Vec<&'a RawValue>,
    items: Vec<&'a RawValue>,
    flasks: Vec<&'a RawValue>,
    prefabs: Vec<&'a RawValue>,
    modes: Vec<&'a RawValue>,
    additions: Vec<&'a RawValue>,
}

#[derive(Default)]
pub(super) struct Draft<'a> {
    content: Content,
    additions: Vec<(Addition, Excerpt<'a>)>,
    reader: Reader<'a>,
}

impl<'a> Draft<'a> {
    /// A later layer overrides an earlier one. Within a layer, an id may be defined only once.
    pub fn read(layers: impl Iterator<Item = &'a [TextFile]>) -> Self {
        let mut draft = Self::default();
        for files in layers {
            draft.reader.layer += 1;
            files.iter().for_each(|file| draft.read_file(file));
        }
        draft
    }

    fn read_file(&mut self, file: &'a TextFile) {
        let Self { content, additions, reader } = self;
        let lists: ContentFile = match file.parse_ron_or_default() {
            Ok(lists) => lists,
            Err(error) => return reader.reject(file.text(), error),
        };
        reader.define(file, &lists.monsters, &mut content.monsters);
        reader.define(file, &lists.items, &mut content.items);
        reader.define(file, &lists.flasks, &mut content.flasks);
        reader.define(file, &lists.prefabs, &mut content.prefabs);
        reader.define(file, &lists.modes, &mut content.modes);
        additions.extend(lists.additions.iter().filter_map(|value| reader.parse(file, value)));
    }

    /// The content, or all of its problems in the order of their files and lines.
    pub fn finish(
        self,
        has_sprite: &dyn Fn(&Name) -> bool,
    ) -> Result<&'static Content, Vec<FileError>> {
        let Self { mut content, additions, reader } = self;
        let Reader { origins, unparsed, mut problems, .. } = reader;
        let is_unparsed = |name: &Name| unparsed.contains(&squeezed(&format!("id:\"{name}\"")));
        let mut inspect = |subject: &dyn Check, title: String, source: Excerpt| {
            let (content, is_unparsed) = (&content, &is_unparsed);
            let mut audit =
                Audit { content, has_sprite, is_unparsed, trail: vec![], flaws: vec![] };
            subject.check(&mut audit);
            problems.extend(locate(audit.flaws, &title, source));
        };
        let definitions = (checkable(&content.monsters).chain(checkable(&content.items)))
            .chain(checkable(&content.flasks))
            .chain(checkable(&content.prefabs))
            .chain(checkable(&content.modes));
        for (key, definition) in definitions {
            let (sort, id) = &key;
            inspect(definition, format!("{sort} \"{id}\""), origins[&key].source);
        }
        for (addition, source) in &additions {
            inspect(addition, format!("addition to \"{}\"", addition.mode), *source);
        }
        if !problems.is_empty() {
            problems.sort_by(|a, b| (&a.path, a.line).cmp(&(&b.path, b.line)));
            return Err(problems);
        }
        for (addition, _) in additions {
            if let Some(mode) = content.modes.get_mut(&addition.mode) {
                addition.add_to(mode);
            }
        }
        Ok(Box::leak(Box::new(content)))
    }
}

/// A definition's sort and id.
type Key = (&'static str, Name);

struct Origin<'a> {
    layer: u32,
    source: Excerpt<'a>,
}

#[derive(Default)]
struct Reader<'a> {
    layer: u32,
    origins: BTreeMap<Key, Origin<'a>>,
    /// All the text that did not parse, squeezed.
    unparsed: String,
    problems: Vec<FileError>,
}

impl<'a> Reader<'a> {
    fn define<T: Definition + DeserializeOwned>(
        &mut self,
        file: &'a TextFile,
        values: &[&'a RawValue],
        catalogue: &mut Catalogue<T>,
    ) {
        for value in values {
            let Some((definition, source)) = self.parse::<T>(file, value) else { continue };
            let (key, layer) = ((T::SORT, definition.id().clone()), self.layer);
            if let Some(first) = self.origins.get(&key).filter(|first| first.layer == layer) {
                let ((sort, id), first) = (key, first.source.place());
                let cause = format!("{sort} \"{id}\": duplicate id, first defined at {first}");
                self.problems.push(source.after("id:").unwrap_or(source).error(cause));
            } else {
                self.origins.insert(key, Origin { layer, source });
                catalogue.insert(definition);
            }
        }
    }

    fn parse<T: DeserializeOwned>(
        &mut self,
        file: &'a TextFile,
        value: &'a RawValue,
    ) -> Option<(T, Excerpt<'a>)> {
        let source = Excerpt::new(file, value.trim().get_ron());
        let parsed = source.parse_ron().map_err(|error| self.reject(source.text(), error));
        parsed.ok().map(|parsed| (parsed, source))
    }

    fn reject(&mut self, text: &str, error: FileError) {
        self.unparsed += &squeezed(text);
        self.problems.push(error);
    }
}

fn squeezed(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect()
}

fn checkable<T: Definition + Check>(all: &Catalogue<T>) -> impl Iterator<Item = (Key, &dyn Check)> {
    all.iter().map(|definition| ((T::SORT, definition.id().clone()), definition as &dyn Check))
}

/// Follows each flaw's trail through the source, passing over text that is not found as expected.
fn locate(flaws: Vec<Flaw>, title: &str, source: Excerpt) -> Vec<FileError> {
    let mut places = HashMap::new();
    let locate_one = |Flaw { trail, cause }| {
        // A mistake that is made again is looked for after the place where it was last found.
        let (from, steps) = match places.get(&(trail.clone(), cause.clone())) {
            Some(&last) => (last, &trail[trail.len() - 1..]),
            None => (source, &trail[..]),
        };
        let place = steps.iter().fold(from, |rest, step| rest.after(step).unwrap_or(rest));
        let error = place.error(format_args!("{title}: {cause}"));
        places.insert((trail, cause), place);
        error
    };
    flaws.into_iter().map(locate_one).collect()
}

//! Content that has been read, with the place of each definition, and is yet to be checked.

use std::collections::HashMap;

use ron::value::RawValue;
use serde::Deserialize;

use super::addition::Addition;
use super::audit::{Audit, Check, Flaw};
use super::catalogue::{Catalogue, Definition};
use super::idle::{Idle, Uses};
use super::reader::{Key, Reader};
use super::{Content, Name};
use crate::files::{Excerpt, FileError, TextFile, is_built_in};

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
pub(super) struct UncheckedContent<'a> {
    content: Content,
    pub additions: Vec<(Addition, Excerpt<'a>)>,
    pub reader: Reader<'a>,
}

impl<'a> UncheckedContent<'a> {
    /// A later layer overrides an earlier one. Within a layer, an id may be defined only once.
    pub fn read(layers: impl Iterator<Item = &'a [TextFile]>) -> Self {
        let mut unchecked = Self::default();
        for files in layers {
            unchecked.reader.begin_layer();
            files.iter().for_each(|file| unchecked.read_file(file));
        }
        unchecked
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

    /// What keeps the content from being played.
    fn problems(&self, has_sprite: &dyn Fn(&Name) -> bool) -> Vec<FileError> {
        let mut problems = self.reader.problems.clone();
        for Entry { subject, title, source } in self.entries() {
            let flaws = self.inspect(has_sprite, |audit| subject.check(audit));
            problems.extend(locate(flaws, &title, source));
        }
        problems.sort_by(|a, b| (&a.path, a.line).cmp(&(&b.path, b.line)));
        problems
    }

    /// What the player's files say that can have no effect.
    pub fn idle_settings(&self) -> Vec<FileError> {
        let additions = self.additions.iter().map(|(addition, _)| addition);
        let uses = Uses::new(&self.content, additions);
        let own = self.entries().filter(|entry| !is_built_in(entry.source.path()));
        let idle = own.flat_map(|Entry { subject, title, source }| {
            locate(self.inspect(&|_| true, |audit| subject.find_idle(&uses, audit)), &title, source)
        });
        idle.collect()
    }

    /// The content, or all of its problems in the order of their files and lines.
    pub fn finish(
        self,
        has_sprite: &dyn Fn(&Name) -> bool,
    ) -> Result<&'static Content, Vec<FileError>> {
        let problems = self.problems(has_sprite);
        if !problems.is_empty() {
            return Err(problems);
        }
        let Self { mut content, additions, .. } = self;
        for (addition, _) in additions {
            if let Some(mode) = content.modes.get_mut(&addition.mode) {
                addition.add_to(mode);
            }
        }
        Ok(Box::leak(Box::new(content)))
    }

    fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let Content { monsters, items, flasks, prefabs, modes, .. } = &self.content;
        let definitions = (subjects(monsters).chain(subjects(items)).chain(subjects(flasks)))
            .chain(subjects(prefabs))
            .chain(subjects(modes))
            .map(|(key, subject)| Entry {
                subject,
                title: key.to_string(),
                source: self.reader.source_of(&key),
            });
        definitions.chain(self.additions.iter().map(|(addition, source)| Entry {
            subject: addition,
            title: format!("addition to \"{}\"", addition.mode),
            source: *source,
        }))
    }

    fn inspect(
        &self,
        has_sprite: &dyn Fn(&Name) -> bool,
        examine: impl FnOnce(&mut Audit),
    ) -> Vec<Flaw> {
        let (content, is_unparsed) = (&self.content, &|name: &Name| self.reader.is_unparsed(name));
        let mut audit = Audit { content, has_sprite, is_unparsed, trail: vec![], flaws: vec![] };
        examine(&mut audit);
        audit.flaws
    }
}

/// A definition or an addition.
trait Subject: Check + Idle {}

impl<T: Check + Idle> Subject for T {}

struct Entry<'a> {
    subject: &'a dyn Subject,
    /// What messages call it.
    title: String,
    source: Excerpt<'a>,
}

fn subjects<T: Definition + Subject>(
    all: &Catalogue<T>,
) -> impl Iterator<Item = (Key, &dyn Subject)> {
    all.iter().map(|definition| (Key::of(definition), definition as &dyn Subject))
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

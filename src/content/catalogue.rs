//! Definitions of one sort, found by name.

use std::collections::BTreeMap;
use std::ops::Index;

use super::values::Name;

/// Something that a content file defines.
pub trait Definition: serde::Serialize {
    /// What messages call this sort of thing.
    const SORT: &'static str;

    fn id(&self) -> &Name;
}

/// Makes definitions of a sort equal when their ids are, so that game state can hold and compare them.
macro_rules! identified_by_id {
    ($definition:ty) => {
        impl PartialEq for $definition {
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id
            }
        }

        impl Eq for $definition {}
    };
}
pub(super) use identified_by_id;

#[derive(Debug, thiserror::Error)]
#[error("unknown {sort} {:?}; the known ones are {}", name.as_str(), known.join(", "))]
pub struct UnknownName {
    pub sort: &'static str,
    pub name: Name,
    pub known: Vec<String>,
}

/// Definitions in the order of their ids. Index it only with names taken from
/// content, which were checked on loading; use [`Catalogue::find`] for the rest.
#[derive(Debug, serde::Serialize)]
pub struct Catalogue<T>(BTreeMap<Name, T>);

impl<T: Definition> Catalogue<T> {
    pub fn find(&self, name: &Name) -> Result<&T, UnknownName> {
        self.0.get(name).ok_or_else(|| UnknownName {
            sort: T::SORT,
            name: name.clone(),
            known: self.0.keys().map(Name::to_string).collect(),
        })
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &T> {
        self.0.values()
    }

    pub(super) fn get_mut(&mut self, name: &Name) -> Option<&mut T> {
        self.0.get_mut(name)
    }

    pub(super) fn insert(&mut self, definition: T) {
        self.0.insert(definition.id().clone(), definition);
    }
}

impl<T> Default for Catalogue<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> Index<&Name> for Catalogue<T> {
    type Output = T;

    fn index(&self, name: &Name) -> &T {
        &self.0[name]
    }
}

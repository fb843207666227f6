//! Values on a few tiles.

use std::collections::BTreeMap;

use bracket_geometry::prelude::Point;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A value for some tiles, kept in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sparse<T>(BTreeMap<(i32, i32), T>);

impl<T: Copy> Sparse<T> {
    pub fn get(&self, at: Point) -> Option<T> {
        self.0.get(&(at.y, at.x)).copied()
    }

    pub fn contains(&self, at: Point) -> bool {
        self.get(at).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn insert(&mut self, at: Point, value: T) {
        self.0.insert((at.y, at.x), value);
    }

    pub fn remove(&mut self, at: Point) {
        self.0.remove(&(at.y, at.x));
    }

    pub fn iter(&self) -> impl Iterator<Item = (Point, T)> {
        self.0.iter().map(|(&(y, x), &value)| (Point { x, y }, value))
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.iter().map(|(at, _)| at)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(Point, &mut T) -> bool) {
        self.0.retain(|&(y, x), value| keep(Point { x, y }, value));
    }
}

impl<T> Default for Sparse<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> FromIterator<(Point, T)> for Sparse<T> {
    fn from_iter<I: IntoIterator<Item = (Point, T)>>(values: I) -> Self {
        Self(values.into_iter().map(|(at, value)| ((at.y, at.x), value)).collect())
    }
}

/// As a list of tiles and values, because JSON has only text for keys.
impl<T: Copy + Serialize> Serialize for Sparse<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Sparse<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<(Point, T)>::deserialize(deserializer).map(Self::from_iter)
    }
}

//! A fingerprint of everything that decides how a run goes on.

use std::fmt;
use std::hash::{Hash, Hasher};

use legion::{IntoQuery, TryRead};
use rustc_stable_hash::StableSipHasher128;

use super::components::{Awareness, Health, Id, Monster, Position};
use super::pack::{Pack, Stack};
use super::resources::Progress;
use super::{Game, fetch};
use crate::map::Map;
use crate::rng::Rng;

/// The same on every platform. It is written as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHash(u64);

impl Game {
    pub fn state_hash(&self) -> StateHash {
        let mut query = <(
            &Id,
            &Position,
            TryRead<Health>,
            TryRead<Monster>,
            TryRead<Awareness>,
            TryRead<Pack>,
            TryRead<Stack>,
        )>::query();
        let mut entities: Vec<_> = query.iter(&self.world).collect();
        entities.sort_by_key(|entity| entity.0);
        let resources = &self.resources;
        let mut hasher = StableSipHasher128::new();
        (
            entities,
            &*fetch::<Map>(resources),
            &*fetch::<Rng>(resources),
            *fetch::<Progress>(resources),
        )
            .hash(&mut hasher);
        StateHash(Hasher::finish(&hasher))
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

//! A fingerprint of everything that decides how a run goes on.

use std::fmt;
use std::hash::{Hash, Hasher};

use rustc_stable_hash::StableSipHasher128;

use super::Game;
use super::census::Census;
use super::hazards::Hazards;
use super::lore::Lore;
use super::progress::Progress;
use crate::map::Map;
use crate::rng::Rng;

/// The same on every platform. It is written as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHash(u64);

impl Game {
    pub fn state_hash(&self) -> StateHash {
        let mut hasher = StableSipHasher128::new();
        Census::of(&self.world).hash(&mut hasher);
        self.fetch::<Map>().tiles().hash(&mut hasher);
        self.fetch::<Hazards>().hash(&mut hasher);
        self.fetch::<Progress>().hash(&mut hasher);
        self.fetch::<Lore>().hash(&mut hasher);
        self.fetch::<Rng>().hash(&mut hasher);
        StateHash(Hasher::finish(&hasher))
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

//! A fingerprint of everything that decides how a run goes on: the hash of its snapshot.

use std::fmt;

use sha2::{Digest, Sha256};

use super::Game;

/// The same on every platform, and from every compiler. It is written as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHash([u8; 8]);

impl Game {
    pub fn state_hash(&self) -> StateHash {
        StateHash::of(&self.capture().to_json())
    }
}

impl StateHash {
    fn of(snapshot: &str) -> Self {
        let digest = Sha256::digest(snapshot);
        Self(std::array::from_fn(|byte| digest[byte]))
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&hex::encode(self.0))
    }
}

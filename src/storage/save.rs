//! The save file: a line with the format and a checksum, then a line of JSON.

use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::files::{LoadedFile, MAX_FILE_BYTES};
use crate::game::Snapshot;

const MAGIC: &str = "gloamkeep-save";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Save {
    /// Counts the run's snapshots. Its last bit picks the file.
    pub sequence: u32,
    /// The length of the replay when this was taken. What follows that brings it up to date.
    pub replay_bytes: u64,
    pub messages: Vec<String>,
    pub game: Snapshot,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it is from a newer release (format {0}; this one reads up to {FORMAT})")]
    Newer(u32),
    /// The fault may pass, so the file must not be taken for damaged.
    #[error("{0}")]
    Inaccessible(String),
    #[error("{0}")]
    Damaged(String),
}

impl Save {
    pub fn encode(&self) -> Vec<u8> {
        let body = serde_json::to_string(self).expect("plain structs always serialize") + "\n";
        format!("{MAGIC} {FORMAT} {}\n{body}", checksum(&body)).into_bytes()
    }

    pub fn read(path: &Path) -> Result<Self, Unreadable> {
        let is_oversized = || path.metadata().is_ok_and(|file| file.len() > MAX_FILE_BYTES);
        let file = match LoadedFile::read(path) {
            Ok(file) => file.into_lossy_text(),
            Err(error) if is_oversized() => return Err(Unreadable::Damaged(error.cause)),
            Err(error) => return Err(Unreadable::Inaccessible(error.cause)),
        };
        let damaged = |cause: &str| Unreadable::Damaged(cause.to_owned());
        let (head, body) =
            file.text().split_once('\n').ok_or_else(|| damaged("it is cut short"))?;
        let mut words = head.split(' ');
        match (words.next(), words.next().and_then(|format| format.parse().ok()), words.next()) {
            (Some(MAGIC), Some(format), _) if format > FORMAT => Err(Unreadable::Newer(format)),
            (Some(MAGIC), Some(FORMAT), Some(sum)) if sum == checksum(body) => {
                serde_json::from_str(body).map_err(|error| damaged(&error.to_string()))
            }
            (Some(MAGIC), Some(FORMAT), _) => Err(damaged("its checksum is wrong")),
            _ => Err(damaged("it does not start as a save does")),
        }
    }
}

fn checksum(body: &str) -> String {
    hex::encode(Sha256::digest(body))
}

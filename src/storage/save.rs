//! The save file: snapshots, each a line with the format and a checksum and then a line of JSON.
//! The last whole one stands.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::text;
use crate::content::Content;
use crate::game::Snapshot;

const MAGIC: &str = "gloamkeep-save";
const FORMAT: u32 = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save<G = Box<RawValue>> {
    /// That of the line before it.
    #[serde(skip)]
    format: u32,
    /// Counts the run's snapshots, so the highest is the latest.
    pub sequence: u64,
    /// The fingerprint of the rules and content. Format 1 has none.
    pub rules: Option<String>,
    /// Format 1 was written only now and then, and noted how long the replay was.
    #[serde(skip_serializing)]
    pub replay_bytes: Option<u64>,
    pub messages: Vec<String>,
    /// It is read as text, because only the content can tell what an older format meant.
    pub game: G,
}

/// Why a snapshot that is whole cannot be used. It must not be taken for damaged.
#[derive(Debug, thiserror::Error)]
pub enum NotUnderstood {
    #[error("it is from a newer release (format {0}; this one reads up to {FORMAT})")]
    Newer(u32),
    #[error("it is whole, but holds something that this release does not know ({0})")]
    Unknown(#[from] serde_json::Error),
}

/// What a save file holds.
pub struct Contents {
    pub latest: Option<Save>,
    pub damage: Option<&'static str>,
}

impl Save {
    pub fn encode(sequence: u64, rules: &str, messages: &[String], game: Snapshot) -> Vec<u8> {
        let (rules, messages) = (Some(rules.to_owned()), messages.to_vec());
        let save = Save { format: FORMAT, sequence, rules, replay_bytes: None, messages, game };
        let body = serde_json::to_string(&save).expect("plain structs always serialize");
        format!("{MAGIC} {FORMAT} {}\n{body}\n", checksum(&body)).into_bytes()
    }

    pub fn snapshot(&self, content: &Content) -> Result<Snapshot, NotUnderstood> {
        Ok(match self.format {
            FORMAT => serde_json::from_str(self.game.get())?,
            _ => Snapshot::from_format_1_or_2(self.game.get(), content)?,
        })
    }

    pub fn decode(bytes: &[u8]) -> Result<Contents, NotUnderstood> {
        let text = text::decode(bytes);
        let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        // A kill can leave the first line of a snapshot, and part of the second.
        let most_torn_lines = if text.ends_with('\n') { 1 } else { 2 };
        let mut damage = "it does not start as a save does";
        for (index, line) in lines.iter().enumerate().rev() {
            let mut words = line.split_whitespace();
            let (Some(MAGIC), Some(Ok(format))) = (words.next(), words.next().map(str::parse))
            else {
                continue;
            };
            match &lines[index + 1..] {
                _ if format > FORMAT => return Err(NotUnderstood::Newer(format)),
                [body, after @ ..] if words.next() == Some(&checksum(body)) => {
                    let damage = (after.len() > most_torn_lines).then_some(damage);
                    let save = Self { format, ..serde_json::from_str(body)? };
                    return Ok(Contents { latest: Some(save), damage });
                }
                _ => damage = "it is cut short, or its checksum is wrong",
            }
        }
        Ok(Contents { latest: None, damage: Some(damage) })
    }
}

fn checksum(body: &str) -> String {
    hex::encode(Sha256::new().chain_update(body).chain_update("\n").finalize())
}

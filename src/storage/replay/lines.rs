//! The two sorts of line in a replay.

use serde::{Deserialize, Serialize};

use crate::game::Origin;

const MAGIC: &str = "gloamkeep-replay";
pub const FORMAT: u32 = 2;

/// It begins the file, and each later sitting.
#[derive(Serialize, Deserialize)]
pub struct Heading {
    #[serde(flatten)]
    pub origin: Origin,
    pub rules: String,
    /// The state hash that a resumed run went on from. Any command after that was never answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
}

impl Heading {
    pub fn line(&self) -> String {
        let json = serde_json::to_string(self).expect("plain structs always serialize");
        format!("{MAGIC} {FORMAT} {json}\n")
    }

    /// The format number and the JSON, if `line` is a heading.
    pub fn split(line: &str) -> Option<(u32, &str)> {
        let rest = line.trim().strip_prefix(MAGIC)?.trim_start();
        let (format, json) = rest.split_once(' ').unwrap_or((rest, ""));
        Some((format.parse().ok()?, json))
    }
}

/// The fingerprint of the rules and content that a replay of any format began under.
pub fn rules_of(replay: &str) -> Option<String> {
    let (_, json) = replay.lines().find_map(Heading::split)?;
    Some(serde_json::from_str::<Heading>(json).ok()?.rules)
}

/// A command and what the player saw of it, or the start of the run.
/// `Events`, `Kinds` and `Json` are borrowed for writing, and owned or left unparsed for reading.
#[derive(Serialize, Deserialize)]
pub struct Entry<Events, Kinds, Json> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    pub hash: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub events: Option<Events>,
    /// The definitions of what is seen for the first time since the last keyframe.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kinds: Option<Kinds>,
    /// A keyframe has the whole view.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<Json>,
    /// Any other entry has a merge patch on the view before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change: Option<Json>,
}

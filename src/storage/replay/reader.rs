//! Reading a replay's lines into steps, and passing over any that are damaged.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::kinds::{Kind, RecordedKinds};
use super::lines::{Entry, FORMAT, Heading};
use super::{CONVERT_ADVICE, MAX_REPLAY_BYTES, packing};
use crate::cues::ShownEvent;
use crate::files::{FileError, LoadedFile};
use crate::game::Origin;
use crate::storage::text;

/// How far back a resumed run is looked for. A kill leaves one unanswered command, and a power cut a second's worth.
const LONGEST_REWIND: usize = 256;

pub struct Replay {
    pub origin: Origin,
    /// Never empty, and the first is a keyframe.
    pub(super) steps: Vec<Step>,
    /// What is missing from it, if anything is.
    pub flaw: Option<FileError>,
    pub(super) path: PathBuf,
    pub(super) kinds: RecordedKinds,
    /// The fingerprint of each sitting's rules and content.
    pub(super) rules: Vec<String>,
}

/// A command and what the player saw of it, or the start of the run.
pub struct Step {
    pub command: Option<String>,
    pub hash: String,
    pub events: Vec<ShownEvent>,
    pub depth: u32,
    /// The whole view on a keyframe, and otherwise the change in it.
    pub(super) json: Box<RawValue>,
    pub(super) is_keyframe: bool,
    /// Commands are missing before it.
    pub(super) follows_gap: bool,
    pub(super) line: usize,
}

impl Replay {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::parse(path, &LoadedFile::read_up_to(path, MAX_REPLAY_BYTES)?.bytes)
    }

    /// `path` is for messages.
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let (mut reader, mut room) = (Reader::default(), MAX_REPLAY_BYTES);
        for (number, line) in (1..).zip(text::decode(bytes).lines().map(str::trim)) {
            let mut unpacked = Vec::new();
            let result = packing::unpack(line, room + 1, &mut unpacked);
            room = room.checked_sub(unpacked.len() as u64).ok_or_else(|| {
                let limit = MAX_REPLAY_BYTES >> 20;
                FileError::new(path, format!("unpacks to over the limit of {limit} MiB"))
            })?;
            match result {
                None => reader.take(line, number),
                Some(Ok(_)) => {
                    text::decode(&unpacked).lines().for_each(|line| reader.take(line, number))
                }
                Some(Err(_)) => reader.skip(number),
            }
        }
        reader.finish(path)
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(super) fn error_at(&self, step: &Step, cause: String) -> FileError {
        FileError { line: Some(step.line), ..FileError::new(&self.path, cause) }
    }
}

#[derive(Default)]
struct Reader {
    origin: Option<Origin>,
    rules: Vec<String>,
    steps: Vec<Step>,
    kinds: RecordedKinds,
    /// A heading of a format that cannot be read here.
    other_format: Option<u32>,
    /// The last line, if it was unreadable. It was only torn if the sitting ends there.
    torn: Option<usize>,
    first_damaged: Option<usize>,
    has_gap: bool,
}

impl Reader {
    fn take(&mut self, line: &str, number: usize) {
        let is_understood = match Heading::split(line) {
            Some((FORMAT, json)) => {
                serde_json::from_str(json).map(|it| self.begin_sitting(it)).is_ok()
            }
            Some((format, _)) => {
                self.other_format = self.other_format.max(Some(format));
                true
            }
            None if line.is_empty() || self.origin.is_none() => true,
            None => self.add_step(line, number).is_some(),
        };
        if !is_understood {
            self.skip(number);
        }
    }

    fn skip(&mut self, number: usize) {
        if let Some(earlier) = self.torn.replace(number) {
            self.lose(earlier);
        }
    }

    fn lose(&mut self, number: usize) {
        self.first_damaged.get_or_insert(number);
        self.has_gap = true;
    }

    fn begin_sitting(&mut self, Heading { origin, rules, after }: Heading) {
        self.origin.get_or_insert(origin);
        self.rules.push(rules);
        self.torn = None;
        if let Some(hash) = after {
            let mut recent = self.steps.iter().rev().take(LONGEST_REWIND);
            let unanswered = recent.position(|step| step.hash == hash);
            self.steps.truncate(self.steps.len() - unanswered.unwrap_or(0));
            self.has_gap = unanswered.is_none();
        }
    }

    fn add_step(&mut self, line: &str, number: usize) -> Option<()> {
        #[derive(Deserialize)]
        struct Keyframe {
            depth: u32,
        }

        let Entry::<_, Vec<Kind>, Box<RawValue>> { command, hash, events, kinds, view, change } =
            serde_json::from_str(line).ok()?;
        if let Some(torn) = self.torn.take() {
            self.lose(torn);
        }
        let is_keyframe = view.is_some();
        let (depth, json) = match view {
            Some(view) => (serde_json::from_str::<Keyframe>(view.get()).ok()?.depth, view),
            None => (self.steps.last().filter(|_| !self.has_gap)?.depth, change?),
        };
        kinds.into_iter().flatten().for_each(|kind| self.kinds.define(kind, self.steps.len()));
        let (events, follows_gap) = (events.unwrap_or_default(), std::mem::take(&mut self.has_gap));
        let line = number;
        self.steps.push(Step {
            command,
            hash,
            events,
            depth,
            json,
            is_keyframe,
            follows_gap,
            line,
        });
        Some(())
    }

    fn finish(self, path: &Path) -> Result<Replay, FileError> {
        let Self { origin, rules, steps, kinds, other_format, first_damaged, .. } = self;
        let error = |cause: &str| FileError::new(path, cause);
        let unconverted = |what: &str| {
            error(&format!(
                "{what} in format 1, which needs the rules of its own release; to convert it, {CONVERT_ADVICE}"
            ))
        };
        let damage = first_damaged.map(|line| FileError {
            line: Some(line),
            ..error("this line is damaged, so some moves are missing")
        });
        match (origin, other_format) {
            (_, Some(newer)) if newer > FORMAT => Err(error(&format!(
                "is from a newer release (format {newer}; this one reads up to {FORMAT})"
            ))),
            (Some(origin), older) if !steps.is_empty() => {
                let flaw = older.map(|_| unconverted("its first moves are")).or(damage);
                Ok(Replay { origin, steps, flaw, path: path.to_owned(), kinds, rules })
            }
            (_, Some(_)) => Err(unconverted("is")),
            (Some(_), None) => Err(damage.unwrap_or_else(|| error("holds no move"))),
            (None, None) => Err(error("is not a Gloamkeep replay")),
        }
    }
}

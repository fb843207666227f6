//! The replay file: a heading, then a line for each command with the start of the state hash that it led to.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::folder::RunId;
use crate::content::Content;
use crate::files::{FileError, LoadedFile};
use crate::game::{Command, Game, Origin};

const MAGIC: &str = "gloamkeep-replay";
const FORMAT: u32 = 1;
const HASH_DIGITS: usize = 8;
/// A line that says the run went on from a snapshot which the lines before it do not lead to.
pub(super) const GAP: &str = "gap\n";

#[derive(Serialize, Deserialize)]
struct Heading {
    #[serde(flatten)]
    origin: Origin,
    rules: String,
}

pub(super) fn heading(game: &Game) -> String {
    let heading =
        Heading { origin: game.origin(), rules: game.builder().content.fingerprint().to_owned() };
    format!(
        "{MAGIC} {FORMAT} {}\n",
        serde_json::to_string(&heading).expect("plain structs always serialize")
    )
}

/// The line for a command that has just been played.
pub(super) fn entry(command: Command, game: &Game) -> String {
    format!("{command} {}\n", short_hash(game))
}

fn short_hash(game: &Game) -> String {
    game.state_hash().to_string()[..HASH_DIGITS].to_owned()
}

/// Plays one line, and gives its command if it leads where the line says. If not, `game` may be left changed.
pub(super) fn follow(line: &str, game: &mut Game) -> Result<Command, String> {
    if line.trim() == GAP.trim() {
        return Err("the recording has a gap here, where the run went on from a save".into());
    }
    let (words, expected) =
        line.trim().rsplit_once(' ').ok_or("this is not a command and a hash")?;
    let command = words.parse()?;
    match game.step(command) {
        Ok(_) if short_hash(game).eq_ignore_ascii_case(expected) => Ok(command),
        Ok(_) => Err(format!("`{command}` leads to another state than the one recorded")),
        Err(_) => Err(format!("`{command}` is refused")),
    }
}

/// A run being recorded in memory.
pub struct Recording(String);

impl Recording {
    pub fn of(game: &Game) -> Self {
        Self(heading(game))
    }

    /// Call it after `command` has been played.
    pub fn add(&mut self, command: Command, game: &Game) {
        self.0 += &entry(command, game);
    }

    /// Writes it to a new file in `folder`.
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        fs::File::create_new(folder.join(format!("{}.replay", RunId::fresh())))?
            .write_all(self.0.as_bytes())
    }
}

/// A replay file, played through as far as it holds.
pub struct Replay {
    /// The game before its first command.
    pub start: Game,
    pub commands: Vec<Command>,
    /// The game after the last of them.
    pub end: Game,
    pub verdict: Verdict,
}

pub struct Verdict {
    pub has_other_rules: bool,
    /// The first line that does not hold, if there is one.
    pub fault: Option<FileError>,
}

impl Replay {
    pub const OTHER_RULES: &str = "it was made under other rules or content than these";

    pub fn read(path: &Path, content: &'static Content) -> Result<Self, FileError> {
        let file = LoadedFile::read(path)?.into_lossy_text();
        let mut lines = (1..)
            .zip(file.text().split_inclusive('\n'))
            .filter(|(_, line)| !line.trim().is_empty());
        let Heading { origin, rules } = parse_heading(lines.next().map_or("", |(_, line)| line))
            .map_err(|cause| FileError::new(path, cause))?;
        let builder = origin
            .builder(content)
            .map_err(|error| FileError::new(path, format!("{}: {error}", Self::OTHER_RULES)))?;

        let (start, mut end) =
            (Game::new(builder, origin.seed.clone()), Game::new(builder, origin.seed));
        let mut verdict = Verdict { has_other_rules: rules != content.fingerprint(), fault: None };
        let mut commands = Vec::new();
        for (number, line) in lines {
            let turn = end.view().progress.turn + 1;
            let is_torn = !line.ends_with('\n')
                && line.trim().rsplit_once(' ').is_none_or(|(_, hash)| hash.len() < HASH_DIGITS);
            if is_torn {
                break;
            }
            match follow(line, &mut end) {
                Ok(command) => commands.push(command),
                Err(cause) => {
                    let reason = if verdict.has_other_rules {
                        format!("; {}", Self::OTHER_RULES)
                    } else {
                        String::new()
                    };
                    verdict.fault = Some(FileError {
                        line: Some(number),
                        ..FileError::new(path, format!("turn {turn} differs: {cause}{reason}"))
                    });
                    break;
                }
            }
        }
        Ok(Self { start, commands, end, verdict })
    }
}

fn parse_heading(line: &str) -> Result<Heading, String> {
    let mut words = line.trim().splitn(3, ' ');
    match (words.next(), words.next().and_then(|format| format.parse::<u32>().ok()), words.next()) {
        (Some(MAGIC), Some(FORMAT), Some(json)) => serde_json::from_str(json)
            .map_err(|error| format!("its first line is damaged: {error}")),
        (Some(MAGIC), Some(format), _) if format > FORMAT => {
            Err(format!("is from a newer release (format {format}; this one reads up to {FORMAT})"))
        }
        _ => Err("is not a Gloamkeep replay".into()),
    }
}

/// Where a replay starts, and the offset of its first command.
pub(super) fn origin_of(path: &Path) -> Option<(Origin, u64)> {
    let file = LoadedFile::read(path).ok()?;
    let first_line = file.bytes.split_inclusive(|&byte| byte == b'\n').next()?;
    Some((parse_heading(str::from_utf8(first_line).ok()?).ok()?.origin, first_line.len() as u64))
}

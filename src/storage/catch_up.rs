//! Bringing a checkpoint up to date from the end of its replay.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use super::replay;
use crate::files::MAX_FILE_BYTES;
use crate::game::{Command, Game};

/// What a replay holds after a checkpoint.
pub struct Tail {
    /// The commands that lead on from it, each to the state recorded.
    pub commands: Vec<Command>,
    /// Whether they reach the last whole line.
    pub is_unbroken: bool,
    /// The length of the file, less any torn last line.
    pub whole_bytes: u64,
}

impl Tail {
    /// `game` is the state that the run had when its replay was `offset` bytes long.
    pub fn read(path: &Path, offset: u64, game: &Game) -> io::Result<Self> {
        let (start, mut bytes) = match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => (0, Vec::new()),
            file => read_from(file?, offset)?,
        };
        bytes.truncate(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1));
        let whole_bytes = start + bytes.len() as u64;
        if start == 0 {
            return Ok(Self { commands: Vec::new(), is_unbroken: false, whole_bytes });
        }
        let text = String::from_utf8_lossy(&bytes);
        let commands = follow(&text, game).unwrap_or_default();
        Ok(Self { is_unbroken: commands.len() == text.lines().count(), commands, whole_bytes })
    }
}

/// A line that does not hold has already changed the game, so the lines are tried on a copy.
fn follow(text: &str, game: &Game) -> Option<Vec<Command>> {
    let mut copy = game.snapshot()?.restore(game.builder().content).ok()?;
    Some(text.lines().map_while(|line| replay::follow(line, &mut copy).ok()).collect())
}

/// The file from `offset` on or, if no line ends there, all of it; and where that begins.
fn read_from(mut file: File, offset: u64) -> io::Result<(u64, Vec<u8>)> {
    let length = file.metadata()?.len();
    let mut before = [0];
    if (1..=length).contains(&offset) {
        file.seek(SeekFrom::Start(offset - 1))?;
        file.read_exact(&mut before)?;
    }
    let start = file.seek(SeekFrom::Start(if before == *b"\n" { offset } else { 0 }))?;
    if length - start > MAX_FILE_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    Ok((start, bytes))
}

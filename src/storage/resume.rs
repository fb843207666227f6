//! Finding unfinished runs, and bringing one back to its last answered command.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use super::folder::{DataFolder, RunId};
use super::journal::Journal;
use super::keeper::Keeper;
use super::replay;
use super::run::Run;
use super::save::{Save, Unreadable};
use crate::content::Content;
use crate::files::MAX_FILE_BYTES;
use crate::game::{Game, Origin, RestoreError};

/// A line of the list of runs to continue.
pub struct SavedRun {
    pub id: RunId,
    /// Its origin, depth and turn, unless no snapshot can be read.
    pub summary: Option<(Origin, u32, u32)>,
}

/// A state to go on from, and where the replay takes it up.
struct Checkpoint {
    game: Game,
    messages: Vec<String>,
    sequence: u32,
    replay_bytes: u64,
}

impl DataFolder {
    /// The run that was played last comes first.
    fn unfinished(&self) -> Vec<RunId> {
        let names = fs::read_dir(self.saves())
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.file_name());
        let id_of = |name: &str| {
            name.strip_suffix(".a.save")
                .or(name.strip_suffix(".b.save"))
                .map(|id| RunId(id.to_owned()))
        };
        let mut ids =
            Vec::from_iter(names.filter_map(|name| id_of(name.to_str()?)).collect::<BTreeSet<_>>());
        ids.sort_by_cached_key(|id| {
            let paths = self.save_paths(id).into_iter().chain([self.replay_path(id)]);
            paths.filter_map(|path| path.metadata().ok()?.modified().ok()).max()
        });
        ids.reverse();
        ids
    }

    pub fn saved_runs(&self) -> Vec<SavedRun> {
        let describe = |id| {
            let latest = self
                .save_paths(&id)
                .iter()
                .filter_map(|path| Save::read(path).ok())
                .max_by_key(|save| save.sequence);
            SavedRun {
                id,
                summary: latest.map(|save| (save.game.origin, save.game.depth, save.game.turn)),
            }
        };
        self.unfinished().into_iter().map(describe).collect()
    }

    /// The latest run that can be resumed. What stood in the way of the others goes into `notices`.
    pub fn resume_latest(
        &self,
        content: &'static Content,
        notices: &mut Vec<String>,
    ) -> Option<Run> {
        self.unfinished().iter().find_map(|id| self.resume(id, content, notices))
    }

    pub fn resume(
        &self,
        id: &RunId,
        content: &'static Content,
        notices: &mut Vec<String>,
    ) -> Option<Run> {
        let claim = match self.claim(id) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                notices.push(format!(
                    "The run {id} is open in another copy of the game, so it was left alone."
                ));
                return None;
            }
            claim => claim,
        };
        let checkpoint = self.checkpoint(id, content, notices).unwrap_or_else(|reason| {
            notices.push(reason);
            None
        })?;

        let (mut run, followed) = catch_up(
            checkpoint.game,
            checkpoint.messages,
            &self.replay_path(id),
            checkpoint.replay_bytes,
            content,
        );
        let claim = match claim {
            Ok(claim) => claim,
            // Without the lock there is no telling who else has the run, so this copy never writes it.
            Err(error) => {
                notices.push(format!("The run cannot be saved: {error}. Play goes on, and the earlier save is safe. The folder is {}", self.path().display()));
                return Some(run);
            }
        };
        let mut journal = Journal::new(self.replay_path(id), followed.whole_bytes);
        if journal.written == 0 {
            journal.waiting = replay::heading(&run.game);
        }
        if !followed.is_unbroken {
            journal.waiting += replay::GAP;
            notices.push("The replay does not lead on from the save, so the run resumes from its last good state.".into());
        }
        let needs_snapshot =
            !followed.is_unbroken || followed.commands > 0 || checkpoint.sequence == 0;
        run.keeper = Some(Keeper {
            folder: self.clone(),
            id: id.clone(),
            claim: Some(claim),
            journal,
            sequence: checkpoint.sequence,
            commands_since_snapshot: needs_snapshot.into(),
        });
        run.suspend();
        Some(run)
    }

    /// The newest good snapshot or, failing both, the start of the replay. An error is a reason to leave the run alone.
    fn checkpoint(
        &self,
        id: &RunId,
        content: &'static Content,
        notices: &mut Vec<String>,
    ) -> Result<Option<Checkpoint>, String> {
        let leave = |path: &Path, cause: &dyn std::fmt::Display| {
            format!("A save was left alone: {cause}. It is {}", path.display())
        };
        let (mut good, mut damaged) = (Vec::new(), Vec::new());
        for path in self.save_paths(id).into_iter().filter(|path| path.exists()) {
            match Save::read(&path).map(|save| (save.game.restore(content), save)) {
                Ok((Ok(game), Save { sequence, replay_bytes, messages, .. })) => {
                    good.push(Checkpoint { game, messages, sequence, replay_bytes })
                }
                Ok((Err(error @ RestoreError::MissingContent(_)), _)) => {
                    return Err(leave(&path, &error));
                }
                Ok((Err(RestoreError::Impossible(cause)), _)) => {
                    damaged.push((path, cause.to_owned()))
                }
                Err(Unreadable::Damaged(cause)) => damaged.push((path, cause)),
                Err(error) => return Err(leave(&path, &error)),
            }
        }
        for (path, cause) in &damaged {
            let kept = self.set_aside(path).unwrap_or_else(|_| path.clone());
            notices.push(format!("A save is damaged: {cause}. The last good state is used, if there is one. The file is kept as {}", kept.display()));
        }
        let from_the_start = || {
            let (origin, replay_bytes) =
                replay::origin_of(&self.replay_path(id)).filter(|_| !damaged.is_empty())?;
            Some(Checkpoint {
                game: Game::new(origin.builder(content).ok()?, origin.seed),
                messages: Vec::new(),
                sequence: 0,
                replay_bytes,
            })
        };
        Ok(good.into_iter().max_by_key(|checkpoint| checkpoint.sequence).or_else(from_the_start))
    }
}

/// How far a replay could be followed from a checkpoint.
struct Followed {
    commands: usize,
    /// Whether that was to its last whole line.
    is_unbroken: bool,
    /// The length of the file, less any torn last line.
    whole_bytes: u64,
}

/// Plays the replay's lines from `offset` on, for as long as each leads where it says.
fn catch_up(
    game: Game,
    messages: Vec<String>,
    path: &Path,
    offset: u64,
    content: &'static Content,
) -> (Run, Followed) {
    let (start, tail) = read_tail(path, offset).unwrap_or_default();
    let whole = &tail[..tail.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1)];
    let text = String::from_utf8_lossy(whole);
    let lines: Vec<_> = text.lines().filter(|_| start == offset).collect();

    // A line that does not hold has already changed the game, so the lines are tried on a copy first.
    let mut copy = game
        .snapshot()
        .filter(|_| !lines.is_empty())
        .and_then(|snapshot| snapshot.restore(content).ok());
    let commands: Vec<_> = lines
        .iter()
        .map_while(|line| replay::follow(line, replay::stepper(copy.as_mut()?)).ok())
        .collect();
    let mut run = Run::new(game, None);
    run.messages = messages;
    let played = commands.into_iter().take_while(|&command| run.step(command).is_ok()).count();
    (
        run,
        Followed {
            commands: played,
            is_unbroken: start == offset && played == lines.len(),
            whole_bytes: start + whole.len() as u64,
        },
    )
}

/// The file from `offset` on or, if no line starts there, all of it; and where that begins.
fn read_tail(path: &Path, offset: u64) -> io::Result<(u64, Vec<u8>)> {
    let mut file = File::open(path)?;
    let mut before = [0];
    let starts_a_line = file
        .seek(SeekFrom::Start(offset.saturating_sub(1)))
        .and_then(|_| file.read_exact(&mut before))
        .is_ok()
        && before == *b"\n";
    let start = file.seek(SeekFrom::Start(if starts_a_line { offset } else { 0 }))?;
    let mut tail = Vec::new();
    file.take(MAX_FILE_BYTES).read_to_end(&mut tail)?;
    Ok((start, tail))
}

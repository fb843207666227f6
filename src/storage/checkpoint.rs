//! Choosing the state that a run goes on from.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::folder::{DataFolder, RunId};
use super::replay;
use super::save::{Save, Unreadable};
use crate::content::Content;
use crate::game::{Game, RestoreError};

/// A state to go on from, and where the replay takes it up.
pub struct Checkpoint {
    pub game: Game,
    pub messages: Vec<String>,
    pub sequence: u32,
    pub replay_bytes: u64,
}

/// What a run's files hold.
pub struct Findings {
    /// The newest good snapshot or, if there are only damaged ones, the start of the replay.
    pub checkpoint: Option<Checkpoint>,
    /// Each damaged snapshot, and what is wrong with it.
    pub damaged: Vec<(PathBuf, String)>,
}

impl Findings {
    /// Changes no file. An error tells the player why the run must be left alone.
    pub fn of(folder: &DataFolder, id: &RunId, content: &'static Content) -> Result<Self, String> {
        let (mut good, mut damaged) = (Vec::new(), Vec::new());
        for path in folder.save_paths(id).into_iter().filter(|path| path.is_file()) {
            match Save::read(&path).map(|save| (save.game.restore(content), save)) {
                Ok((Ok(game), Save { sequence, replay_bytes, messages, .. })) => {
                    good.push(Checkpoint { game, messages, sequence, replay_bytes });
                }
                Ok((Err(RestoreError::Impossible(cause)), _)) => damaged.push((path, cause.into())),
                Err(Unreadable::Damaged(cause)) => damaged.push((path, cause)),
                Ok((Err(error), _)) => return Err(left_alone(&path, error)),
                Err(error) => return Err(left_alone(&path, error)),
            }
        }
        let checkpoint = match good.into_iter().max_by_key(|checkpoint| checkpoint.sequence) {
            None if !damaged.is_empty() => first_turn(&folder.replay_path(id), content),
            newest => newest,
        };
        Ok(Self { checkpoint, damaged })
    }
}

pub fn left_alone(path: &Path, cause: impl Display) -> String {
    format!("A save was left alone: {cause}. The file is {}", path.display())
}

fn first_turn(replay: &Path, content: &'static Content) -> Option<Checkpoint> {
    let (origin, replay_bytes) = replay::origin_of(replay)?;
    let game = Game::new(origin.builder(content).ok()?, origin.seed);
    Some(Checkpoint { game, messages: Vec::new(), sequence: 0, replay_bytes })
}

//! The score table: one line of JSON for each finished run, only ever added to.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, Write};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::folder::{DataFolder, RunId};
use crate::content::Name;
use crate::files::{FileError, LoadedFile};
use crate::game::{Game, Outcome};
use crate::text;

const FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Won,
    Died,
    Abandoned,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Score {
    format: u32,
    pub run: RunId,
    pub ended: Timestamp,
    pub seed: String,
    pub mode: Name,
    pub ending: Ending,
    pub depth: u32,
    pub turns: u32,
    pub kills: u32,
    pub epitaph: String,
}

impl Score {
    pub const HEADINGS: &str = "Date        Mode     Depth  Turns  Kills  Fate";

    pub(super) fn of(run: &RunId, game: &Game) -> Self {
        let view = game.view();
        Self {
            format: FORMAT,
            run: run.clone(),
            ended: Timestamp::now(),
            seed: game.seed().to_string(),
            mode: view.mode.id.clone(),
            ending: match view.progress.outcome {
                Outcome::Won => Ending::Won,
                Outcome::Dead(_) => Ending::Died,
                Outcome::Playing => Ending::Abandoned,
            },
            depth: view.progress.depth,
            turns: view.progress.turn,
            kills: view.progress.kills,
            epitaph: text::epitaph(&view),
        }
    }

    /// One line under [`Score::HEADINGS`].
    pub fn row(&self) -> String {
        let Self { ended, mode, depth, turns, kills, epitaph, .. } = self;
        text::printable(&format!(
            "{}  {:<9}{depth:>5}{turns:>7}{kills:>7}  {epitaph}",
            ended.strftime("%Y-%m-%d"),
            mode.as_str()
        ))
    }
}

impl DataFolder {
    /// The best first: wins before losses, then the deepest, then the quickest win or the longest stand.
    /// Lines that cannot be read stay in the file, and are counted in `notices`.
    pub fn scores(&self, notices: &mut Vec<String>) -> Result<Vec<Score>, FileError> {
        let path = self.scores_path();
        if !path.exists() {
            return Ok(Vec::new());
        }
        let file = LoadedFile::read(&path)?.into_lossy_text();
        let lines = || file.text().lines().filter(|line| !line.trim().is_empty());
        let mut scores: Vec<Score> = lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .filter(|score: &Score| score.format <= FORMAT)
            .collect();
        let unread = lines().count() - scores.len();
        if unread > 0 {
            notices.push(format!(
                "{}: {unread} of its lines are damaged or from a newer release, and are not shown.",
                path.display()
            ));
        }
        // A run that was interrupted while being filed is filed again, and its last line stands.
        scores.reverse();
        scores.sort_by(|a, b| a.run.cmp(&b.run));
        scores.dedup_by(|a, b| a.run == b.run);
        scores.sort_by_key(|score| {
            let has_won = score.ending == Ending::Won;
            (
                !has_won,
                Reverse(score.depth),
                if has_won { score.turns } else { u32::MAX - score.turns },
            )
        });
        Ok(scores)
    }

    pub(super) fn add_score(&self, score: &Score) -> io::Result<()> {
        let mut file = File::options().create(true).append(true).open(self.scores_path())?;
        // One write, so that two copies of the game cannot mix their lines. The
        // newline in front cuts it off from any line that was left torn.
        file.write_all(format!("\n{}\n", serde_json::to_string(score)?).as_bytes())?;
        file.sync_data()
    }
}

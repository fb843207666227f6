//! Bringing an unfinished run back to its last answered command.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::catch_up::Tail;
use super::checkpoint::{Checkpoint, Findings, left_alone};
use super::folder::{Claim, DataFolder, RunId};
use super::journal::Journal;
use super::keeper::Keeper;
use super::replay;
use super::run::{Run, cannot_save};
use crate::content::Content;

const BROKEN_REPLAY: &str =
    "The replay does not lead on from the save, so the run resumes from its last good state.";

impl DataFolder {
    /// The latest run that can be resumed. What stood in the way of the others goes into `notices`.
    pub fn resume_latest(
        &self,
        content: &'static Content,
        notices: &mut Vec<String>,
    ) -> Option<Run> {
        self.unfinished().iter().find_map(|id| self.resume(id, content, notices))
    }

    /// Anything that the player should know, such as why there is no run, goes into `notices`.
    pub fn resume(
        &self,
        id: &RunId,
        content: &'static Content,
        notices: &mut Vec<String>,
    ) -> Option<Run> {
        let claim = self.claim(id);
        if claim.as_ref().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
            notices.push(format!(
                "The run {id} is open in another copy of the game, so it was left alone."
            ));
            return None;
        }
        let Findings { checkpoint, damaged } =
            Findings::of(self, id, content).map_err(|reason| notices.push(reason)).ok()?;
        let Some(Checkpoint { game, messages, sequence, replay_bytes }) = checkpoint else {
            // With no run to write, the claim has no further use.
            let _ = self.clear_away(damaged, claim, notices);
            return None;
        };
        let path = self.replay_path(id);
        let tail = Tail::read(&path, replay_bytes, &game)
            .map_err(|error| format!("its replay cannot be read: {error}"))
            .map_err(|cause| notices.push(left_alone(&path, cause)))
            .ok()?;

        let mut run = Run::new(game, None);
        run.messages = messages;
        for &command in &tail.commands {
            run.step(command).ok()?;
        }
        let mut journal = Journal::new(path, tail.whole_bytes);
        if tail.whole_bytes == 0 {
            journal.waiting = replay::heading(run.game());
        }
        if !tail.is_unbroken {
            journal.waiting += replay::GAP;
            notices.push(BROKEN_REPLAY.into());
        }
        let needs_snapshot = !(tail.is_unbroken && tail.commands.is_empty() && damaged.is_empty());
        // Only now, so that a crash during a long catching-up still finds the run in `saves/`.
        match self.clear_away(damaged, claim, notices) {
            Ok(claim) => {
                run.keeper = Some(Keeper {
                    folder: self.clone(),
                    id: id.clone(),
                    claim: Some(claim),
                    journal,
                    sequence,
                    commands_since_snapshot: needs_snapshot.into(),
                });
                // Opening the replay also marks this run as the latest.
                run.keep(|keeper, _, _| keeper.write_journal());
                run.suspend();
            }
            Err(error) => notices.push(cannot_save(self, &error)),
        }
        Some(run)
    }

    /// Reports each damaged snapshot and moves it aside. The claim comes back only if the run
    /// can now be written without harm to one of them, or to another copy of the game.
    fn clear_away(
        &self,
        damaged: Vec<(PathBuf, String)>,
        mut claim: io::Result<Claim>,
        notices: &mut Vec<String>,
    ) -> io::Result<Claim> {
        for (mut path, cause) in damaged {
            claim = claim.and_then(|claim| {
                path = self.set_aside(&path)?;
                Ok(claim)
            });
            notices.push(format!(
                "A save is damaged: {cause}. The last good state is used, if there is one. \
                 The file is kept as {}",
                path.display()
            ));
        }
        claim
    }
}

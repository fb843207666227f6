//! Taking up an unfinished run from its latest snapshot.

use std::fmt::Display;
use std::io::{self, ErrorKind};

use super::folder::{DataFolder, RunFile, RunId};
use super::replay::{self, CONVERT_ADVICE, MAX_REPLAY_BYTES};
use super::run::{Run, cannot_save};
use super::run_files::RunFiles;
use super::save::{Contents, Save};
use super::store::Lock;
use super::text;
use crate::content::Content;
use crate::files::MAX_FILE_BYTES;
use crate::game::{Game, RestoreError};

const OTHER_CONTENT: &str = "The content differs from what this run was last played with: a mod \
    or the release has changed. It goes on under the rules in use now.";

/// What a run's save files hold.
#[derive(Default)]
struct Findings {
    latest: Option<(Game, Save)>,
    /// Each damaged file, and what is wrong with it.
    damaged: Vec<(String, String)>,
}

impl DataFolder {
    /// The latest run that can be resumed. What stood in the way of the others goes into `notices`.
    pub fn resume_latest(
        &self,
        content: &'static Content,
        notices: &mut Vec<String>,
    ) -> Option<Run> {
        let ids = self.file_leftovers(notices).and_then(|()| self.unfinished());
        let ids = ids.map_err(|error| notices.push(format!("No run can be resumed: {error}")));
        ids.ok()?.iter().find_map(|id| self.resume(id, content, notices))
    }

    /// Anything that the player should know, such as why there is no run, goes into `notices`.
    pub fn resume(
        &self,
        id: &RunId,
        content: &'static Content,
        notices: &mut Vec<String>,
    ) -> Option<Run> {
        let lock = self.store.lock(&id.file(RunFile::Lock));
        if lock.as_ref().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
            notices.push(format!(
                "The run {id} is open in another copy of the game, so it was left alone."
            ));
            return None;
        }
        let Findings { latest, damaged } =
            self.examine(id, content).map_err(|reason| notices.push(reason)).ok()?;
        let lock = self.set_aside(damaged, lock, notices);
        let (game, save) = latest?;

        let rules = match save.replay_bytes {
            Some(length) => self.consult_format_1_replay(id, length, notices),
            None => save.rules,
        };
        if rules.is_some_and(|rules| rules != content.fingerprint()) {
            notices.push(OTHER_CONTENT.into());
        }
        let files = lock
            .map(|lock| RunFiles::resumed(self.clone(), id.clone(), lock, save.sequence, &game))
            .map_err(|error| notices.push(cannot_save(&error)));
        let mut run = Run::new(game, None);
        (run.files, run.messages) = (files.ok(), save.messages);
        // Files of format 1 are left as they are until the first move, so that they can still be converted.
        if save.replay_bytes.is_none() {
            run.keep(RunFiles::save);
        }
        Some(run)
    }

    /// Changes no file. An error tells the player why the run must be left alone.
    fn examine(&self, id: &RunId, content: &'static Content) -> Result<Findings, String> {
        let mut findings = Findings::default();
        for name in RunFile::SAVES.map(|file| id.file(file)) {
            let left_alone = |cause: &dyn Display| {
                let path = self.store.locate(&name);
                format!("A save was left alone: {cause}. The file is {}", path.display())
            };
            let Contents { latest, mut damage } = match self.read(&name, MAX_FILE_BYTES) {
                Ok(None) => continue,
                Ok(Some(bytes)) => Save::decode(&bytes).map_err(|error| left_alone(&error))?,
                Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                    Contents { latest: None, damage: Some("it is far too large") }
                }
                Err(error) => return Err(left_alone(&error)),
            };
            let is_newer =
                |save: &Save| findings.latest.iter().all(|(_, best)| save.sequence > best.sequence);
            if let Some(save) = latest.filter(is_newer) {
                match save.snapshot(content).map_err(|error| left_alone(&error))?.restore(content) {
                    Ok(game) => findings.latest = Some((game, save)),
                    Err(RestoreError::Impossible(cause)) => damage = Some(cause),
                    Err(error) => return Err(left_alone(&error)),
                }
            }
            findings.damaged.extend(damage.map(|cause| (name, cause.to_owned())));
        }
        Ok(findings)
    }

    /// Reports each damaged file and moves it, unchanged, to where the game never touches it.
    /// The lock comes back only if the run can now be written without harm to one of them.
    fn set_aside(
        &self,
        damaged: Vec<(String, String)>,
        mut lock: io::Result<Lock>,
        notices: &mut Vec<String>,
    ) -> io::Result<Lock> {
        for (mut name, cause) in damaged {
            lock = lock.and_then(|lock| {
                let aside = format!("{name}.damaged-{}", RunId::fresh());
                self.store.rename(&name, &aside)?;
                name = aside;
                Ok(lock)
            });
            notices.push(format!(
                "A save is damaged: {cause}. The last good state is used, if there is one. \
                 The file is kept as {}",
                self.store.locate(&name).display()
            ));
        }
        lock
    }

    /// A save of format 1 left two things to its replay: the rules that it was played under,
    /// which this gives, and any moves after it, of which this warns.
    fn consult_format_1_replay(
        &self,
        id: &RunId,
        saved_length: u64,
        notices: &mut Vec<String>,
    ) -> Option<String> {
        let text = text::decode(&self.read(&id.file(RunFile::Replay), MAX_REPLAY_BYTES).ok()??);
        let unsaved = text.get(saved_length as usize..).unwrap_or_default();
        let moves = unsaved.lines().filter(|line| !line.trim().is_empty()).count();
        if moves > 0 {
            notices.push(format!(
                "An earlier release stopped before it had saved this run's last {moves} moves. \
                 To have them back, quit before you move, and {CONVERT_ADVICE}."
            ));
        }
        replay::rules_of(&text)
    }
}

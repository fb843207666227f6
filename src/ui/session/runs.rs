//! Starting, leaving and switching runs.

use std::io::{self, Write};

use super::{NOTICE_COMMANDS, Session};
use crate::content::Mode;
use crate::game::Game;
use crate::map_builder::MapBuilder;
use crate::picture::palette;
use crate::rng::Seed;
use crate::storage::{Run, RunId, SavedRun, Score};

impl Session {
    /// The mode that follows `mode` in the content, going round.
    pub(in crate::ui) fn mode_after(&self, mode: &Mode) -> &'static Mode {
        let modes = &self.run.game().builder().content.modes;
        modes
            .iter()
            .find(|other| other.id > mode.id)
            .or(modes.iter().next())
            .expect("the mode in play is one of them")
    }

    /// Starts a run, with any architect that was forced on this one. This one is kept.
    pub(in crate::ui) fn start(&mut self, mode: &'static Mode, seed: Seed) {
        let builder = self.run.game().builder();
        let game = Game::new(
            MapBuilder::new(builder.content, mode).with_architect(builder.forced_architect()),
            seed,
        );
        self.take_up(Run::new(game, self.folder.clone()));
    }

    /// Abandons this run for a fresh one.
    pub(in crate::ui) fn replace_run(&mut self, mode: &'static Mode) {
        self.run.abandon();
        self.start(mode, Seed::invent());
    }

    pub(in crate::ui) fn restart(&mut self) {
        self.replace_run(self.run.game().builder().mode);
    }

    /// Back to the first turn of the same dungeon.
    pub(in crate::ui) fn rewind(&mut self) {
        self.start(self.run.game().builder().mode, self.seed().clone());
    }

    pub(in crate::ui) fn other_runs(&self) -> Vec<SavedRun> {
        let runs = self.folder.iter().flat_map(|folder| folder.saved_runs());
        runs.filter(|saved| Some(&saved.id) != self.run.id()).collect()
    }

    pub(in crate::ui) fn switch_to(&mut self, id: &RunId) {
        let (content, mut notices) = (self.run.game().builder().content, Vec::new());
        if let Some(run) =
            self.folder.as_ref().and_then(|folder| folder.resume(id, content, &mut notices))
        {
            self.take_up(run);
        }
        self.run.notify(notices);
        self.post_notices();
    }

    pub(in crate::ui) fn scores(&mut self) -> Vec<Score> {
        let mut notices = Vec::new();
        let scores =
            self.folder.as_ref().map_or(Ok(Vec::new()), |folder| folder.scores(&mut notices));
        self.run.notify(notices.into_iter().chain(scores.as_ref().err().map(ToString::to_string)));
        self.post_notices();
        scores.unwrap_or_default()
    }

    /// Call it before the process ends.
    pub fn suspend(&mut self) {
        self.run.suspend();
        self.post_notices();
    }

    fn take_up(&mut self, run: Run) {
        self.suspend();
        self.run = run;
        self.greet();
    }

    pub(super) fn greet(&mut self) {
        (self.log, self.errand) = Default::default();
        self.animator.cut();
        self.run.messages().iter().for_each(|message| self.log.add(message, palette::MUTED));
        self.log.start_moment();
        let view = self.run.game().view();
        self.log.add(
            if view.progress.turn == 0 {
                &view.mode.quest
            } else {
                "Your run goes on where you left it."
            },
            palette::GOLD,
        );
        self.hints.update(&view);
        drop(view);
        self.post_notices();
    }

    /// Puts trouble with files on screen, in the log and on standard error.
    pub(super) fn post_notices(&mut self) {
        for notice in self.run.take_notices() {
            // With no terminal there is still the screen.
            let _ = writeln!(io::stderr(), "gloamkeep: {notice}");
            self.log.add(&notice, palette::BAD);
            self.notices.push(notice);
            self.notices_left = NOTICE_COMMANDS;
        }
    }
}

//! Starting, leaving and switching runs. None of it does anything while a replay is on.

use std::io::{self, Write};

use super::{NOTICE_COMMANDS, Session, ViewSource};
use crate::content::Mode;
use crate::game::Game;
use crate::map_builder::MapBuilder;
use crate::picture::palette;
use crate::rng::Seed;
use crate::storage::{DataFolder, Run, RunId, SavedRun, Score};

impl Session {
    /// The mode that follows `mode` in the content, going round.
    pub(in crate::ui) fn mode_after(&self, mode: &'static Mode) -> &'static Mode {
        let modes = || self.builder().into_iter().flat_map(|builder| builder.content.modes.iter());
        modes().find(|other| other.id > mode.id).or(modes().next()).unwrap_or(mode)
    }

    /// Starts a run, with any architect that was forced on this one. This one is kept.
    pub(in crate::ui) fn start(&mut self, mode: &'static Mode, seed: Seed) {
        let Some(old) = self.builder() else { return };
        let builder = MapBuilder::new(old.content, mode).with_architect(old.forced_architect());
        self.take_up(Run::new(Game::new(builder, seed), self.folder.clone()));
    }

    /// Abandons this run for a fresh one.
    pub(in crate::ui) fn replace_run(&mut self, mode: &'static Mode) {
        self.run_mut().map(Run::abandon);
        self.start(mode, Seed::invent());
    }

    pub(in crate::ui) fn restart(&mut self) {
        let mode = self.view().mode;
        self.replace_run(mode);
    }

    pub(in crate::ui) fn other_runs(&mut self) -> Vec<SavedRun> {
        let mut runs = self.consult_folder(|folder, _| folder.saved_runs());
        runs.retain(|saved| Some(&saved.id) != self.run().and_then(Run::id));
        runs
    }

    pub(in crate::ui) fn scores(&mut self) -> Vec<Score> {
        self.consult_folder(DataFolder::scores)
    }

    pub(in crate::ui) fn switch_to(&mut self, id: &RunId) {
        let Some(MapBuilder { content, .. }) = self.builder() else { return };
        let resumed =
            self.consult_folder(|folder, notices| Ok(folder.resume(id, content, notices)));
        if let Some(run) = resumed {
            self.take_up(run);
        }
    }

    /// Call it before the process ends.
    pub fn suspend(&mut self) {
        self.run_mut().map(Run::suspend);
        self.post_notices([]);
    }

    fn run(&self) -> Option<&Run> {
        if let ViewSource::Run(run) = &self.source { Some(run) } else { None }
    }

    pub(super) fn run_mut(&mut self) -> Option<&mut Run> {
        if let ViewSource::Run(run) = &mut self.source { Some(run) } else { None }
    }

    fn builder(&self) -> Option<MapBuilder> {
        self.run().map(|run| *run.game().builder())
    }

    /// Asks the data folder for something, and tells the player of any trouble.
    fn consult_folder<T: Default>(
        &mut self,
        ask: impl FnOnce(&DataFolder, &mut Vec<String>) -> io::Result<T>,
    ) -> T {
        let mut notices = Vec::new();
        let answer = self.folder.as_ref().map(|folder| ask(folder, &mut notices));
        let answer = answer.transpose().map_err(|error| notices.push(error.to_string()));
        self.post_notices(notices);
        answer.ok().flatten().unwrap_or_default()
    }

    fn take_up(&mut self, run: Run) {
        self.suspend();
        self.source = ViewSource::Run(Box::new(run));
        self.greet();
    }

    pub(super) fn greet(&mut self) {
        let ViewSource::Run(run) = &self.source else { return };
        (self.log, self.auto_move) = Default::default();
        self.animator.cut();
        run.messages().iter().for_each(|message| self.log.add(message, palette::MUTED));
        self.log.start_moment();
        let view = run.game().view();
        let is_new = view.progress.turn == 0;
        let greeting =
            if is_new { &view.mode.quest } else { "Your run goes on where you left it." };
        self.log.add(greeting, palette::GOLD);
        self.hints.update(&view);
        drop(view);
        self.post_notices([]);
    }

    /// Puts trouble with files on screen, in the log and on standard error: the run's own, and `more`.
    pub(super) fn post_notices(&mut self, more: impl IntoIterator<Item = String>) {
        let own = self.run_mut().map(Run::take_notices).unwrap_or_default();
        for notice in own.into_iter().chain(more) {
            // With no terminal there is still the screen.
            let _ = writeln!(io::stderr(), "gloamkeep: {notice}");
            self.log.add(&notice, palette::BAD);
            self.notices.push(notice);
            self.notices_left = NOTICE_COMMANDS;
        }
    }
}

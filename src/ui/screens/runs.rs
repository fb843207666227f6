//! The unfinished runs, and choosing one to go on with.

use super::list::List;
use super::{Screen, Transition};
use crate::config::Action;
use crate::picture::palette;
use crate::storage::{RunSummary, SavedRun};
use crate::text;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::session::Session;

const PAGE: usize = 16;

pub struct Runs {
    runs: Vec<SavedRun>,
    list: List,
}

impl Runs {
    pub fn new(session: &mut Session) -> Self {
        Self { runs: session.other_runs(), list: List::default() }
    }
}

impl Screen for Runs {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        if let Some(line) = self.list.choose(signal, self.runs.len()) {
            session.switch_to(&self.runs[line].id);
            return Transition::BackToPlay;
        }
        if signal == Signal::Action(Action::Back) { Transition::Close } else { Transition::Stay }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let mut pen = Pen::dialog(canvas, "Continue a run", 72, self.runs.len().clamp(1, PAGE) + 2);
        for (row, run) in
            self.runs.iter().enumerate().skip(self.list.selected / PAGE * PAGE).take(PAGE)
        {
            let label = match &run.summary {
                Some(RunSummary { origin, depth, turn }) => format!(
                    "{:<9} depth {depth}, turn {turn:<6} {}",
                    origin.mode.as_str(),
                    origin.seed
                ),
                None => format!("{} (cannot be read as it is)", run.id),
            };
            pen.row(row, row == self.list.selected).line(&text::printable(&label), palette::TEXT);
        }
        if self.runs.is_empty() {
            pen.line("There is no other unfinished run.", palette::MUTED);
        }
        pen.skip_to_last_line();
        let keys = &session.settings.keys;
        pen.button(keys, Action::Confirm, "continue (this run is kept)").button(
            keys,
            Action::Back,
            "back",
        );
    }
}

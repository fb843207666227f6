//! The best finished runs.

use super::{Screen, Transition};
use crate::config::Action;
use crate::picture::palette;
use crate::storage::{Ending, Score};
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::session::Session;

const SHOWN: usize = 20;

pub struct Scores(pub Vec<Score>);

impl Screen for Scores {
    fn act(&mut self, signal: Signal, _: &mut Session) -> Transition {
        if matches!(signal, Signal::Action(_)) { Transition::Close } else { Transition::Stay }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let mut pen = Pen::dialog(canvas, "Scores", 108, self.0.len().min(SHOWN) + 3);
        pen.line(
            if self.0.is_empty() { "No run has finished yet." } else { Score::HEADINGS },
            palette::MUTED,
        );
        for score in self.0.iter().take(SHOWN) {
            pen.line(
                &score.row(),
                if score.ending == Ending::Won { palette::GOLD } else { palette::TEXT },
            );
        }
        pen.end_line();
        pen.button(&session.settings.keys, Action::Back, "close");
    }
}

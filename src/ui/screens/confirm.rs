//! Asking before something that cannot be undone.

use super::{Screen, Transition};
use crate::config::Action;
use crate::game::Command;
use crate::map::Direction;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::session::Session;

pub struct Confirm {
    question: &'static str,
    deed: Deed,
}

enum Deed {
    Restart,
    Step(Direction),
}

impl Confirm {
    pub fn restart() -> Self {
        Self { question: "Abandon this run?", deed: Deed::Restart }
    }

    pub fn step(question: &'static str, way: Direction) -> Self {
        Self { question, deed: Deed::Step(way) }
    }
}

impl Screen for Confirm {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match (signal, &self.deed) {
            (Signal::Action(Action::Yes), Deed::Restart) => session.restart(),
            (Signal::Action(Action::Yes), &Deed::Step(way)) => {
                drop(session.play(Command::Move(way)))
            }
            (Signal::Action(_), _) => {}
            _ => return Transition::Stay,
        }
        Transition::BackToPlay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let keys = &session.settings.keys;
        Pen::dialog(canvas, self.question, 2 * self.question.len(), 1)
            .button(keys, Action::Yes, "yes")
            .button(keys, Action::Back, "no");
    }
}

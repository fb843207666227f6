//! Asking before something that cannot be undone.

use super::{Screen, Transition};
use crate::autopilot::AutoMove;
use crate::config::Action;
use crate::game::Command;
use crate::map::Direction;
use crate::picture::palette;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::session::Session;

/// What is asked, and what would come of it.
pub type Question = (&'static str, &'static str);

pub struct Confirm {
    question: Question,
    on_yes: OnYes,
}

enum OnYes {
    Restart,
    Explore,
    Step(Direction),
}

impl Confirm {
    pub fn restart() -> Self {
        Self {
            question: ("Abandon this run?", "It ends for good, and a fresh dungeon begins."),
            on_yes: OnYes::Restart,
        }
    }

    pub fn explore() -> Self {
        let question =
            ("Explore now?", "You are badly hurt, and one more fight could be the last.");
        Self { question, on_yes: OnYes::Explore }
    }

    pub fn step(question: Question, way: Direction) -> Self {
        Self { question, on_yes: OnYes::Step(way) }
    }
}

impl Screen for Confirm {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match (signal, &self.on_yes) {
            (Signal::Action(Action::Yes), OnYes::Restart) => session.restart(),
            (Signal::Action(Action::Yes), &OnYes::Step(way)) => {
                session.play(Command::Move(way));
            }
            (Signal::Action(Action::Yes), OnYes::Explore) => {
                session.explores_hurt = true;
                session.begin_auto_move(AutoMove::Explore);
            }
            (Signal::Action(_), _) => {}
            _ => return Transition::Stay,
        }
        Transition::BackToPlay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let keys = &session.settings.keys;
        let (question, price) = self.question;
        let mut pen = Pen::dialog(canvas, question, price.len().max(2 * question.len()), 3);
        pen.line(price, palette::TEXT);
        pen.end_line();
        pen.button(keys, Action::Yes, "yes").button(keys, Action::Back, "no");
    }
}

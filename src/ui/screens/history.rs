//! The log, a page at a time.

use super::{Screen, Transition};
use crate::config::Action;
use crate::map::Direction::{North, South};
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::layout::LINE_HEIGHT;
use crate::ui::pen::Pen;
use crate::ui::session::Session;

const LINES: usize = 22;
const MESSAGES_PER_SCROLL: usize = 5;

#[derive(Default)]
pub struct History {
    /// The latest messages that have been scrolled off the bottom.
    skipped: usize,
}

impl Screen for History {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Action(Action::Move(way)) | Signal::Held(Action::Move(way)) => match way {
                North => {
                    self.skipped = (self.skipped + MESSAGES_PER_SCROLL)
                        .min(session.log.len().saturating_sub(LINES))
                }
                _ => self.skipped = self.skipped.saturating_sub(MESSAGES_PER_SCROLL),
            },
            Signal::Action(_) => return Transition::Close,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let keys = &session.settings.keys;
        let mut pen = Pen::dialog(canvas, "Messages", 100, LINES + 2);
        let page = pen.strip(LINES as i32 * LINE_HEIGHT);
        session.log.draw(&mut Pen::new(pen.canvas, page), self.skipped);
        pen.end_line();
        pen.button(keys, Action::Move(North), "earlier")
            .button(keys, Action::Move(South), "later")
            .button(keys, Action::Back, "close");
    }
}

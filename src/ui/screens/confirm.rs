//! Asking before a run is thrown away.

use super::{Screen, Transition};
use crate::config::Action;
use crate::picture::Frame;
use crate::ui::layout::Layout;
use crate::ui::palette;
use crate::ui::pen::Pen;
use crate::ui::session::Session;

pub struct ConfirmRestart;

impl Screen for ConfirmRestart {
    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        if action == Action::Confirm {
            session.restart();
        }
        Transition::Close
    }

    fn draw(&self, _: &Session, layout: &Layout, frame: &mut Frame) {
        let mut pen = Pen::dialog(frame, layout, ("Abandon this run?", palette::GOLD), 44, 1);
        pen.write("y", palette::GOLD).write(" start a fresh dungeon   ", palette::TEXT);
        pen.write("Esc", palette::GOLD).write(" play on", palette::TEXT);
    }
}

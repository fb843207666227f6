//! How the run ended.

use super::{Screen, Transition};
use crate::config::Action;
use crate::game::Outcome;
use crate::picture::Frame;
use crate::ui::layout::Layout;
use crate::ui::palette;
use crate::ui::pen::Pen;
use crate::ui::session::Session;

pub struct Ending;

impl Screen for Ending {
    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        if action != Action::Restart {
            return Transition::Stay;
        }
        session.restart();
        Transition::Close
    }

    fn draw(&self, session: &Session, layout: &Layout, frame: &mut Frame) {
        let view = session.view();
        let title = if view.outcome == Outcome::Won {
            ("The Amulet is yours", palette::GOLD)
        } else {
            ("You have died", palette::BAD)
        };
        let mut pen = Pen::dialog(frame, layout, title, 70, 4);
        pen.line(&format!("Turns: {}   Monsters slain: {}", view.turn, view.kills), palette::TEXT);
        pen.paragraph(&format!("Seed: {}", session.seed()), palette::MUTED);
        pen.end_line();
        pen.write("r", palette::GOLD).write(" start a fresh dungeon", palette::TEXT);
    }
}

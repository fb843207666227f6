//! The dungeon, with its sidebar, log and keys.

use super::confirm::ConfirmRestart;
use super::ending::Ending;
use super::help::Help;
use super::{Screen, Transition};
use crate::config::Action;
use crate::game::{Command, Outcome};
use crate::picture::Frame;
use crate::ui::layout::Layout;
use crate::ui::pen::Pen;
use crate::ui::session::Session;
use crate::ui::{map_view, palette, sidebar};

pub struct Play;

impl Screen for Play {
    fn act(&mut self, action: Action, session: &mut Session) -> Transition {
        match action {
            Action::Move(direction) => session.play(Command::Move(direction)),
            Action::Wait => session.play(Command::Wait),
            Action::UseSlot(slot) => session.play(Command::Use(slot)),
            Action::Help => return Transition::Open(Box::new(Help)),
            Action::Restart if session.view().turn == 0 => session.restart(),
            Action::Restart => return Transition::Open(Box::new(ConfirmRestart)),
            _ => {}
        }
        if session.view().outcome == Outcome::Playing {
            Transition::Stay
        } else {
            Transition::Open(Box::new(Ending))
        }
    }

    fn draw(&self, session: &Session, layout: &Layout, frame: &mut Frame) {
        let view = session.view();
        map_view::draw(&view, layout, frame);
        session.log.draw(&mut Pen::panel(frame, layout.log, 4, layout.scale));
        sidebar::draw(&view, layout, frame);
        let mut pen = Pen::panel(frame, layout.key_bar, 4, layout.scale);
        for (key, label) in [
            ("Arrows", "move, attack"),
            ("Space", "wait"),
            ("1", "drink"),
            ("r", "restart"),
            ("F2", "tileset"),
            ("?", "help"),
        ] {
            pen.write(key, palette::GOLD).write(&format!(" {label}   "), palette::MUTED);
        }
    }
}

//! Settings that can change while playing.

use super::list::List;
use super::{Screen, Transition};
use crate::config::Action;
use crate::picture::palette;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::session::Session;

struct Setting {
    label: &'static str,
    value: fn(&Session) -> String,
    change: fn(&mut Session),
}

fn on_or_off(is_on: bool) -> String {
    if is_on { "on" } else { "off" }.into()
}

const SETTINGS: [Setting; 6] = [
    Setting {
        label: "Tileset",
        value: |session| session.tileset().name().to_string(),
        change: Session::next_tileset,
    },
    Setting {
        label: "Animations",
        value: |session| on_or_off(session.settings.animations),
        change: |session| session.settings.animations ^= true,
    },
    Setting {
        label: "Hints",
        value: |session| on_or_off(session.settings.hints),
        change: |session| session.settings.hints ^= true,
    },
    Setting {
        label: "Fullscreen",
        value: |session| on_or_off(session.wants_fullscreen),
        change: |session| session.wants_fullscreen ^= true,
    },
    Setting {
        label: "Zoom in",
        value: |session| format!("{:+}", session.zoom),
        change: |session| session.zoom_by(1),
    },
    Setting {
        label: "Zoom out",
        value: |session| format!("{:+}", session.zoom),
        change: |session| session.zoom_by(-1),
    },
];

#[derive(Default)]
pub struct Options(List);

impl Screen for Options {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        if let Some(line) = self.0.choose(signal, SETTINGS.len()) {
            (SETTINGS[line].change)(session);
        }
        if signal == Signal::Action(Action::Back) { Transition::Close } else { Transition::Stay }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let keys = &session.settings.keys;
        let mut pen = Pen::dialog(canvas, "Options", 60, SETTINGS.len() + 6);
        for (row, setting) in SETTINGS.iter().enumerate() {
            pen.row(row, row == self.0.selected).write(setting.label, palette::TEXT);
            pen.write_right(&format!("{} ", (setting.value)(session)), palette::GOLD).end_line();
        }
        pen.end_line();
        pen.paragraph(
            &format!(
                "These last until you quit. To keep them, or to change keys, edit {}",
                session.settings.source
            ),
            palette::MUTED,
        );
        pen.skip_to_last_line();
        pen.button(keys, Action::Confirm, "change").button(keys, Action::Back, "back");
    }
}

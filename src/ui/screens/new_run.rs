//! Choosing a mode, and typing a seed.

use super::list::List;
use super::{Screen, Transition};
use crate::config::{Action, Key};
use crate::content::Mode;
use crate::picture::palette;
use crate::rng::Seed;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::session::Session;

/// Long enough for a hash.
const LONGEST_SEED: usize = 64;
const START: usize = 0;
const MODE: usize = 1;
const SEED: usize = 2;

pub struct NewRun {
    mode: &'static Mode,
    seed: String,
    list: List,
}

impl NewRun {
    pub fn new(mode: &'static Mode) -> Self {
        Self { mode, seed: String::new(), list: List::default() }
    }
}

impl Screen for NewRun {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        let has_room = self.seed.trim_start().chars().count() < LONGEST_SEED;
        match signal {
            Signal::Action(Action::Back) => return Transition::Close,
            Signal::Typed(Key::Backspace) => {
                self.seed.pop();
            }
            Signal::Typed(Key::Char(character)) if has_room => self.seed.push(character),
            Signal::Typed(Key::Numpad(digit)) if has_room => self.seed += &digit.to_string(),
            _ => {}
        }
        match self.list.choose(signal, SEED + 1) {
            Some(MODE) => self.mode = session.mode_after(self.mode),
            Some(line) if line == START || signal != Signal::Row(SEED) => {
                session.start(
                    self.mode,
                    if self.seed.is_empty() { Seed::invent() } else { Seed::parse(&self.seed) },
                );
                return Transition::BackToPlay;
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (keys, selected) = (&session.settings.keys, self.list.selected);
        let mut pen = Pen::dialog(canvas, "New run", LONGEST_SEED + 10, 8);
        pen.row(START, selected == START)
            .write("Start", palette::TEXT)
            .line(" (an unfinished run is kept)", palette::MUTED);
        pen.row(MODE, selected == MODE)
            .write("Mode: ", palette::TEXT)
            .line(self.mode.id.as_str(), palette::GOLD);
        pen.row(SEED, selected == SEED)
            .write("Seed: ", palette::TEXT)
            .write(&format!("{}_", self.seed), palette::GOLD);
        pen.line(
            if self.seed.is_empty() { " type one, or leave it to chance" } else { "" },
            palette::MUTED,
        );
        pen.end_line();
        pen.paragraph(&self.mode.quest, palette::COOL);
        pen.skip_to_last_line();
        pen.button(keys, Action::Confirm, "choose").button(keys, Action::Back, "back");
    }

    fn takes_text(&self) -> bool {
        true
    }
}

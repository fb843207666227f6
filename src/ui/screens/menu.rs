//! The menu behind Esc.

use super::help::Help;
use super::list::List;
use super::new_run::NewRun;
use super::options::Options;
use super::runs::Runs;
use super::scores::Scores;
use super::{Screen, Transition, open};
use crate::config::Action;
use crate::picture::palette;
use crate::text;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::session::Session;

type Choice = fn(&mut Session) -> Transition;

const CHOICES: [(&str, Choice); 7] = [
    ("Resume", |_| Transition::Close),
    ("New run", |session| open(NewRun::new(session.view().mode))),
    ("Continue another run", |session| open(Runs::new(session))),
    ("Scores", |session| open(Scores(session.scores()))),
    ("Options", |_| open(Options::default())),
    ("Help", |_| open(Help)),
    ("Save and quit", |session| {
        session.wants_to_quit = true;
        Transition::Stay
    }),
];

#[derive(Default)]
pub struct Menu(List);

impl Screen for Menu {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        if signal == Signal::Action(Action::Back) {
            return Transition::Close;
        }
        let Some(line) = self.0.choose(signal, CHOICES.len()) else { return Transition::Stay };
        let (_, choice) = CHOICES[line];
        choice(session)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let mut pen = Pen::dialog(canvas, "Gloamkeep", 40, CHOICES.len() + 2);
        for (row, (label, _)) in CHOICES.iter().enumerate() {
            pen.row(row, row == self.0.selected).line(label, palette::TEXT);
        }
        pen.end_line();
        pen.line(&format!("Seed: {}", text::printable(session.seed().text())), palette::MUTED);
    }
}

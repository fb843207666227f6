//! Choosing a tile to throw or zap at.

use super::look::Cursor;
use super::{Screen, Transition};
use crate::config::Action;
use crate::content::Power;
use crate::game::{Command, Slot, Target, View, flight};
use crate::map::{Point, line_to};
use crate::picture::palette;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::scene;
use crate::ui::session::Session;

#[derive(Clone, Copy, PartialEq)]
pub enum Shot {
    Use,
    Throw,
}

pub struct Aim {
    shot: Shot,
    slot: Slot,
    cursor: Cursor,
}

impl Aim {
    pub fn new(shot: Shot, slot: Slot, view: &View) -> Self {
        let mut targets: Vec<_> =
            view.known_monsters().filter(|monster| view.in_range.contains(monster.at)).collect();
        targets.sort_by_key(|monster| !monster.awareness.is_hunting());
        Self {
            shot,
            slot,
            cursor: Cursor::new(targets.iter().map(|monster| monster.at).collect(), view),
        }
    }
}

impl Screen for Aim {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        self.cursor.steer(signal, &session.view());
        let command = match self.shot {
            Shot::Use => Command::Use(self.slot, Target::Tile(self.cursor.at)),
            Shot::Throw => Command::Throw(self.slot, self.cursor.at),
        };
        // The key that began the aiming also ends it, so a double tap shoots the nearest foe.
        let fires =
            matches!(signal, Signal::Tile(_) | Signal::Action(Action::Confirm | Action::Throw))
                || signal == Signal::Action(Action::UseSlot(self.slot));
        if signal == Signal::Action(Action::Back) || (fires && session.play(command).is_some()) {
            Transition::Close
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (view, keys, target) = (session.view(), &session.settings.keys, self.cursor.at);
        let Some(stack) = view.pack.get(self.slot) else { return };
        canvas.map_hotspot();
        let is_valid = view.in_range.contains(target);
        if is_valid {
            let power = stack
                .kind
                .class()
                .and_then(|class| class.power())
                .filter(|_| self.shot == Shot::Use);
            let passes_bodies = power.is_some_and(Power::passes_bodies);
            let end = flight(view.at, target, |at| !passes_bodies && view.monster_at(at).is_some());
            scene::draw_trail(
                line_to(view.at, target)
                    .take_while(|&at| at != end)
                    .filter(|&at| view.tile(at).is_some_and(|tile| !tile.blocks_sight())),
                palette::COOL,
                canvas,
            );
            scene::draw_cursor(end, palette::COOL, canvas);
        }
        scene::draw_cursor(target, if is_valid { palette::COOL } else { palette::BAD }, canvas);
        scene::draw_tile_card(target, &view, canvas);

        let mut pen = Pen::panel(canvas, canvas.layout.key_bar, 4);
        pen.button(keys, Action::Confirm, if self.shot == Shot::Throw { "throw" } else { "shoot" });
        pen.button(keys, Action::NextTarget, "next target").button(keys, Action::Back, "cancel");
        pen.write(
            &format!("Aiming the {}. Move keys shift the cursor. ", stack.kind.name()),
            palette::COOL,
        );
        pen.write(if is_valid || target == view.at { "" } else { "No clear line." }, palette::BAD);
    }

    fn focus(&self) -> Option<Point> {
        Some(self.cursor.focus)
    }
}

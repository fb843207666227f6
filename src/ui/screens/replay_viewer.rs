//! Watching a replay.

use std::time::Duration;

use super::history::History;
use super::overview::Overview;
use super::{Screen, Transition, draw_backdrop, ending, notice, open};
use crate::config::Action;
use crate::game::Outcome;
use crate::map::Direction::{East, North, South, West};
use crate::picture::palette;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::scene;
use crate::ui::session::Session;

/// Commands a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 40, 160];

pub struct ReplayViewer {
    speed: usize,
    is_paused: bool,
    is_at_the_end: bool,
    /// When the last command was due.
    clock: Duration,
}

impl Default for ReplayViewer {
    fn default() -> Self {
        Self { speed: 3, is_paused: false, is_at_the_end: false, clock: Duration::ZERO }
    }
}

impl ReplayViewer {
    fn note_place(&mut self, session: &Session) {
        let (position, last) = session.place_in_replay();
        self.is_at_the_end = position == last;
    }
}

impl Screen for ReplayViewer {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        let (Signal::Action(action) | Signal::Held(action)) = signal else {
            return Transition::Stay;
        };
        let ((position, _), depth) = (session.place_in_replay(), session.view().progress.depth);
        self.is_paused |= matches!(action, Action::Move(East | West));
        match action {
            Action::Wait => self.is_paused ^= signal == Signal::Action(action),
            Action::Move(East) => session.show_next_step(),
            Action::Move(West) => session.jump_to_step(position.saturating_sub(1)),
            Action::Move(North) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Move(South) => self.speed = self.speed.saturating_sub(1),
            Action::UseSlot(level) => session.jump_to_depth(level.number().into()),
            Action::Stairs => session.jump_to_depth(depth.saturating_add(1)),
            Action::Restart => session.jump_to_step(0),
            Action::Map => return open(Overview),
            Action::History => return open(History::default()),
            Action::Back => session.wants_to_quit = true,
            _ => {}
        }
        self.note_place(session);
        Transition::Stay
    }

    fn advance(&mut self, now: Duration, session: &mut Session) {
        let interval = Duration::from_secs(1) / SPEEDS[self.speed];
        // Time spent paused, or under another screen, is not made up for.
        self.clock = self.clock.max(now.saturating_sub(interval + Duration::from_millis(100)));
        while self.is_busy() && self.clock + interval <= now {
            self.clock += interval;
            session.show_next_step();
            self.note_place(session);
        }
    }

    fn is_busy(&self) -> bool {
        !self.is_paused && !self.is_at_the_end
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (view, keys) = (session.view(), &session.settings.keys);
        canvas.map_hotspot();
        draw_backdrop(session, canvas);
        if let Some(Signal::Tile(at)) = canvas.under_pointer() {
            scene::draw_tile_card(at, None, session, canvas);
        }
        if view.progress.outcome != Outcome::Playing {
            ending::draw(session, canvas);
        }
        notice::draw(&session.notices, canvas);
        let mut pen = Pen::panel(canvas, canvas.layout.key_bar, 4);
        let ((position, last), speed) = (session.place_in_replay(), SPEEDS[self.speed]);
        pen.write(&format!("Replay {position}/{last} at {speed} a second   "), palette::COOL);
        pen.button(keys, Action::Wait, if self.is_paused { "play" } else { "pause" });
        pen.button(keys, Action::Move(West), "back").button(keys, Action::Move(East), "step");
        pen.button(keys, Action::Move(North), "faster").button(keys, Action::Move(South), "slower");
        pen.button(keys, Action::Stairs, "next level").button(keys, Action::Back, "quit");
        pen.write("Numbers jump to a level", palette::MUTED);
    }
}

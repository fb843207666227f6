//! Watching a replay.

use std::time::Duration;

use super::history::History;
use super::overview::Overview;
use super::{Screen, Transition, draw_backdrop, ending, notice, open};
use crate::config::Action;
use crate::game::{Command, Outcome};
use crate::map::Direction::{East, North, South, West};
use crate::picture::palette;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::scene;
use crate::ui::session::Session;

/// Commands a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 40, 160];

pub struct Theatre {
    commands: Vec<Command>,
    played: usize,
    speed: usize,
    is_paused: bool,
    /// When the last command was due.
    clock: Duration,
}

impl Theatre {
    pub fn new(commands: Vec<Command>) -> Self {
        Self { commands, played: 0, speed: 3, is_paused: false, clock: Duration::ZERO }
    }

    fn step(&mut self, session: &mut Session) {
        if let Some(&command) = self.commands.get(self.played) {
            session.play(command);
            self.played += 1;
        }
    }

    /// Plays from the start again until `has_arrived`, given the commands played and the depth.
    fn seek(&mut self, session: &mut Session, has_arrived: impl Fn(usize, u32) -> bool) {
        session.rewind();
        self.played = 0;
        while self.played < self.commands.len()
            && !has_arrived(self.played, session.view().progress.depth)
        {
            self.step(session);
        }
        session.animator.cut();
    }
}

impl Screen for Theatre {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        let (Signal::Action(action) | Signal::Held(action)) = signal else {
            return Transition::Stay;
        };
        let (played, depth) = (self.played, session.view().progress.depth);
        self.is_paused |= matches!(action, Action::Move(East | West));
        match action {
            Action::Wait => self.is_paused ^= signal == Signal::Action(action),
            Action::Move(East) => self.step(session),
            Action::Move(West) => self.seek(session, |count, _| count + 1 >= played),
            Action::Move(North) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Move(South) => self.speed = self.speed.saturating_sub(1),
            Action::UseSlot(level) => {
                self.seek(session, |_, reached| reached >= level.number().into())
            }
            Action::Stairs => self.seek(session, |_, reached| reached > depth),
            Action::Restart => self.seek(session, |_, _| true),
            Action::Map => return open(Overview),
            Action::History => return open(History::default()),
            Action::Back => session.wants_to_quit = true,
            _ => {}
        }
        Transition::Stay
    }

    fn advance(&mut self, now: Duration, session: &mut Session) {
        let interval = Duration::from_secs(1) / SPEEDS[self.speed];
        // Time spent paused, or under another screen, is not made up for.
        self.clock = self.clock.max(now.saturating_sub(interval + Duration::from_millis(100)));
        while self.is_busy() && self.clock + interval <= now {
            self.clock += interval;
            self.step(session);
        }
    }

    fn is_busy(&self) -> bool {
        !self.is_paused && self.played < self.commands.len()
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (view, keys) = (session.view(), &session.settings.keys);
        canvas.map_hotspot();
        draw_backdrop(session, canvas);
        if let Some(Signal::Tile(at)) = canvas.under_pointer() {
            scene::draw_tile_card(at, &view, canvas);
        }
        if view.progress.outcome != Outcome::Playing {
            ending::draw(session, canvas);
        }
        notice::draw(&session.notices, canvas);
        let mut pen = Pen::panel(canvas, canvas.layout.key_bar, 4);
        pen.write(
            &format!(
                "Replay {}/{} at {} a second   ",
                self.played,
                self.commands.len(),
                SPEEDS[self.speed]
            ),
            palette::COOL,
        );
        pen.button(keys, Action::Wait, if self.is_paused { "play" } else { "pause" });
        pen.button(keys, Action::Move(West), "back").button(keys, Action::Move(East), "step");
        pen.button(keys, Action::Move(North), "faster").button(keys, Action::Move(South), "slower");
        pen.button(keys, Action::Stairs, "next level").button(keys, Action::Back, "quit");
        pen.write("Numbers jump to a level", palette::MUTED);
    }
}

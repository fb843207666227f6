//! The interface: keys and clicks in and commands out; the view and events in and a frame out. It needs no window.

mod animation;
mod camera;
mod canvas;
mod hints;
mod layout;
mod log;

mod pen;
mod scene;
mod screens;
mod session;
mod sidebar;

use std::time::Duration;

pub use layout::Display;
pub use session::Session;

use crate::config::{Action, Key, Settings};
use crate::map::Point;
use crate::picture::Frame;
use crate::storage::Playback;
use crate::text;
use camera::Camera;
use canvas::{Canvas, Signal};
use layout::Layout;
use screens::{Play, ReplayViewer, Screen, Transition};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Key),
    /// The key that was pressed last is still down.
    Repeat(Key),
    /// The pointer moved to a pixel, or left the window.
    Point(Option<Point>),
    Click,
    RightClick,
}

/// A stack of screens over one session. Only the top screen takes input.
pub struct App {
    session: Session,
    screens: Vec<Box<dyn Screen>>,
    display: Display,
    pointer: Option<Point>,
    /// A pointer that rests where it was left should not go on pointing at things while the keys are in use.
    is_pointer_active: bool,
}

impl App {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            screens: vec![Box::new(Play::default())],
            display: Display::FIRST,
            pointer: None,
            is_pointer_active: false,
        }
    }

    /// Shows a replay. It runs no rules, and writes no file.
    pub fn watching(playback: Playback, settings: Settings) -> Self {
        let session = Session::watching(playback, settings);
        Self { screens: vec![Box::new(ReplayViewer::default())], ..Self::new(session) }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn title(&self) -> String {
        format!("Gloamkeep - {}", text::printable(self.session.seed().text()))
    }

    pub fn resize(&mut self, display: Display) {
        self.display = display;
    }

    /// Moves auto-moves and animations on to `now`, which is counted from any fixed moment.
    pub fn advance(&mut self, now: Duration) {
        self.session.advance(now);
        if let Some(top) = self.screens.last_mut() {
            top.advance(now, &mut self.session);
        }
    }

    /// Whether the picture will change without any input.
    pub fn is_busy(&self) -> bool {
        self.session.is_busy() || self.top().is_busy()
    }

    pub fn handle(&mut self, input: Input) {
        self.is_pointer_active = !matches!(input, Input::Press(_) | Input::Repeat(_));
        if let Input::Point(pointer) = input {
            self.pointer = pointer;
        }
        let signal = match input {
            Input::Press(key) => self.signal_of(key),
            Input::Repeat(key) => self.signal_of(key).and_then(Signal::repeated),
            Input::Point(_) => self.draw().under_pointer().and_then(Signal::hovered),
            Input::Click => self
                .draw()
                .under_pointer()
                .or(Some(Signal::Action(Action::Back)).filter(|_| self.screens.len() > 1)),
            Input::RightClick => Some(Signal::Action(Action::Back)),
        };
        if matches!(input, Input::Press(_) | Input::Click | Input::RightClick) {
            let was_on_auto_move = self.session.stop_auto_move();
            if was_on_auto_move && signal == Some(Signal::Action(Action::Back)) {
                return;
            }
        }
        if let Some(signal) = signal {
            self.dispatch(signal);
        }
    }

    fn signal_of(&self, key: Key) -> Option<Signal> {
        match key {
            Key::Char(_) | Key::Backspace | Key::Numpad(_) if self.top().takes_text() => {
                Some(Signal::Typed(key))
            }
            _ => self.session.settings.keys.action(key).map(Signal::Action),
        }
    }

    fn dispatch(&mut self, signal: Signal) {
        if matches!(signal, Signal::Action(action) if self.session.adjust(action)) {
            return;
        }
        let top = self.screens.last_mut().expect("the play screen never closes");
        match top.act(signal, &mut self.session) {
            Transition::Stay => {}
            Transition::Open(screen) => self.screens.push(screen),
            Transition::Replace(screen) => *top = screen,
            Transition::Close => drop(self.screens.pop()),
            Transition::BackToPlay => self.screens.truncate(1),
        }
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().expect("the play screen never closes").as_ref()
    }

    pub fn frame(&self) -> Frame {
        self.draw().frame
    }

    fn draw(&self) -> Canvas {
        let layout =
            Layout::new(self.display, self.session.tileset().tile_size(), self.session.zoom);
        let camera = Camera::new(&layout, &self.session, self.top().focus());
        let mut canvas = Canvas::new(layout, camera);
        if self.screens.len() > 1 {
            screens::draw_backdrop(&self.session, &mut canvas);
        }
        canvas.begin_top_screen(self.pointer.filter(|_| self.is_pointer_active));
        self.top().draw(&self.session, &mut canvas);
        canvas
    }
}

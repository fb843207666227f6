//! The interface: keys in and commands out; the view and events in and a frame out. It needs no window.

mod layout;
mod log;
mod map_view;
mod palette;
mod pen;
mod screens;
mod session;
mod sidebar;
mod wording;

pub use layout::Display;
pub use session::Session;

use crate::config::{Action, Key};
use crate::picture::Frame;
use layout::Layout;
use screens::{Play, Screen, Transition};

/// A stack of screens over one session. Only the top screen takes input.
pub struct App {
    session: Session,
    screens: Vec<Box<dyn Screen>>,
}

impl App {
    pub fn new(session: Session) -> Self {
        Self { session, screens: vec![Box::new(Play)] }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn title(&self) -> String {
        let seed: String = self
            .session
            .seed()
            .text()
            .chars()
            .filter(|character| !character.is_control())
            .collect();
        format!("Gloamkeep - {seed}")
    }

    pub fn press(&mut self, key: Key) {
        let Some(action) = self.session.keys.action(key) else { return };
        if action == Action::NextTileset {
            return self.session.next_tileset();
        }
        let top = self.screens.last_mut().expect("the play screen never closes");
        match top.act(action, &mut self.session) {
            Transition::Stay => {}
            Transition::Open(screen) => self.screens.push(screen),
            Transition::Close => drop(self.screens.pop()),
        }
    }

    pub fn frame(&self, display: Display) -> Frame {
        let layout = Layout::new(display, self.session.tileset().tile_size());
        let mut frame = Frame::new(display.size);
        self.screens.iter().for_each(|screen| screen.draw(&self.session, &layout, &mut frame));
        frame
    }
}

//! The screens, one to a file.

mod confirm;
mod ending;
mod help;
mod play;

pub use play::Play;

use super::layout::Layout;
use super::session::Session;
use crate::config::Action;
use crate::picture::Frame;

pub trait Screen {
    fn act(&mut self, action: Action, session: &mut Session) -> Transition;

    /// Draws over the screens beneath.
    fn draw(&self, session: &Session, layout: &Layout, frame: &mut Frame);
}

pub enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    Close,
}

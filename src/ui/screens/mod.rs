//! The screens, one to a file.

mod aim;
mod confirm;
mod ending;
mod help;
mod history;
mod inventory;
mod list;
mod look;
mod menu;
mod new_run;
mod notice;
mod options;
mod overview;
mod play;
mod replay_viewer;
mod runs;
mod scores;

use std::time::Duration;

pub use play::{Play, draw_backdrop};
pub use replay_viewer::ReplayViewer;

use super::canvas::{Canvas, Signal};
use super::session::Session;
use crate::map::Point;

pub trait Screen {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition;

    /// Draws over the dungeon, its sidebar and its log.
    fn draw(&self, session: &Session, canvas: &mut Canvas);

    /// Lets a screen that runs by itself move on.
    fn advance(&mut self, _now: Duration, _session: &mut Session) {}

    fn is_busy(&self) -> bool {
        false
    }

    /// A tile that the camera must keep in view.
    fn focus(&self) -> Option<Point> {
        None
    }

    /// Whether letters are text to it, and not actions.
    fn takes_text(&self) -> bool {
        false
    }
}

pub enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Close,
    BackToPlay,
}

fn open(screen: impl Screen + 'static) -> Transition {
    Transition::Open(Box::new(screen))
}

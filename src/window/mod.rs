//! The bracket-lib loop: events in, pictures out. Every workaround for bracket-terminal lives here.

mod events;
mod native;
mod open;
mod translator;
#[cfg(target_os = "linux")]
mod x11;

use std::time::Instant;

use bracket_lib::prelude::{BEvent, BTerm, GameState, main_loop};

use crate::picture::{Frame, paint};
use crate::ui::App;
use events::EventPump;
use native::NativeWindow;
use translator::Translator;

/// Runs `app` in a window, and ends the process when that closes.
pub fn run(app: App) -> anyhow::Result<()> {
    let context = open::open(&app.title())?;
    let window = NativeWindow::adopt()?;
    let state = State {
        app,
        events: EventPump::start(window.doorbell()),
        window,
        translator: Translator::default(),
        started: Instant::now(),
        shown: None,
    };
    main_loop(context, state).map_err(|error| anyhow::anyhow!("the window failed: {error}"))
}

struct State {
    app: App,
    window: NativeWindow,
    events: EventPump,
    translator: Translator,
    started: Instant,
    /// The frame on screen, and the name of the tileset that it was painted with.
    shown: Option<(Frame, String)>,
}

impl GameState for State {
    fn tick(&mut self, context: &mut BTerm) {
        let events = self.events.take();
        self.app.resize(self.window.display());
        self.app.advance(self.started.elapsed());
        for input in self.translator.translate(&events) {
            self.app.handle(input);
        }
        if events.contains(&BEvent::CloseRequested) || self.app.session().wants_to_quit {
            self.app.session_mut().suspend();
            context.quit();
        }
        if self.app.is_busy() {
            self.events.stay_awake();
        }

        self.window.set_title(self.app.title());
        self.window.set_fullscreen(self.app.session().wants_fullscreen);
        let tileset = self.app.session().tileset();
        let wanted = (self.app.frame(), tileset.name().to_string());
        if self.shown.as_ref() != Some(&wanted) {
            self.window.show(paint(&wanted.0, tileset));
            self.shown = Some(wanted);
        }
        self.window.keep_full_size();
    }
}

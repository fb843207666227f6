//! The bracket-lib loop: events in, pictures out. Every workaround for bracket-terminal lives here.

mod events;
mod keyboard;
mod native;
mod open;

use bracket_lib::prelude::{BEvent, BTerm, GameState, main_loop};

use crate::picture::{Frame, paint};
use crate::ui::App;
use events::EventPump;
use keyboard::Keyboard;
use native::NativeWindow;

/// Runs `app` in a window, and ends the process when that closes.
pub fn run(app: App) -> anyhow::Result<()> {
    let context = open::open(&app.title())?;
    let state = State {
        app,
        window: NativeWindow::adopt()?,
        events: EventPump::start(),
        keyboard: Keyboard::default(),
        shown: None,
    };
    main_loop(context, state).map_err(|error| anyhow::anyhow!("the window failed: {error}"))
}

struct State {
    app: App,
    window: NativeWindow,
    events: EventPump,
    keyboard: Keyboard,
    /// The frame on screen, and the name of the tileset that it was painted with.
    shown: Option<(Frame, String)>,
}

impl GameState for State {
    fn tick(&mut self, context: &mut BTerm) {
        for event in self.events.take() {
            if event == BEvent::CloseRequested {
                context.quit();
            } else if let Some(key) = self.keyboard.translate(&event) {
                self.app.press(key);
            }
        }

        self.window.set_title(self.app.title());
        let tileset = self.app.session().tileset();
        let wanted = (self.app.frame(self.window.display()), tileset.name().to_string());
        if self.shown.as_ref() != Some(&wanted) {
            self.window.show(paint(&wanted.0, tileset));
            self.shown = Some(wanted);
        }
        self.window.keep_full_size();
    }
}

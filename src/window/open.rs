//! Opening the window, with a message where the libraries would panic.

use std::panic;

use anyhow::anyhow;
use bracket_lib::prelude::{BTerm, BTermBuilder};

use crate::ui::Display;

const FONT: &str = "terminal8x8.png";

pub fn open(title: &str) -> anyhow::Result<BTerm> {
    let builder = BTermBuilder::new()
        .with_title(title)
        .with_dimensions(Display::FIRST.size.width, Display::FIRST.size.height)
        .with_tile_dimensions(1, 1)
        .with_fitscreen(true)
        .with_gutter(0)
        .with_vsync(false)
        // `BTerm::key` drops keys that are typed within one frame; the event queue does not.
        .with_advanced_input(true)
        // Nothing is drawn on this console, but the loop divides by its font's size.
        .with_font(FONT, 8, 8)
        .with_sparse_console_no_bg(1, 1, FONT);

    // winit panics when there is no display to connect to.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(panic::AssertUnwindSafe(|| builder.build()));
    panic::set_hook(usual_hook);
    match built {
        Ok(built) => built.map_err(|error| {
            anyhow!("cannot open a window with OpenGL 3.3 on this display: {error}")
        }),
        Err(cause) => {
            let detail = cause.downcast_ref::<String>().map_or("", String::as_str);
            Err(anyhow!(
                "cannot open a window: no display can be reached. Is DISPLAY or WAYLAND_DISPLAY set? ({detail})"
            ))
        }
    }
}

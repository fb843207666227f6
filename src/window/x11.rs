//! Two things that need Xlib itself. Under Wayland both do nothing.
#![allow(unsafe_code)]

use std::ffi::c_ulong;

use winit::platform::unix::WindowExtUnix;
use winit::window::Window;

use super::translator::NUMPAD_MIDDLE;

const KP_BEGIN: c_ulong = 0xff9d;

/// With NumLock off, numpad 5 has no key code, so bracket-terminal drops it. This makes it type a character.
pub fn give_the_numpad_middle_a_voice(window: &Window) {
    let Some(connection) = window.xlib_xconnection() else { return };
    let typed = [NUMPAD_MIDDLE as u8];
    // SAFETY: the display is open, and Xlib copies the one byte and the empty list of modifiers.
    unsafe {
        (connection.xlib.XRebindKeysym)(
            connection.display,
            KP_BEGIN,
            [0].as_mut_ptr(),
            0,
            typed.as_ptr(),
            1,
        )
    };
}

/// The sleeping loop reads events only every 33 ms. Seeing one before it does saves a second such sleep.
pub fn doorbell(window: &Window) -> impl Fn() -> bool + Send + use<> {
    let connection = window.xlib_xconnection();
    // SAFETY: the shared connection keeps the display open, and winit has called `XInitThreads`.
    move || {
        connection
            .as_ref()
            .is_some_and(|connection| unsafe { (connection.xlib.XPending)(connection.display) } > 0)
    }
}

//! What bracket-terminal offers no call for: showing a picture pixel for pixel at any size,
//! and changing the window once it is open. All the project's `unsafe` is here and in `x11`.
#![allow(unsafe_code)]

use std::mem::ManuallyDrop;

use anyhow::Context;
use bracket_lib::prelude::BACKEND;
use glow::HasContext;
use image::{RgbaImage, imageops};
use winit::dpi::LogicalSize;
use winit::window::{Fullscreen, Window};

use crate::map::Size;
use crate::ui::Display;

const SMALLEST: LogicalSize<u32> = LogicalSize::new(640, 400);
/// Every OpenGL 3 driver in use takes a texture this large. A larger window shows it stretched.
const LONGEST_SIDE: u32 = 8192;

pub struct NativeWindow {
    window: ManuallyDrop<Window>,
    title: String,
    is_fullscreen: bool,
    picture: glow::Texture,
    whole_window_quad: glow::VertexArray,
}

impl NativeWindow {
    /// Call this after the window is built and before `main_loop`, which must follow.
    ///
    /// bracket-terminal ends each frame by drawing its back buffer's texture over the
    /// window. This puts a texture of our own in that place.
    pub fn adopt() -> anyhow::Result<Self> {
        let backend = &mut *BACKEND.lock();
        let opened =
            backend.context_wrapper.as_ref().zip(backend.gl.as_ref()).zip(backend.quad_vao);
        let (((wrapper, gl), whole_window_quad), buffer) =
            opened.zip(backend.backing_buffer.as_mut()).context("no window is open")?;
        wrapper.wc.window().set_min_inner_size(Some(SMALLEST));

        // SAFETY: `main_loop` moves the window out of reach, keeps it until the process ends, and
        // calls us on this thread. In winit 0.27 all that our calls touch is behind shared
        // pointers on every platform, so a second handle is sound as long as it is never dropped.
        let window = ManuallyDrop::new(unsafe { std::ptr::read(wrapper.wc.window()) });
        // SAFETY: the context is current on this thread, and the texture is bound before it is set up.
        let picture = unsafe {
            let texture = gl.create_texture().map_err(anyhow::Error::msg)?;
            gl.bind_texture(glow::TEXTURE_2D, Some(texture));
            gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::NEAREST as i32);
            gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_MAG_FILTER, glow::NEAREST as i32);
            texture
        };
        buffer.texture = picture;
        #[cfg(target_os = "linux")]
        super::x11::give_the_numpad_middle_a_voice(&window);
        Ok(Self { window, title: String::new(), is_fullscreen: false, picture, whole_window_quad })
    }

    /// A test, for any thread, of whether input is on its way to the loop. Only X11 can tell.
    pub fn doorbell(&self) -> impl Fn() -> bool + Send + use<> {
        #[cfg(target_os = "linux")]
        return super::x11::doorbell(&self.window);
        #[cfg(not(target_os = "linux"))]
        return || false;
    }

    pub fn display(&self) -> Display {
        let (width, height) = BACKEND.lock().screen_scaler.physical_size;
        let [width, height] = [width, height].map(|side| side.clamp(1, LONGEST_SIDE) as i32);
        Display {
            size: Size::new(width, height),
            scale: (self.window.scale_factor().round() as i32).max(1),
        }
    }

    pub fn set_title(&mut self, title: String) {
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if std::mem::replace(&mut self.is_fullscreen, is_fullscreen) != is_fullscreen {
            self.window.set_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)));
        }
    }

    /// Shows `picture` from this frame on.
    pub fn show(&self, mut picture: RgbaImage) {
        // OpenGL counts rows from the bottom.
        imageops::flip_vertical_in_place(&mut picture);
        let (width, height) = (picture.width() as i32, picture.height() as i32);
        let backend = BACKEND.lock();
        let gl = backend.gl.as_ref().expect("the window is open");
        // SAFETY: the context is current, and `picture` holds `width` times `height` RGBA pixels.
        unsafe {
            gl.bind_texture(glow::TEXTURE_2D, Some(self.picture));
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                glow::RGBA as i32,
                width,
                height,
                0,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                Some(&picture),
            );
        }
    }

    /// Undoes the black bars that bracket-terminal adds after a resize.
    pub fn keep_full_size(&self) {
        let mut backend = BACKEND.lock();
        backend.quad_vao = Some(self.whole_window_quad);
        // Left as they are, these outgrow a window that shrinks, and a subtraction overflows.
        (backend.screen_scaler.smooth_gutter_x, backend.screen_scaler.smooth_gutter_y) = (0, 0);
    }
}

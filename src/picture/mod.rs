//! From tiles and text to pixels, with no window needed.
//!
//! A [`Frame`] says what to draw, a [`Tileset`] says what each thing looks like,
//! and [`paint`] puts the two together.

mod frame;
mod glyph_sheet;
mod painter;
pub mod palette;
mod sheet;
mod terrain;
mod tileset;
mod tileset_file;

pub(crate) use frame::{AMULET, HERO};
pub use frame::{Frame, Lighting, Shape, Stamp};
pub use painter::{BACKGROUND, paint};
pub use sheet::GLYPH_SIZE;
pub(crate) use terrain::{Surroundings, terrain_stamps};
pub use tileset::Tileset;

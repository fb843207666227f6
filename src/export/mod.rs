//! Levels and views, written out for people and for other programs.

mod animation;
mod board;
mod contact_sheet;
mod drawing;
mod json;
mod limit;
mod markers;
mod observation;
mod summary;
mod text;
mod tile_sheet;
mod tiled;

pub(crate) use animation::Animator;
pub(crate) use board::to_csv;
pub(crate) use contact_sheet::ContactSheet;
pub(crate) use drawing::Artist;
pub(crate) use json::to_json;
pub(crate) use observation::Observation;
pub(crate) use summary::Summary;
pub(crate) use text::to_coloured_text;
pub use text::to_text;
pub(crate) use tiled::TiledMap;

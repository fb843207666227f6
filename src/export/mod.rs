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

pub use animation::Animator;
pub use board::to_csv;
pub use contact_sheet::ContactSheet;
pub use drawing::Artist;
pub use json::to_json;
pub use limit::TooLarge;
pub use observation::Observation;
pub use summary::Summary;
pub use text::{to_coloured_text, to_text};
pub use tiled::TiledMap;

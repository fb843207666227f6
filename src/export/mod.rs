//! Levels and views, written out for people and for other programs.

mod json;
mod observation;
mod summary;
mod text;

pub use json::to_json;
pub use observation::Observation;
pub use summary::Summary;
pub use text::to_text;

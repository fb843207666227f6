//! A level, written out for people and for other programs.

mod json;
mod summary;
mod text;

pub use json::to_json;
pub use summary::Summary;
pub use text::to_text;

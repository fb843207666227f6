//! Every screen, driven by keys and clicks and read from its frame, with no window.

mod controls;
mod driver;
mod runs;
mod screens;
#[path = "../rules/story.rs"]
mod story;
mod tilesets;

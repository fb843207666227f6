//! Gloamkeep, a short roguelike.
//!
//! The modules are listed from the bottom layer up, and each imports only from
//! those before it. `docs/architecture.md` gives the tour.

pub mod rng;

pub mod files;

pub mod map;

pub mod content;

pub mod map_builder;

pub mod game;

pub mod autopilot;

pub mod picture;

pub mod text;

mod cues;

pub mod storage;

pub mod config;

pub mod export;

pub mod ui;

#[cfg(feature = "window")]
pub mod window;

pub mod cli;

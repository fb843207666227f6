//! Saves, replays and scores, through the library and through the real binary.
#![cfg(unix)]

mod bad_disks;
mod changed_content;
mod converting;
mod damage;
mod format_2;
mod fuzz;
mod headless;
mod home;
mod kills;
mod mutate;
mod old_files;
mod power_cuts;
#[path = "../rules/random.rs"]
mod random;
mod released;
mod reloading;
mod replays;
mod runs;

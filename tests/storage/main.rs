//! Saves, replays and scores, through the library and through the real binary.
#![cfg(unix)]

mod bad_disks;
mod damage;
mod fuzz;
mod headless;
mod home;
mod kills;
mod mutate;
mod old_files;
mod reloading;
mod replays;
mod runs;

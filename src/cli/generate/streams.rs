//! The formats that are written level by level, however many there are.

use std::io::{self, Write};

use indicatif::ProgressBar;

use super::batch::Batch;
use super::output::Output;
use crate::export::{to_coloured_text, to_csv, to_json, to_text};
use crate::map_builder::Level;
use crate::rng::Seed;

pub fn write_text(batch: &Batch, out: &mut Output) -> anyhow::Result<()> {
    let draw = if out.enable_colour() { to_coloured_text } else { to_text };
    write_grids(batch, draw, "", out)
}

pub fn write_csv(batch: &Batch, out: &mut Output) -> anyhow::Result<()> {
    write_grids(batch, to_csv, "\n", out)
}

pub fn write_json(batch: &Batch, out: &mut Output) -> anyhow::Result<()> {
    let lines = batch.stream(|level, seed| to_json(&level, &seed));
    Ok(bar_beside(out, batch).wrap_iter(lines).try_for_each(|line| writeln!(out, "{line}"))?)
}

pub fn write_summary(batch: &Batch, out: &mut Output) -> anyhow::Result<()> {
    Ok(writeln!(out, "{}", serde_json::to_string(&batch.summary())?)?)
}

/// What goes to standard error for a format that has no place for the seed.
pub fn origin(level: &Level, seed: &Seed) -> String {
    format!("seed {:?}, architect {}\n", seed.text(), level.architect)
}

pub fn report(origin: &str) {
    // A closed standard error is no reason to give up the levels.
    let _ = io::stderr().write_all(origin.as_bytes());
}

fn write_grids(
    batch: &Batch,
    draw: fn(&Level) -> String,
    separator: &str,
    out: &mut Output,
) -> anyhow::Result<()> {
    let bar = bar_beside(out, batch);
    let grids = batch.stream(|level, seed| (origin(&level, &seed), draw(&level)));
    for (index, (origin, grid)) in bar.wrap_iter(grids).enumerate() {
        bar.suspend(|| report(&origin));
        write!(out, "{}{grid}", if index == 0 { "" } else { separator })?;
        // Keeps each grid under its own seed where both streams go to one place.
        out.flush()?;
    }
    Ok(())
}

/// Levels that scroll past on the terminal would tear a bar, and show progress well enough.
fn bar_beside(out: &Output, batch: &Batch) -> ProgressBar {
    if out.is_terminal() { ProgressBar::hidden() } else { batch.progress_bar() }
}

//! `gloamkeep scores`: every finished run, the best first.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Context;

use super::warn;
use crate::storage::{DataFolder, Score};
use crate::text;

#[derive(clap::Args)]
pub struct Args {
    /// Where the scores are [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let folder = args
        .data_dir
        .as_deref()
        .map(DataFolder::at)
        .or_else(DataFolder::usual)
        .context("there is no data folder; name one with --data-dir")?;
    let mut notices = Vec::new();
    let scores = folder.scores(&mut notices)?;
    notices.into_iter().for_each(warn);

    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(
        out,
        "{}",
        if scores.is_empty() { "No run has finished yet." } else { Score::HEADINGS }
    )?;
    for score in scores {
        writeln!(out, "{}  Seed: {}", score.row(), text::printable(&score.seed))?;
    }
    Ok(out.flush()?)
}

//! `gloamkeep check`: load all that the game would, without a window, and report every problem.

mod listing;
mod report;
mod tilesets;

use std::io::{self, Write};

use crate::config::Config;
use crate::content::{Name, Review};
use crate::files::FileError;
use crate::picture::Tileset;
use report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// The tileset to check instead of the config's
    #[arg(long)]
    tileset: Option<String>,
}

pub fn run(args: Args, config: &Config) -> anyhow::Result<()> {
    let mut problems = Vec::new();
    let tilesets = match config.settings(args.tileset.as_deref()) {
        Ok(settings) => settings.tilesets,
        Err(error) => {
            problems.push(format!("{error:#}"));
            Tileset::load_all(config.folder()).unwrap_or_default()
        }
    };
    let used: Vec<_> = tilesets.iter().flat_map(Tileset::files).map(Into::into).collect();
    // A file that was skipped may be why a name is unknown, so these go with the problems too.
    // Where the tilesets did not load, though, their sheets would be among them.
    let skipped = if problems.is_empty() { config.skipped(&used) } else { Vec::new() };

    // With no tileset to ask, no sprite is blamed.
    let has_sprite =
        |name: &Name| tilesets.is_empty() || tilesets.iter().any(|tileset| draws(tileset, name));
    match Review::of(config.folder(), &has_sprite) {
        Err(errors) => problems.extend(errors.iter().map(ToString::to_string)),
        Ok(review) => match config.mode(review.content, None) {
            Ok(mode) if problems.is_empty() => {
                let report = Report::new(config, mode, &tilesets, review, skipped)?;
                return Ok(write!(io::stdout(), "{report}")?);
            }
            Ok(_) => {}
            Err(error) => problems.push(format!("{error:#}")),
        },
    }
    let heading = format!("found {}:", counted(problems.len(), "problem"));
    let lines = [vec![heading], problems, skipped.iter().map(skipped_line).collect()];
    anyhow::bail!(lines.concat().join("\n"))
}

fn draws(tileset: &Tileset, sprite: &Name) -> bool {
    tileset.sprite(sprite.as_str(), 0).is_some()
}

fn skipped_line(file: &FileError) -> String {
    format!("skipped: {file}")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

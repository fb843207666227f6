//! `gloamkeep check`: load all that the game would, without a window.

use std::io::{self, Write};

use crate::config::Config;

#[derive(clap::Args)]
pub struct Args {
    /// The tileset to check instead of the config's
    #[arg(long)]
    tileset: Option<String>,
}

pub fn run(args: Args, config: &Config) -> anyhow::Result<()> {
    let content = config.content()?;
    let mode = config.mode(content, None)?;
    let tileset = &config.settings(args.tileset.as_deref())?.tilesets[0];

    let mut out = io::stdout().lock();
    writeln!(out, "config:  {}", config.path().display())?;
    writeln!(out, "mode:    {}", mode.id)?;
    writeln!(out, "tileset: {} ({} tiles)", tileset.name(), tileset.tile_size())?;
    let (monsters, items, prefabs) =
        (content.monsters.iter().len(), content.items.iter().len(), content.prefabs.iter().len());
    writeln!(out, "content: {monsters} monsters, {items} items, {prefabs} prefabs")?;
    Ok(writeln!(out, "All is well.")?)
}

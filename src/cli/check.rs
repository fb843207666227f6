//! `gloamkeep check`: load all that the game would, without a window, and report every problem.

use std::io::{self, Write};

use crate::config::Config;
use crate::content::{Content, Name};
use crate::picture::Tileset;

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
    // With no tileset to ask, no sprite is blamed.
    let has_sprite =
        |name: &Name| tilesets.is_empty() || tilesets.iter().any(|tileset| draws(tileset, name));
    match Content::audit(config.folder(), &has_sprite) {
        Err(errors) => problems.extend(errors.iter().map(ToString::to_string)),
        Ok(content) => match config.mode(content, None) {
            Ok(mode) if problems.is_empty() => {
                return Ok(describe(config, content, &mode.id, &tilesets[0])?);
            }
            Ok(_) => {}
            Err(error) => problems.push(format!("{error:#}")),
        },
    }
    let plural = if problems.len() == 1 { "" } else { "s" };
    anyhow::bail!("found {} problem{plural}:\n{}", problems.len(), problems.join("\n"))
}

fn describe(config: &Config, content: &Content, mode: &Name, tileset: &Tileset) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "config:  {}", config.path().display())?;
    writeln!(out, "mode:    {mode}")?;
    writeln!(out, "tileset: {} ({} tiles)", tileset.name(), tileset.tile_size())?;
    let (monsters, items, prefabs) =
        (content.monsters.iter().len(), content.items.iter().len(), content.prefabs.iter().len());
    writeln!(out, "content: {monsters} monsters, {items} items, {prefabs} prefabs")?;

    let looks = (content.monsters.iter().map(|kind| (&kind.id, &kind.look)))
        .chain(content.items.iter().map(|kind| (&kind.id, &kind.look)));
    let (drawn, undrawn): (Vec<_>, Vec<_>) =
        looks.partition(|(_, look)| draws(tileset, &look.sprite));
    if !drawn.is_empty() && !undrawn.is_empty() {
        let ids: Vec<_> = undrawn.iter().map(|(id, _)| id.as_str()).collect();
        writeln!(out, "drawn as glyphs: {}", ids.join(", "))?;
    }
    writeln!(out, "All is well.")
}

fn draws(tileset: &Tileset, sprite: &Name) -> bool {
    tileset.sprite(sprite.as_str(), 0).is_some()
}

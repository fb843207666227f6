//! What `check` prints when the game can be played.

use std::fmt;

use super::listing::Loaded;
use super::{counted, draws, skipped_line, tilesets};
use crate::config::Config;
use crate::content::{Content, Mode, Review};
use crate::files::FileError;
use crate::picture::Tileset;

pub struct Report<'a> {
    config: &'a Config,
    mode: &'a Mode,
    tileset: &'a Tileset,
    content: &'a Content,
    loaded: Vec<Loaded>,
    skipped: Vec<FileError>,
    warnings: Vec<FileError>,
}

impl<'a> Report<'a> {
    /// The first of `tilesets` is the one in use.
    pub fn new(
        config: &'a Config,
        mode: &'a Mode,
        tilesets: &'a [Tileset],
        Review { content, contributions, mut warnings }: Review,
        skipped: Vec<FileError>,
    ) -> Result<Self, FileError> {
        let mut loaded: Vec<_> = contributions.iter().map(Loaded::content).collect();
        for (path, tileset) in tilesets::own_files(tilesets) {
            loaded.push(Loaded::tileset(path, tileset)?);
        }
        warnings.extend(tilesets::hidden(config.folder(), tilesets)?);
        warnings.extend(tilesets::idle_settings(tilesets, content)?);
        warnings.sort_by(|a, b| (&a.path, a.line).cmp(&(&b.path, b.line)));
        // A tileset that the config names by its path may be in `tilesets/` as well.
        warnings.dedup();
        Ok(Self { config, mode, tileset: &tilesets[0], content, loaded, skipped, warnings })
    }

    fn summarise(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { config, mode, tileset, content, .. } = self;
        writeln!(out, "config:  {}", config.path().display())?;
        writeln!(out, "mode:    {}", mode.id)?;
        writeln!(out, "tileset: {} ({} tiles)", tileset.name(), tileset.tile_size())?;
        let (monsters, items, prefabs) = (
            content.monsters.iter().len(),
            content.items.iter().len(),
            content.prefabs.iter().len(),
        );
        writeln!(out, "content: {monsters} monsters, {items} items, {prefabs} prefabs")?;

        let looks = (content.monsters.iter().map(|kind| (&kind.id, &kind.look)))
            .chain(content.items.iter().map(|kind| (&kind.id, &kind.look)));
        let (drawn, undrawn): (Vec<_>, Vec<_>) =
            looks.partition(|(_, look)| draws(tileset, &look.sprite));
        if !drawn.is_empty() && !undrawn.is_empty() {
            let ids: Vec<_> = undrawn.iter().map(|(id, _)| id.as_str()).collect();
            writeln!(out, "drawn as glyphs: {}", ids.join(", "))?;
        }
        Ok(())
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summarise(out)?;
        self.loaded.iter().try_for_each(|file| writeln!(out, "loaded:  {file}"))?;
        if self.loaded.iter().any(|file| file.is_mere_copy) {
            let advice =
                "the game needs no mere copy, and each will hide a later release's changes";
            writeln!(out, "note:    {advice}")?;
        }
        self.skipped.iter().try_for_each(|file| writeln!(out, "{}", skipped_line(file)))?;
        self.warnings.iter().try_for_each(|warning| writeln!(out, "warning: {warning}"))?;
        match self.skipped.len() + self.warnings.len() {
            0 => writeln!(out, "All is well."),
            count => {
                writeln!(out, "The game will run, with {} to look at.", counted(count, "thing"))
            }
        }
    }
}

//! `gloamkeep generate`: levels for other programs.

mod batch;
mod destination;
mod format;
mod output;
mod pictures;
mod streams;

use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::numbers;
use super::options::DungeonArgs;
use crate::config::Config;
use crate::map::Size;
use batch::Batch;
use format::Format;
use output::Output;

const EXAMPLES: &str = "\
Examples:
  gloamkeep generate -s lantern                        Print a level
  gloamkeep generate -s lantern --depth 3 -o deep.png  Draw the third level of that descent
  gloamkeep generate -a bsp --count 24 -o sheet.png    Compare 24 levels on a contact sheet
  gloamkeep generate -x 120 -y 80 -o level.tmj         Make a Tiled map, and level.tiles.png
  gloamkeep generate -a drunkard --steps -o dig.gif    Watch a level being built
  gloamkeep generate --count 10000 -o levels.jsonl     Write one JSON object for each level
  gloamkeep generate --count 10000 --format summary    Print only the totals";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    dungeon: DungeonArgs,
    /// Tiles across, from 24 to 1024 [default: the mode's]
    #[arg(short = 'x', long, allow_negative_numbers = true, value_parser = numbers::side)]
    width: Option<i32>,
    /// Tiles down, from 20 to 1024 [default: the mode's]
    #[arg(short = 'y', long, allow_negative_numbers = true, value_parser = numbers::side)]
    height: Option<i32>,
    /// Make the level that a descent with this seed plays at this depth [default: the classic level]
    #[arg(long, allow_negative_numbers = true, value_parser = numbers::depth)]
    depth: Option<i64>,
    /// How many levels; each reports a seed that makes it again
    #[arg(long, default_value_t = 1, allow_negative_numbers = true, value_parser = numbers::count)]
    count: u64,
    /// What to write [default: what the output's extension suggests, or text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// Animate the building of the level; the same as --format gif
    #[arg(long)]
    steps: bool,
    /// The file to write, which is replaced only if all goes well [default: standard output]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// For pictures: a shipped tileset, or the path of your own [default: the config's]
    #[arg(long)]
    tileset: Option<String>,
}

pub fn run(mut args: Args, config: &Config) -> anyhow::Result<()> {
    let batch = args.batch(config)?;
    let path = args.output.as_deref().filter(|path| path.as_os_str() != "-");
    let format = args.format(path)?;
    ensure!(batch.count == 1 || format.holds_many(), "{format} holds one level: leave out --count");
    let tileset = || anyhow::Ok(config.settings(args.tileset.as_deref())?.tilesets.swap_remove(0));

    let mut out = Output::open(path)?;
    ensure!(
        !(format.is_binary() && out.is_terminal()),
        "a {format} cannot be shown on a terminal: name a file with -o"
    );
    match format {
        Format::Text => streams::write_text(&batch, &mut out),
        Format::Json => streams::write_json(&batch, &mut out),
        Format::Csv => streams::write_csv(&batch, &mut out),
        Format::Summary => streams::write_summary(&batch, &mut out),
        Format::Png => pictures::write_png(&batch, &tileset()?, &mut out),
        Format::Tiled => pictures::write_tiled(&batch, &tileset()?, &mut out),
        Format::Gif => pictures::write_gif(&batch, &tileset()?, &mut out),
    }?;
    Ok(out.finish()?)
}

impl Args {
    fn format(&self, path: Option<&Path>) -> anyhow::Result<Format> {
        if !self.steps {
            return self.format.map_or_else(|| Format::of_path(path), Ok);
        }
        ensure!(
            matches!(self.format.or_else(|| Format::of_extension(path?)), None | Some(Format::Gif)),
            "--steps writes a GIF: leave out --format, and give -o a name that ends in .gif"
        );
        Ok(Format::Gif)
    }

    fn batch(&mut self, config: &Config) -> anyhow::Result<Batch> {
        let usual_mode = if self.depth.is_some() { "descent" } else { "classic" };
        self.dungeon.mode.get_or_insert(usual_mode.into());
        let builder = self.dungeon.builder(config)?;
        let (depth, last) = (self.depth.unwrap_or(1), builder.mode.last_depth());
        ensure!(
            (1..=last.into()).contains(&depth),
            "depth {depth} is refused: the depths of {} run from 1 to {last}",
            builder.mode.id
        );
        let usual = builder.size();
        let size =
            Size::new(self.width.unwrap_or(usual.width), self.height.unwrap_or(usual.height));
        Ok(Batch {
            builder: builder.with_size(size)?,
            seed: self.dungeon.seed(),
            depth: depth.try_into()?,
            count: self.count,
        })
    }
}

//! `gloamkeep generate`: levels for other programs.

use std::io::{self, BufWriter, Write};

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::options::DungeonArgs;
use crate::config::Config;
use crate::export::{Summary, to_json, to_text};
use crate::map::Size;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    dungeon: DungeonArgs,
    /// Tiles across, from 24 to 1024 [default: the mode's]
    #[arg(short = 'x', long, allow_negative_numbers = true)]
    width: Option<i32>,
    /// Tiles down, from 20 to 1024 [default: the mode's]
    #[arg(short = 'y', long, allow_negative_numbers = true)]
    height: Option<i32>,
    /// Make the level that a descent with this seed plays at this depth [default: the classic level]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// How many levels; each reports a seed that makes it again
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    #[arg(long, value_enum, default_value_t = Format::Text, ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Summary,
}

pub fn run(mut args: Args, config: &Config) -> anyhow::Result<()> {
    args.dungeon
        .mode
        .get_or_insert(if args.depth.is_some() { "descent" } else { "classic" }.into());
    let builder = args.dungeon.builder(config)?;
    let (depth, last) = (args.depth.unwrap_or(1), builder.mode.last_depth());
    anyhow::ensure!(
        depth <= last,
        "depth {depth} is refused: the depths of {} run from 1 to {last}",
        builder.mode.id
    );
    let usual = builder.size();
    let builder = builder.with_size(Size::new(
        args.width.unwrap_or(usual.width),
        args.height.unwrap_or(usual.height),
    ))?;
    let seed = args.dungeon.seed();

    let mut out = BufWriter::new(io::stdout().lock());
    if args.format == Format::Summary {
        let add = |summary: Summary, index| {
            summary.with(&builder.build(&seed.batch_member(index), depth))
        };
        let summary = (0..args.count)
            .into_par_iter()
            .fold(Summary::default, add)
            .reduce(Summary::default, Summary::merged);
        writeln!(out, "{}", serde_json::to_string(&summary)?)?;
    } else {
        for seed in (0..args.count).map(|index| seed.batch_member(index)) {
            let level = builder.build(&seed, depth);
            if args.format == Format::Json {
                writeln!(out, "{}", to_json(&level, &seed))?;
            } else {
                writeln!(io::stderr(), "seed {:?}, architect {}", seed.text(), level.architect)?;
                write!(out, "{}", to_text(&level))?;
                out.flush()?;
            }
        }
    }
    Ok(out.flush()?)
}

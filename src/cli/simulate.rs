//! `gloamkeep simulate`: bots play whole games on every core.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::numbers;
use super::options::DungeonArgs;
use crate::autopilot::{BotKind, Report};
use crate::config::Config;
use crate::game::Game;
use crate::storage::Recording;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    dungeon: DungeonArgs,
    #[arg(long, default_value_t = 100, allow_negative_numbers = true, value_parser = numbers::games)]
    games: u32,
    #[arg(long, value_enum, default_value_t = BotKind::Tactical, ignore_case = true)]
    bot: BotKind,
    #[arg(long, value_enum, default_value_t = Format::Text, ignore_case = true)]
    format: Format,
    /// Keep each game's replay in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(args: Args, config: &Config) -> anyhow::Result<()> {
    let (builder, seed) = (args.dungeon.builder(config)?, args.dungeon.seed());
    let play = |index: u32| {
        let mut game = Game::new(builder, seed.batch_member(index.into()));
        let mut recording = args.record.as_ref().map(|folder| (folder, Recording::of(&game)));
        let report = Report::of_game(&mut game, args.bot.create(), |game, command, events| {
            if let Some((_, recording)) = &mut recording {
                recording.add(command, events, game);
            }
        });
        if let Some((folder, recording)) = recording {
            recording
                .write(folder)
                .with_context(|| format!("cannot write a replay in {}", folder.display()))?;
        }
        Ok(report)
    };
    let report = (0..args.games)
        .into_par_iter()
        .progress_with(ProgressBar::new(args.games.into()))
        .map(play)
        .try_reduce(Report::default, |total, more| anyhow::Ok(total.merged(more)))?;

    let mut out = io::stdout().lock();
    Ok(match args.format {
        Format::Text => write!(out, "Seed {:?}, mode {}\n{report}", seed.text(), builder.mode.id),
        Format::Json => writeln!(out, "{}", serde_json::to_string(&report)?),
    }?)
}

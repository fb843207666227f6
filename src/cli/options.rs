//! Options that several commands share.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use crate::config::Config;
use crate::content::{ArchitectKind, Name};
use crate::game::Game;
use crate::map_builder::MapBuilder;
use crate::rng::Seed;
use crate::storage::{DataFolder, Run};

/// Which dungeon to make.
#[derive(clap::Args, Default, PartialEq)]
pub struct DungeonArgs {
    /// Any text, or a hash of 64 hex digits [default: an invented one]
    #[arg(short, long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// A seed that is hashed even if it looks like a hash
    #[arg(short, long, conflicts_with = "seed", allow_hyphen_values = true)]
    text: Option<String>,
    /// The architect that carves the map [default: a random one]
    #[arg(short, long, value_name = "ARCHITECT", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(ArchitectKind::VARIANTS).try_map(|name| name.parse::<ArchitectKind>()))]
    algorithm: Option<ArchitectKind>,
    /// descent or classic
    #[arg(long)]
    pub mode: Option<Name>,
}

impl DungeonArgs {
    pub fn seed(&self) -> Seed {
        let typed =
            self.seed.as_deref().map(Seed::parse).or(self.text.as_deref().map(Seed::from_text));
        typed.unwrap_or_else(Seed::invent)
    }

    pub fn builder(&self, config: &Config) -> anyhow::Result<MapBuilder> {
        let content = config.content()?;
        Ok(MapBuilder::new(content, config.mode(content, self.mode.as_ref())?)
            .with_architect(self.algorithm))
    }
}

/// Which run to play, and where to keep it.
#[derive(clap::Args, Default, PartialEq)]
pub struct RunArgs {
    #[command(flatten)]
    dungeon: DungeonArgs,
    /// Play today's descent, which is the same for everyone on a UTC date
    #[arg(long, conflicts_with_all = ["seed", "text", "algorithm"])]
    daily: bool,
    /// Where saves, replays and scores are kept
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl RunArgs {
    pub fn folder(&self) -> Option<DataFolder> {
        self.data_dir.as_deref().map(DataFolder::at)
    }

    /// Resumes the latest run, unless the options ask for a particular dungeon.
    pub fn open(mut self, config: &Config, folder: Option<&DataFolder>) -> anyhow::Result<Run> {
        let is_plain = !self.daily && self.dungeon == DungeonArgs::default();
        if self.daily {
            self.dungeon.mode.get_or_insert("descent".into());
        }
        let (builder, mut notices) = (self.dungeon.builder(config)?, Vec::new());
        let resumed = folder
            .filter(|_| is_plain)
            .and_then(|folder| folder.resume_latest(builder.content, &mut notices));
        let mut run = resumed.unwrap_or_else(|| {
            let seed =
                if self.daily { Seed::daily(jiff::Timestamp::now()) } else { self.dungeon.seed() };
            Run::new(Game::new(builder, seed), folder.cloned())
        });
        run.notify(notices);
        Ok(run)
    }
}

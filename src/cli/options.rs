//! Options that several commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use crate::config::Config;
use crate::content::{ArchitectKind, Name};
use crate::map_builder::MapBuilder;
use crate::rng::Seed;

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

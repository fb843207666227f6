//! `gloamkeep` with no command: the game in a window.

use super::options::DungeonArgs;
use crate::config::Config;
use crate::game::Game;
use crate::ui::{App, Session};

#[derive(clap::Args, Default, PartialEq)]
pub struct Args {
    #[command(flatten)]
    dungeon: DungeonArgs,
    /// gloam, ascii, contrast, or the path of a sheet
    #[arg(long)]
    tileset: Option<String>,
}

pub fn run(args: Args, config: &Config) -> anyhow::Result<()> {
    let settings = config.settings(args.tileset.as_deref())?;
    let game = Game::new(args.dungeon.builder(config)?, args.dungeon.seed());
    show(App::new(Session::new(game, settings)))
}

#[cfg(feature = "window")]
pub use crate::window::run as show;

#[cfg(not(feature = "window"))]
pub fn show(_: App) -> anyhow::Result<()> {
    anyhow::bail!("this build has no window; build it with the `window` feature")
}

//! `gloamkeep` with no command: the game in a window.

use super::options::RunArgs;
use crate::config::Config;
use crate::storage::DataFolder;
use crate::ui::{App, Session};

#[derive(clap::Args, Default, PartialEq)]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,
    /// gloam, ascii, contrast, or the path of a sheet
    #[arg(long)]
    tileset: Option<String>,
}

pub fn run(args: Args, config: &Config) -> anyhow::Result<()> {
    let settings = config.settings(args.tileset.as_deref())?;
    let folder = args.run.folder().or_else(DataFolder::usual);
    let mut run = args.run.open(config, folder.as_ref())?;
    run.notify(folder.is_none().then(|| {
        "Nothing will be saved: there is no data folder. Name one with --data-dir.".into()
    }));
    show(App::new(Session::new(run, folder, settings)))
}

#[cfg(feature = "window")]
pub use crate::window::run as show;

#[cfg(not(feature = "window"))]
pub fn show(_: App) -> anyhow::Result<()> {
    anyhow::bail!("this build has no window; build it with the `window` feature")
}

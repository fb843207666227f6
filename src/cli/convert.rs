//! `gloamkeep convert-replays`: what `scripts/convert-replays` runs.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::config::Config;
use crate::content::Content;
use crate::files::ResourceFolder;
use crate::storage::DataFolder;
use crate::storage::convert::convert_all;

#[derive(clap::Args)]
pub struct Args {
    /// The data folder [default: the platform's]
    #[arg(value_name = "DATA_DIR")]
    folder: Option<PathBuf>,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    if let Some(path) = &args.folder {
        fs_err::read_dir(path)?;
    }
    let folder = args.folder.as_deref().map(DataFolder::at).or_else(DataFolder::usual);
    let folder = folder.context("there is no data folder; name one")?;

    // The usual places may hold a later release's content, which is then no use and no harm.
    let named = config.map(|path| Config::load(Some(path))?.content()).transpose()?;
    let usual = Config::load(None).and_then(|config| config.content()).ok();
    let users = dirs::config_dir()
        .and_then(|folder| Content::load(&ResourceFolder::at(&folder.join("gloamkeep"))).ok());
    let mut contents = vec![Content::built_in()];
    for content in [named, usual, users].into_iter().flatten() {
        if contents.iter().all(|known| known.fingerprint() != content.fingerprint()) {
            contents.push(content);
        }
    }

    let results = convert_all(&folder, &contents)?;
    let mut out = io::stdout().lock();
    for (id, result) in &results {
        match result {
            Ok(report) => writeln!(out, "{id}: {report}")?,
            Err(error) => super::warn(format!("{id}: {error:#}")),
        }
    }
    let failed = results.iter().filter(|(_, result)| result.is_err()).count();
    let (done, path) = (results.len() - failed, folder.path());
    match done {
        0 if failed == 0 => writeln!(out, "No replay in {} needs converting.", path.display())?,
        0 => {}
        _ => writeln!(out, "The originals are in {}.", path.join("replays/format-1").display())?,
    }
    anyhow::ensure!(failed == 0, "{failed} of {} replays could not be converted", results.len());
    Ok(())
}

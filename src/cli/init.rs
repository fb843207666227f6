//! `gloamkeep init`: an editable copy of the built-in resources.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::files::built_in_files;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to fill. Files that it already has are left as they are
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Args { folder }: Args) -> anyhow::Result<()> {
    // Printing comes last, so that a closed pipe cannot leave half a copy.
    let mut report = String::new();
    for (name, bytes) in built_in_files() {
        let path = folder.join(name);
        let is_new = write_if_absent(&path, bytes)
            .with_context(|| format!("{} cannot be written", path.display()))?;
        report += &format!("{} {}\n", if is_new { "wrote" } else { "kept " }, path.display());
    }
    let config = folder.join("config.ron");
    Ok(writeln!(io::stdout(), "{report}To use them: gloamkeep --config \"{}\"", config.display())?)
}

fn write_if_absent(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let written = match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
        file => file?.write_all(bytes),
    };
    // The next try would take half a file for the player's own, and keep it.
    written.map(|()| true).inspect_err(|_| drop(fs::remove_file(path)))
}

//! `gloamkeep init`: a folder for the player's own files, with the built-in ones to take from.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::files::{CONFIG, CONTENT, REFERENCE, ResourceFolder, TILESETS, built_in_files};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to fill. Files that it already has are left as they are
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Args { folder }: Args) -> anyhow::Result<()> {
    let [config, content, tilesets, reference] =
        [CONFIG, CONTENT, TILESETS, REFERENCE].map(|name| folder.join(name));
    let cannot_write = |path: &Path| format!("{} cannot be written", path.display());
    for own in [&content, &tilesets] {
        fs::create_dir_all(own).with_context(|| cannot_write(own))?;
    }

    // A copy that was loaded would hide every later release's changes.
    let copies = built_in_files().into_iter().map(|(name, bytes)| (reference.join(name), bytes));
    let template = ResourceFolder::default().read(Path::new(CONFIG))?.bytes;
    // Printing comes last, so that a closed pipe cannot leave half a copy.
    let mut report = String::new();
    for (path, bytes) in [(config.clone(), &template[..])].into_iter().chain(copies) {
        let is_new = write_if_absent(&path, bytes).with_context(|| cannot_write(&path))?;
        report += &format!("{} {}\n", if is_new { "wrote" } else { "kept " }, path.display());
    }

    let [config, content, tilesets, reference] =
        [&config, &content, &tilesets, &reference].map(|path| path.display());
    Ok(writeln!(
        io::stdout(),
        "{report}\n\
         Nothing in {reference} is loaded: it is there to read, and to copy from.\n\
         Put your own files in {content} and {tilesets}.\n\
         To use them: gloamkeep --config \"{config}\""
    )?)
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

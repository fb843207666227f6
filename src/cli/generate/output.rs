//! Where the results go. A file is replaced whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use tempfile::TempPath;

use super::destination::Destination;

/// Dropping it without [`Output::finish`] leaves an existing file as it was.
pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    /// `None` for standard output.
    path: Option<PathBuf>,
    draft: Option<PendingFile>,
}

/// A temporary file beside the one that it will become.
struct PendingFile {
    temporary: TempPath,
    file: File,
    target: PathBuf,
}

impl Output {
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path else { return Ok(Self::standard()) };
        let opened = match Destination::of(path) {
            Destination::StandardOutput => return Ok(Self::standard()),
            Destination::StandardError => Ok((Box::new(io::stderr()) as _, None)),
            Destination::Descriptor => {
                File::options().append(true).open(path).map(|file| (Box::new(file) as _, None))
            }
            Destination::File(target) => open_file(target),
        };
        let (writer, draft) = opened.map_err(|error| naming(Some(path), error))?;
        Ok(Self { writer: BufWriter::new(writer), path: Some(path.to_owned()), draft })
    }

    fn standard() -> Self {
        Self { writer: BufWriter::new(Box::new(io::stdout().lock())), path: None, draft: None }
    }

    pub fn is_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }

    /// The path, if it is that of an ordinary file.
    pub fn file_path(&self) -> Option<&Path> {
        self.draft.as_ref().and(self.path.as_deref())
    }

    /// Readies a terminal for escape codes, and says whether they are welcome.
    pub fn enable_colour(&mut self) -> bool {
        let is_welcome =
            self.path.is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        if is_welcome {
            *self.writer.get_mut() = Box::new(anstream::stdout().lock());
        }
        is_welcome
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        drop(self.writer);
        self.draft
            .map_or(Ok(()), PendingFile::publish)
            .map_err(|error| naming(self.path.as_deref(), error))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| naming(self.path.as_deref(), error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| naming(self.path.as_deref(), error))
    }
}

impl PendingFile {
    fn beside(target: PathBuf) -> io::Result<Self> {
        let folder = target.parent().ok_or(ErrorKind::InvalidFilename)?;
        // `File::create_new` gives the usual permissions, where tempfile's own would be private.
        let made = tempfile::Builder::new()
            .prefix(".gloamkeep-")
            .make_in(folder, |path| File::create_new(path));
        let (file, temporary) = made?.into_parts();
        Ok(Self { temporary, file, target })
    }

    fn publish(self) -> io::Result<()> {
        self.file.sync_all()?;
        drop(self.file);
        Ok(self.temporary.persist(self.target)?)
    }
}

fn open_file(path: PathBuf) -> io::Result<(Box<dyn Write>, Option<PendingFile>)> {
    let draft = match File::options().write(true).open(&path) {
        // A device or a pipe must be written to, and never replaced.
        Ok(existing) if !existing.metadata()?.is_file() => return Ok((Box::new(existing), None)),
        Ok(existing) => {
            let draft = PendingFile::beside(path)?;
            draft.file.set_permissions(existing.metadata()?.permissions())?;
            draft
        }
        Err(error) if error.kind() == ErrorKind::NotFound => PendingFile::beside(path)?,
        Err(error) => return Err(error),
    };
    Ok((Box::new(draft.file.try_clone()?), Some(draft)))
}

/// Keeps the error's kind, by which a closed pipe is known.
fn naming(path: Option<&Path>, error: io::Error) -> io::Error {
    let name = path.unwrap_or(Path::new("standard output")).display();
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}

//! Reading the files that players edit, with errors that say where to look.

mod excerpt;
mod folder;
mod paths;
mod skipped;
mod text;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub(crate) use excerpt::Excerpt;
pub use folder::ResourceFolder;
pub(crate) use folder::{
    CONFIG, CONTENT, REFERENCE, TILESETS, built_in_files, is_built_in, is_ron,
};
pub(crate) use paths::{entries, is_same_file, lowercase_name};
pub use text::TextFile;

/// No file that the game reads has reason to come near this.
pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

impl FileError {
    pub fn new(path: &Path, cause: impl fmt::Display) -> Self {
        Self { path: path.to_owned(), line: None, cause: cause.to_string() }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.path.display())?;
        if let Some(line) = self.line {
            write!(formatter, ":{line}")?;
        }
        write!(formatter, ": {}", self.cause)
    }
}

/// A file's bytes, with the path to name in messages.
pub struct LoadedFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl LoadedFile {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::read_up_to(path, MAX_FILE_BYTES)
    }

    pub fn read_up_to(path: &Path, limit: u64) -> Result<Self, FileError> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            .map_err(|error| FileError::new(path, format!("cannot be read: {error}")))?;
        if bytes.len() as u64 > limit {
            return Err(FileError::new(path, format!("is over the limit of {} MiB", limit >> 20)));
        }
        Ok(Self { path: path.to_owned(), bytes })
    }

    /// Reads UTF-8 or, after its byte-order mark, UTF-16. No other encoding is guessed at.
    pub fn into_text(self) -> Result<TextFile, FileError> {
        let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&self.bytes);
        let file = TextFile::new(self.path, &text);
        match file.text().find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
            None => Ok(file),
            Some(offset) => {
                let cause = format!("is not {}; save the file again as UTF-8", encoding.name());
                let line = Some(file.line_at(offset));
                Err(FileError { line, ..FileError::new(file.path(), cause) })
            }
        }
    }
}

//! RON text, and the line that an error belongs to.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::FileError;

/// A decoded text file.
pub struct TextFile {
    path: PathBuf,
    text: String,
}

impl TextFile {
    /// The advice for anyone who typed a Windows path into RON.
    pub const BACKSLASH_ADVICE: &str = "a backslash in quotes starts an escape; write the path with forward slashes, or double each backslash";

    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        Self { path: path.into(), text: text.replace("\r\n", "\n").replace('\r', "\n") }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parse_ron<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        options.from_str(&self.text).map_err(|error| match error.code {
            // ron's own position for this error can run on past the line.
            ron::Error::InvalidEscape(_) => self.error_at("\\", Self::BACKSLASH_ADVICE),
            cause => {
                FileError { line: Some(error.span.end.line), ..FileError::new(&self.path, cause) }
            }
        })
    }

    /// An error on the first line that holds `needle` outside a comment, in any letter case.
    pub fn error_at(&self, needle: &str, cause: impl Display) -> FileError {
        let needle = needle.to_lowercase();
        let holds_needle = |line: &str| {
            let line = line.to_lowercase();
            line.find(&needle).is_some_and(|column| !line[..column].contains("//"))
        };
        let line = self.text.lines().position(holds_needle).map(|index| index + 1);
        FileError { line, ..FileError::new(&self.path, cause) }
    }
}

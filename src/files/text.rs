//! RON text, and the line that an error belongs to.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Excerpt, FileError};

/// A decoded text file.
pub struct TextFile {
    path: PathBuf,
    text: String,
    /// The offset of each line break.
    breaks: Vec<usize>,
}

impl TextFile {
    /// The advice for anyone who typed a Windows path into RON.
    pub const BACKSLASH_ADVICE: &str = "a backslash in quotes starts an escape; write the path with forward slashes, or double each backslash";

    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let breaks = text.match_indices('\n').map(|(offset, _)| offset).collect();
        Self { path: path.into(), text, breaks }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parse_ron<'a, T: Deserialize<'a>>(&'a self) -> Result<T, FileError> {
        Excerpt::new(self, &self.text).parse_ron()
    }

    /// As [`TextFile::parse_ron`], but a file of nothing but space and comments gives the default.
    pub fn parse_ron_or_default<'a, T: Deserialize<'a> + Default>(
        &'a self,
    ) -> Result<T, FileError> {
        // If a value can still follow the text, the text holds none.
        let is_blank = ron::from_str::<bool>(&format!("{}\ntrue", self.text)).is_ok();
        if is_blank { Ok(T::default()) } else { self.parse_ron() }
    }

    /// An error on the first line that holds `needle` outside a comment, in any letter case.
    pub fn error_at(&self, needle: &str, cause: impl Display) -> FileError {
        match Excerpt::new(self, &self.text).after(needle) {
            Some(place) => place.error(cause),
            None => FileError::new(&self.path, cause),
        }
    }

    /// The line, counted from 1, that holds the byte at `offset`.
    pub(super) fn line_at(&self, offset: usize) -> usize {
        self.breaks.partition_point(|&at| at < offset) + 1
    }
}

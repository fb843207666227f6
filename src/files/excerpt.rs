//! A piece of a text file that still knows its lines.

use std::fmt::Display;

use ron::extensions::Extensions;
use serde::Deserialize;

use super::{FileError, TextFile};

/// One value of a RON file. Parsing each on its own keeps one mistake from hiding the next.
#[derive(Clone, Copy)]
pub struct Excerpt<'a> {
    file: &'a TextFile,
    text: &'a str,
}

impl<'a> Excerpt<'a> {
    /// `text` must be a slice of the file's own text.
    pub(crate) fn new(file: &'a TextFile, text: &'a str) -> Self {
        Self { file, text }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn parse_ron<T: Deserialize<'a>>(&self) -> Result<T, FileError> {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        options.from_str(self.text).map_err(|error| match error.code {
            // ron's own position for this error can run on past the line.
            ron::Error::InvalidEscape(_) => {
                self.after("\\").unwrap_or(*self).error(TextFile::BACKSLASH_ADVICE)
            }
            cause => FileError {
                line: Some(self.line() + error.span.end.line - 1),
                ..FileError::new(self.file.path(), cause)
            },
        })
    }

    /// What follows the first `needle` that is outside a comment, in any letter case.
    pub fn after(&self, needle: &str) -> Option<Self> {
        let needle = needle.to_ascii_lowercase();
        let mut line_start = 0;
        self.text.split_inclusive('\n').find_map(|line| {
            let rest = &self.text[line_start..];
            line_start += line.len();
            let column = line.to_ascii_lowercase().find(&needle)?;
            let text = &rest[column + needle.len()..];
            (!line[..column].contains("//")).then_some(Self { text, ..*self })
        })
    }

    /// An error on the excerpt's first line.
    pub fn error(&self, cause: impl Display) -> FileError {
        FileError { line: Some(self.line()), ..FileError::new(self.file.path(), cause) }
    }

    /// The file and line, as messages give them.
    pub fn place(&self) -> String {
        format!("{}:{}", self.file.path().display(), self.line())
    }

    fn line(&self) -> usize {
        self.file.line_at(self.text.as_ptr().addr() - self.file.text().as_ptr().addr())
    }
}

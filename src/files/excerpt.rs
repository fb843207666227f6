//! A piece of a text file that still knows its lines.

use std::fmt::Display;
use std::path::Path;

use ron::error::SpannedError;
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

    pub fn path(&self) -> &'a Path {
        self.file.path()
    }

    pub fn parse_ron<T: Deserialize<'a>>(&self) -> Result<T, FileError> {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        options.from_str(self.text).map_err(|error| self.explain(error))
    }

    fn explain(&self, SpannedError { code, span }: SpannedError) -> FileError {
        let line = self.text.lines().nth(span.end.line.saturating_sub(1)).unwrap_or_default();
        let (read, unread): (String, String) = {
            let mut characters = line.chars();
            (
                characters.by_ref().take(span.end.col.saturating_sub(1)).collect(),
                characters.collect(),
            )
        };
        let is_separator = |character| matches!(character, ',' | '(' | ')' | '[' | ']');
        let before = read.rsplit(is_separator).next().unwrap_or_default();
        let value = format!("{before}{}", unread.split(is_separator).next().unwrap_or_default());
        let cause = match code {
            // ron's own position for this error can run on past the line.
            ron::Error::InvalidEscape(_) => {
                return self.after("\\").unwrap_or(*self).error(TextFile::BACKSLASH_ADVICE);
            }
            // ron's own words for these three name neither the value nor the remedy.
            ron::Error::IntegerOutOfBounds => format!(
                "`{}` is out of range; numbers run from 0 to 255 unless the manual gives another range",
                value.trim()
            ),
            ron::Error::InvalidValueForType { expected, .. } if expected == "a nonzero u8" => {
                format!("`{}` is out of range; it must be from 1 to 255", value.trim())
            }
            ron::Error::ExpectedComma if unread.starts_with('.') => {
                format!("`{}` must be a whole number", value.trim())
            }
            other => other.to_string(),
        };
        FileError { line: Some(self.line() + span.end.line - 1), ..self.error(cause) }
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

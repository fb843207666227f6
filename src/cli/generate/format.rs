//! The formats that `generate` writes, and the file extensions that suggest them.

use std::path::Path;

use anyhow::Context;

const EXTENSIONS: [(&str, Format); 8] = [
    ("txt", Format::Text),
    ("json", Format::Json),
    ("jsonl", Format::Json),
    ("ndjson", Format::Json),
    ("csv", Format::Csv),
    ("png", Format::Png),
    ("tmj", Format::Tiled),
    ("gif", Format::Gif),
];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Text,
    Json,
    Csv,
    Png,
    Tiled,
    Gif,
    Summary,
}

impl Format {
    /// Text, unless there is an extension. An unknown one is refused, so that `map.jpg` never holds text.
    pub fn of_path(path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path.filter(|path| path.extension().is_some()) else {
            return Ok(Self::Text);
        };
        Self::of_extension(path).with_context(|| {
            let known = EXTENSIONS.map(|(extension, _)| extension).join(", .");
            format!(
                "cannot tell the format of {}: give --format, or end it in .{known}",
                path.display()
            )
        })
    }

    pub fn of_extension(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let known = EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
        known.map(|&(_, format)| format)
    }

    pub fn holds_many(self) -> bool {
        !matches!(self, Self::Tiled | Self::Gif)
    }

    pub fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Gif)
    }
}

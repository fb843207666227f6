//! From RON files to checked [`Content`].

use std::sync::LazyLock;

use super::Content;
use super::unchecked::UncheckedContent;
use crate::files::{CONTENT, FileError, ResourceFolder, TextFile};

impl Content {
    /// The content that the game ships with.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<&Content> = LazyLock::new(|| {
            Content::load(&ResourceFolder::default()).expect("the built-in content is valid")
        });
        &BUILT_IN
    }

    /// The built-in content, added to and overridden by the folder's `content/`.
    pub fn load(folder: &ResourceFolder) -> Result<&'static Self, FileError> {
        let layers = folder.read_layers(CONTENT)?;
        UncheckedContent::read(layers.iter().map(Vec::as_slice))
            .finish(&|_| true)
            .map_err(summarised)
    }

    /// The content that `files` define. A later file overrides an earlier one, id by id.
    pub fn parse(files: &[TextFile]) -> Result<&'static Self, FileError> {
        UncheckedContent::read(files.chunks(1)).finish(&|_| true).map_err(summarised)
    }
}

/// The first of one or more problems, with a count of the rest.
fn summarised(mut problems: Vec<FileError>) -> FileError {
    let mut first = problems.swap_remove(0);
    if !problems.is_empty() {
        first.cause += &format!(" (and {} more, which `gloamkeep check` lists)", problems.len());
    }
    first
}

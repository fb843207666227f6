//! What the path after `-o` really names.

use std::fs;
use std::iter::successors;
use std::path::{Path, PathBuf};

/// As many as Linux follows. Opening a longer chain, or a loop, fails.
const MOST_LINKS: usize = 40;

pub enum Destination {
    StandardOutput,
    StandardError,
    /// Another stream that the shell has opened, such as `/dev/fd/3`.
    Descriptor,
    /// The path at the end of any links, which need not exist yet.
    File(PathBuf),
}

impl Destination {
    /// `/dev/stdout` and its like are links that end at whatever file the shell opened. They are
    /// known by passing through the folder of descriptors on the way.
    pub fn of(path: &Path) -> Self {
        let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
        let descriptors = fs::canonicalize("/dev/fd").ok();
        let mut end = path.to_owned();
        for step in successors(Some(path.to_owned()), follow).take(MOST_LINKS + 1) {
            let folder = step.parent().and_then(|folder| fs::canonicalize(folder).ok());
            if folder.is_some() && folder == descriptors {
                return match step.file_name().and_then(|number| number.to_str()) {
                    Some("1") => Self::StandardOutput,
                    Some("2") => Self::StandardError,
                    _ => Self::Descriptor,
                };
            }
            end = step;
        }
        Self::File(end)
    }
}

//! Replacing, syncing and removing the files under one folder.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use fs_err::{self as fs, File, OpenOptions};

#[derive(Clone)]
pub struct Root(PathBuf);

impl Root {
    pub fn new(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// The file's path, once its folder exists.
    pub fn make_room_for(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }

    /// Replaces a file at once, and leaves the system to write it out.
    pub fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let draft = self.make_room_for(&draft_of(name))?;
        fs::write(&draft, bytes)?;
        fs::rename(draft, self.make_room_for(name)?)
    }

    /// Replaces a file so that a power cut at any moment leaves the old one or the new.
    pub fn replace_durably(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut draft = File::create(self.make_room_for(&draft_of(name))?)?;
        draft.write_all(bytes)?;
        draft.sync_all()?;
        fs::rename(draft.into_path(), self.make_room_for(name)?)?;
        self.sync_folders_of(name)
    }

    /// Waits for the disk to hold a file, unless that has been removed.
    pub fn sync(&self, name: &str) -> io::Result<()> {
        // Windows syncs only what is open for writing.
        match unless_missing(OpenOptions::new().append(true).open(self.join(name)))? {
            Some(file) => file.sync_data().and_then(|()| self.sync_folders_of(name)),
            None => Ok(()),
        }
    }

    /// A new name is part of its folder, and a new folder of the one above. Windows cannot open one.
    fn sync_folders_of(&self, name: &str) -> io::Result<()> {
        let mut folders = Path::new(name).ancestors().skip(1).filter(|_| cfg!(unix));
        folders.try_for_each(|folder| File::open(self.0.join(folder))?.sync_all())
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        for path in [self.join(&draft_of(name)), self.join(name)] {
            let remove = if path.is_dir() { fs::remove_dir_all } else { fs::remove_file };
            unless_missing(remove(path))?;
        }
        Ok(())
    }

    /// Adds a file's path to an error that lacks it.
    pub fn blame(&self, name: &str, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", self.join(name).display()))
    }
}

/// Each file has one, so the drafts that crashes leave do not pile up.
fn draft_of(name: &str) -> String {
    format!("tmp/{}.draft", name.replace('/', "-"))
}

/// Only a file that is not there counts as none. One that cannot be reached is an error.
pub fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

//! A [`Store`] in a folder of the file system.

mod backlog;
mod files;

use std::fs::TryLockError;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use fs_err::{self as fs, File, OpenOptions};

use super::store::{Lock, Store};
use backlog::Backlog;
use files::{Root, unless_missing};

pub struct Disk {
    root: Root,
    backlog: Backlog,
}

impl Disk {
    pub fn at(path: &Path) -> Self {
        let root = Root::new(path);
        Self { backlog: Backlog::new(root.clone()), root }
    }
}

impl Store for Disk {
    fn locate(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.locate(folder)))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn read(&self, name: &str, most: u64) -> io::Result<Option<Vec<u8>>> {
        let Some(file) = unless_missing(File::open(self.locate(name)))? else { return Ok(None) };
        let mut bytes = Vec::new();
        file.take(most).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.root.replace(name, bytes)?;
        self.backlog.sync_soon(name);
        Ok(())
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.root.make_room_for(name)?;
        let mut file = OpenOptions::new().create(true).append(true).open(&path)?;
        let length = file.metadata()?.len();
        if let Err(error) = file.write_all(bytes) {
            // A file opened for appending cannot be shortened on Windows.
            OpenOptions::new().write(true).open(path)?.set_len(length)?;
            return Err(error);
        }
        self.backlog.sync_soon(name);
        Ok(())
    }

    fn write_behind(&self, name: &str, bytes: Vec<u8>) -> io::Result<()> {
        self.backlog.write_soon(name, bytes)
    }

    fn flush(&self) -> io::Result<()> {
        self.backlog.clear()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.locate(from), self.root.make_room_for(to)?)?;
        self.backlog.sync_soon(to);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.backlog.cancel(name);
        self.root.remove(name)
    }

    fn lock(&self, name: &str) -> io::Result<Lock> {
        let path = self.root.make_room_for(&format!("{name}/lock"))?;
        let file = OpenOptions::new().create(true).append(true).read(true).open(path)?.into_file();
        match file.try_lock() {
            Ok(()) => Ok(Box::new(LockedFile(file))),
            Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
            Err(TryLockError::Error(error)) => Err(self.root.blame(name, error)),
        }
    }
}

struct LockedFile(std::fs::File);

impl Drop for LockedFile {
    /// Closing is not enough: a child process that is just starting shares the open file.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

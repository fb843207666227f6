//! Adding lines to a run's replay as it is played.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::PathBuf;

/// A line that cannot be written waits in memory, and goes out with the next.
pub struct Journal {
    pub path: PathBuf,
    file: Option<File>,
    /// How much of the file is known to be whole.
    pub written: u64,
    pub waiting: String,
}

impl Journal {
    /// Whatever the file holds past `written` is a torn line, and is dropped.
    pub fn new(path: PathBuf, written: u64) -> Self {
        Self { path, file: None, written, waiting: String::new() }
    }

    /// The length that the file has once nothing is waiting.
    pub fn len(&self) -> u64 {
        self.written + self.waiting.len() as u64
    }

    /// After this the lines outlive the process, though not yet a power cut.
    pub fn flush(&mut self) -> io::Result<()> {
        let mut file = match self.file.take() {
            Some(file) => file,
            None => {
                let mut file = File::options().write(true).open(&self.path)?;
                file.set_len(self.written)?;
                file.seek(SeekFrom::End(0))?;
                file
            }
        };
        file.write_all(self.waiting.as_bytes())?;
        self.written = self.len();
        self.waiting.clear();
        self.file = Some(file);
        Ok(())
    }

    pub fn sync(&self) -> io::Result<()> {
        self.file.as_ref().map_or(Ok(()), File::sync_data)
    }
}

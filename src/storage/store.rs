//! All that saving needs from the place where files are kept.

use std::any::Any;
use std::io;
use std::path::PathBuf;

/// Held for as long as its owner has the sole right to something. It ends with the process.
pub type Lock = Box<dyn Any>;

/// Files by name, such as `saves/ID.a.save`. Each error names its file.
///
/// Once [`write`](Store::write) or [`append`](Store::append) has returned, the bytes outlive the
/// process. Within a second they outlive a power cut too, though one that comes sooner may ruin
/// a file that was being replaced. [`write_behind`](Store::write_behind) never risks that.
pub trait Store: Send + Sync {
    /// Where the player would look for a file.
    fn locate(&self, name: &str) -> PathBuf;

    /// The names within a folder, of which one that does not exist has none.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// The first `most` bytes of a file, if it exists.
    fn read(&self, name: &str, most: u64) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file with all of `bytes`, or leaves it as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Adds all of `bytes` to a file, or fails and adds none. Only the end of the process tears them.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Replaces a file within a second, without waiting. Any error is that of an earlier call.
    fn write_behind(&self, name: &str, bytes: Vec<u8>) -> io::Result<()>;

    /// Waits until all that has been written would outlive a power cut.
    fn flush(&self) -> io::Result<()>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Removes a file or a lock, if it exists.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Fails with `WouldBlock` if another copy of the game holds it.
    fn lock(&self, name: &str) -> io::Result<Lock>;
}

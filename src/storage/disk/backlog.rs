//! Waiting for the disk on another thread, so that no key has to.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, mem, thread};

use super::files::Root;

/// It leaves the disk most of the second that a power cut may cost.
const DELAY: Duration = Duration::from_millis(300);

#[derive(Clone)]
pub struct Backlog(Arc<Shared>);

struct Shared {
    root: Root,
    state: Mutex<State>,
    /// Held while the disk is at work, so that an older copy never lands after a newer.
    turn: Mutex<()>,
}

#[derive(Default)]
struct State {
    unsynced: BTreeSet<String>,
    unwritten: BTreeMap<String, Vec<u8>>,
    /// A thread is on its way. None runs while there is nothing to do.
    is_due: bool,
    /// What went wrong the last time that the thread worked.
    failure: Option<String>,
}

impl Backlog {
    pub fn new(root: Root) -> Self {
        Self(Arc::new(Shared { root, state: Mutex::default(), turn: Mutex::default() }))
    }

    pub fn sync_soon(&self, name: &str) {
        self.schedule().unsynced.insert(name.to_owned());
    }

    pub fn write_soon(&self, name: &str, bytes: Vec<u8>) -> io::Result<()> {
        let mut state = self.schedule();
        state.unwritten.insert(name.to_owned(), bytes);
        state.failure.clone().map_or(Ok(()), |cause| Err(io::Error::other(cause)))
    }

    /// Makes sure that no copy of a file is still on its way.
    pub fn cancel(&self, name: &str) {
        let _turn = locked(&self.0.turn);
        locked(&self.0.state).unwritten.remove(name);
    }

    /// Does all the work now. One failure does not keep the rest from being tried.
    pub fn clear(&self) -> io::Result<()> {
        let Shared { root, state, turn } = &*self.0;
        let _turn = locked(turn);
        let (unsynced, unwritten) = {
            let mut state = locked(state);
            (mem::take(&mut state.unsynced), mem::take(&mut state.unwritten))
        };
        // In this order, a replay is never behind the save that a power cut leaves.
        let synced = unsynced.iter().map(|name| root.sync(name));
        let written = unwritten.iter().map(|(name, bytes)| root.replace_durably(name, bytes));
        let results: Vec<_> = synced.chain(written).collect();
        let result: io::Result<()> = results.into_iter().collect();
        locked(state).failure = result.as_ref().err().map(ToString::to_string);
        result
    }

    fn schedule(&self) -> MutexGuard<'_, State> {
        let mut state = locked(&self.0.state);
        if !mem::replace(&mut state.is_due, true) {
            let backlog = self.clone();
            thread::spawn(move || {
                thread::sleep(DELAY);
                locked(&backlog.0.state).is_due = false;
                // The next write reports the failure.
                let _ = backlog.clear();
            });
        }
        state
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! Collecting input, and letting the loop sleep while there is none.
//!
//! bracket-terminal redraws on every frame, which takes most of a core. So the frames are
//! kept far apart, and a thread watches the event queue and draws them together again.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use bracket_lib::prelude::{BACKEND, BEvent, INPUT};

const WATCH_INTERVAL: Duration = Duration::from_millis(5);
const STAY_AWAKE: Duration = Duration::from_millis(500);
const AWAKE_FRAME_MS: u64 = 12;
const ASLEEP_FRAME_MS: u64 = 1000;

struct Inbox {
    events: Vec<BEvent>,
    awake_until: Instant,
}

impl Inbox {
    fn collect(&mut self) {
        INPUT.lock().for_each_message(|event| self.events.push(event));
        if !self.events.is_empty() {
            self.awake_until = Instant::now() + STAY_AWAKE;
        }
    }
}

#[derive(Clone)]
pub struct EventPump(Arc<Mutex<Inbox>>);

impl EventPump {
    /// `doorbell` tells of input that has not reached the queue yet.
    pub fn start(doorbell: impl Fn() -> bool + Send + 'static) -> Self {
        let pump = Self(Arc::new(Mutex::new(Inbox {
            events: Vec::new(),
            awake_until: Instant::now() + STAY_AWAKE,
        })));
        let watcher = pump.clone();
        thread::spawn(move || {
            loop {
                if doorbell() {
                    watcher.stay_awake();
                }
                let is_awake = watcher.with_inbox(|inbox| Instant::now() < inbox.awake_until);
                BACKEND.lock().frame_sleep_time =
                    Some(if is_awake { AWAKE_FRAME_MS } else { ASLEEP_FRAME_MS });
                thread::sleep(WATCH_INTERVAL);
            }
        });
        pump
    }

    /// Every event since the last call, oldest first.
    pub fn take(&self) -> Vec<BEvent> {
        self.with_inbox(|inbox| std::mem::take(&mut inbox.events))
    }

    /// Keeps the frames coming, as an event would.
    pub fn stay_awake(&self) {
        self.with_inbox(|inbox| inbox.awake_until = Instant::now() + STAY_AWAKE);
    }

    fn with_inbox<T>(&self, read: impl FnOnce(&mut Inbox) -> T) -> T {
        let mut inbox = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        inbox.collect();
        read(&mut inbox)
    }
}

//! What a power cut costs: in a store that forgets all that it may, and in the disk's own calls.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::{fs, io};

use gloamkeep::game::Command;
use gloamkeep::storage::{DataFolder, Lock, Run, Store};

use crate::headless::Headless;
use crate::home::{BINARY, Home, content, fatal_descent, game, hash_after, long_descent};

type Files = BTreeMap<String, Vec<u8>>;

/// A store in memory that keeps no more than its trait promises.
#[derive(Default)]
struct Forgetful(Mutex<Memory>);

#[derive(Default)]
struct Memory {
    visible: Files,
    behind: Files,
    /// What a power cut would leave.
    durable: Files,
}

impl Forgetful {
    fn change(&self, change: impl FnOnce(&mut Memory)) -> io::Result<()> {
        change(&mut self.0.lock().unwrap());
        Ok(())
    }

    fn after_a_power_cut(&self) -> DataFolder {
        let visible = self.0.lock().unwrap().durable.clone();
        DataFolder::new(Arc::new(Self(Mutex::new(Memory { visible, ..Memory::default() }))))
    }
}

impl Store for Forgetful {
    fn locate(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let within = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        Ok(self.0.lock().unwrap().visible.keys().filter_map(within).collect())
    }

    fn read(&self, name: &str, most: u64) -> io::Result<Option<Vec<u8>>> {
        let memory = self.0.lock().unwrap();
        Ok(memory.visible.get(name).map(|bytes| bytes[..bytes.len().min(most as usize)].to_vec()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.change(|memory| {
            memory.visible.insert(name.into(), bytes.into());
            memory.durable.insert(name.into(), Vec::new());
        })
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.change(|memory| memory.visible.entry(name.into()).or_default().extend(bytes))
    }

    fn write_behind(&self, name: &str, bytes: Vec<u8>) -> io::Result<()> {
        self.change(|memory| drop(memory.behind.insert(name.into(), bytes)))
    }

    fn flush(&self) -> io::Result<()> {
        self.change(|memory| {
            memory.visible.append(&mut memory.behind);
            memory.durable = memory.visible.clone();
        })
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.change(|memory| {
            let bytes = memory.visible.remove(from).unwrap();
            memory.visible.insert(to.into(), bytes);
        })
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.change(|memory| {
            for files in [&mut memory.visible, &mut memory.behind, &mut memory.durable] {
                files.remove(name);
            }
        })
    }

    fn lock(&self, _: &str) -> io::Result<Lock> {
        Ok(Box::new(()))
    }
}

#[test]
fn a_power_cut_costs_only_the_commands_since_the_store_last_caught_up() {
    const COMMANDS_A_SECOND: usize = 23;
    let (store, (seed, script)) = (Arc::new(Forgetful::default()), long_descent(200));
    let mut run = Run::new(game("descent", &seed), Some(DataFolder::new(store.clone())));
    let mut secured = None;
    for (index, &command) in script[..200].iter().enumerate() {
        run.step(command).unwrap();
        if index % COMMANDS_A_SECOND == 0 {
            store.flush().unwrap();
            secured = Some(run.game().state_hash());
        }
        let resumed = store.after_a_power_cut().resume_latest(content(), &mut Vec::new());
        assert_eq!(resumed.map(|run| run.game().state_hash()), secured, "command {index}");
    }
    run.suspend();
    let resumed = store.after_a_power_cut().resume_latest(content(), &mut Vec::new()).unwrap();
    assert_eq!(resumed.game().state_hash(), run.game().state_hash());
}

#[test]
fn a_power_cut_just_after_a_death_keeps_the_score_and_not_the_run() {
    let (store, (seed, script)) = (Arc::new(Forgetful::default()), fatal_descent());
    let mut run = Run::new(game("descent", &seed), Some(DataFolder::new(store.clone())));
    script.into_iter().for_each(|command| drop(run.step(command)));
    let folder = store.after_a_power_cut();
    assert!(folder.resume_latest(content(), &mut Vec::new()).is_none());
    assert_eq!(folder.scores(&mut Vec::new()).unwrap().len(), 1);
}

/// With no further command and no quitting, the disk is made to hold the run.
#[test]
#[cfg(target_os = "linux")]
fn the_disk_is_synced_unasked_and_so_is_the_folder_after_a_rename() {
    let (home, (seed, script)) = (Home::new(), long_descent(200));
    let mut tracer = home.process("/usr/bin/strace");
    tracer.args(["-f", "-y", "-qq", "-o", "trace", "-e", "trace=/^(rename|f(data)?sync)", BINARY]);
    let headless = Headless::start(tracer, &["-s", &seed]).play(&[script[0]]);

    let steps = [
        ["fdatasync(", ".replay>"],
        ["fsync(", "data/replays>"],
        ["fsync(", ".a.save.draft>"],
        ["rename", ".a.save\""],
        ["fsync(", "data/saves>"],
        ["fsync(", "data>"],
    ];
    let has_all_in_order = || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        let trace = fs::read_to_string(home.path("trace")).unwrap();
        let mut calls = trace.lines();
        steps.iter().all(|step| calls.any(|call| step.iter().all(|part| call.contains(part))))
    };
    assert!((0..200).any(|_| has_all_in_order()), "{:?}", fs::read_to_string(home.path("trace")));

    let alone = Home::new();
    alone.write("data/saves/run.a.save", &home.contents("saves")[0]);
    assert_eq!(alone.headless(&[]).hash(), hash_after(&seed, &script[..1]));
    headless.play(&[Command::Wait]).quit();
}

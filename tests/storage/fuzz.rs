//! Mutated saves and replays never panic, hang or exhaust memory.
//!
//! `GLOAMKEEP_FUZZ_SECONDS` sets how long it runs, and `GLOAMKEEP_FUZZ_FROM` the first case.

use std::path::Path;
use std::process::Command as Process;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, panic, thread};

use gloamkeep::autopilot::BotKind;
use gloamkeep::config::Config;
use gloamkeep::game::{Command, Slot, Target};
use gloamkeep::map::Point;
use gloamkeep::rng::{Purpose, Rng, Seed};
use gloamkeep::storage::{Playback, Replay, Run};
use gloamkeep::ui::{App, Input};

use crate::home::{Home, assert_says, content, effort, game, long_descent, script, seal, unseal};
use crate::mutate;

const MEMORY_CAP_KIB: u32 = 512 << 10;
const LONGEST_CASE: Duration = Duration::from_secs(20);

/// A cap holds for a whole process, so the cases run in one of their own.
#[test]
fn mutated_files_never_panic_or_hang_under_a_memory_cap() {
    let output = Process::new("sh")
        .args(["-c", &format!("ulimit -v {MEMORY_CAP_KIB}; exec \"$0\" \"$@\"")])
        .arg(env::current_exe().unwrap())
        .args(["--ignored", "--exact", "--nocapture", "fuzz::cases"])
        // Each further arena of glibc reserves address space that it never uses.
        .env("MALLOC_ARENA_MAX", "1")
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let report = String::from_utf8_lossy(&output.stdout);
    assert_says(&report, "1 passed");
    println!("{report}");
}

#[test]
#[ignore = "the test above runs it under a memory cap"]
fn cases() {
    let (sender, receiver) = mpsc::channel();
    let worker = thread::spawn(move || run_cases(|case| sender.send(case).unwrap()));
    let mut case = None;
    loop {
        match receiver.recv_timeout(LONGEST_CASE) {
            Ok(next) => case = Some(next),
            Err(RecvTimeoutError::Timeout) => panic!("case {case:?} hangs"),
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    assert_eq!(worker.join().unwrap(), [0; 0], "these cases panic");
}

/// Gives the cases that panic.
fn run_cases(announce: impl Fn(u64)) -> Vec<u64> {
    let (samples, start) = (samples(), Instant::now());
    let duration = Duration::from_secs(effort("GLOAMKEEP_FUZZ_SECONDS", 2));
    let (mut tried, mut played, mut failed) = (0, 0, Vec::new());
    for case in (effort("GLOAMKEEP_FUZZ_FROM", 0)..).take_while(|_| start.elapsed() < duration) {
        announce(case);
        tried += 1;
        match panic::catch_unwind(|| try_case(&samples, case)) {
            Ok(has_played) => played += u32::from(has_played),
            Err(_) => failed.push(case),
        }
    }
    println!("{tried} cases, of which {played} played on from a mutated state");
    assert!(played > 0, "no case gets past the parser");
    failed
}

struct Sample {
    save: Vec<u8>,
    replay: Vec<u8>,
}

/// Saves from all through a game of each mode. The replays are the short first ones, for speed.
fn samples() -> Vec<Sample> {
    let classic = ("fuzz".to_owned(), script("classic", "fuzz", BotKind::Tactical));
    let mut samples = Vec::new();
    for (mode, (seed, script)) in [("classic", classic), ("descent", long_descent(1000))] {
        let (home, mut replay) = (Home::new(), None);
        let mut run = home.play(game(mode, &seed), &[]);
        for stretch in script[..script.len() - 1].chunks(40) {
            for &command in stretch {
                run.step(command).unwrap();
            }
            run.suspend();
            let saves = home.contents("saves").into_iter();
            samples.push(Sample {
                save: saves.max_by_key(|save| unseal(save)["sequence"].as_u64()).unwrap(),
                replay: replay.get_or_insert_with(|| home.contents("replays").remove(0)).clone(),
            });
        }
    }
    samples
}

/// Tells whether a mutated state was accepted and played on.
fn try_case(samples: &[Sample], case: u64) -> bool {
    let rng = &mut Seed::parse("fuzz").stream(Purpose::Batch { index: case });
    let sample = rng.pick(samples).unwrap();
    let (mut save, mut replay) = (sample.save.clone(), sample.replay.clone());
    let is_resealed = rng.percent(60);
    if is_resealed {
        let mut body = unseal(&save);
        for _ in 0..=rng.below(3) {
            mutate::json(if rng.percent(95) { &mut body["game"] } else { &mut body }, rng);
        }
        save = seal(&body).into_bytes();
    } else {
        if rng.percent(60) {
            mutate::json_line(&mut replay, rng);
        } else {
            mutate::bytes(&mut replay, rng);
        }
        if rng.percent(60) {
            mutate::bytes(&mut save, rng);
        }
    }

    let home = Home::new();
    home.write("data/saves/run.a.save", save);
    home.write("data/replays/run.replay", replay);
    if !is_resealed {
        watch(&home.files("replays")[0], rng);
    }
    assert_eq!(home.folder().saved_runs().unwrap().len(), 1);
    let (run, notices) = home.resume();
    assert!(run.is_some() || !notices.is_empty(), "a run is lost without a word");
    let Some(mut run) = run else { return false };
    play_on(&mut run, rng);
    run.abandon();
    is_resealed && !notices.contains("damaged")
}

/// Either a picture or a complaint will do, so long as there is one.
fn watch(path: &Path, rng: &mut Rng) {
    let Ok(replay) = Replay::read(path) else { return };
    let _ = replay.verify(content());
    let Ok(playback) = Playback::new(replay) else { return };
    let mut app = App::watching(playback, Config::built_in().unwrap().settings(None).unwrap());
    for key in ["Right"; 45].into_iter().chain(["Left", "m", "Esc", "p", "Esc", ">", "r"]) {
        app.handle(Input::Press(key.parse().unwrap()));
        app.handle(Input::Point(Some(Point::new(rng.range(300..=700), rng.range(150..=450)))));
        app.frame();
    }
}

fn play_on(run: &mut Run, rng: &mut Rng) {
    let mut bot = BotKind::Reckless.create();
    for _ in 0..60 {
        let slot = Slot::numbered(1 + rng.below(Slot::COUNT.into()) as u8).unwrap();
        let at = run.game().view().at + Point::new(rng.range(-3..=3), rng.range(-3..=3));
        let oddities = [
            Command::Wait,
            Command::Lantern,
            Command::Descend,
            Command::PickUp,
            Command::Drop(slot),
            Command::Throw(slot, at),
            Command::Use(slot, Target::None),
            Command::Use(slot, Target::Tile(at)),
            Command::Use(slot, Target::Slot(Slot::numbered(2).unwrap())),
        ];
        let command = if rng.percent(50) {
            bot.command(&run.game().view())
        } else {
            *rng.pick(&oddities).unwrap()
        };
        // A refusal is as good an answer as any.
        let _ = run.step(command);
    }
}

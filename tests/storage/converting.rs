//! `scripts/convert-replays`, on the released build's data folders.
//!
//! It builds an earlier commit, which takes git and some minutes, so only `scripts/test` runs these.

use std::fs;
use std::process::{Command as Process, Output};

use gloamkeep::game::Command;

use crate::format_2::assert_is_the_won_run;
use crate::home::{Home, assert_says, fixture};
use crate::released::{assert_covers, assert_resumes_at_the_last_answer, last_answer};

fn convert(home: &Home, options: &[&str]) -> Output {
    let mut script = Process::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/convert-replays"));
    script.current_dir(home.path("")).arg("data").args(options).output().unwrap()
}

#[track_caller]
fn converted(name: &str) -> Home {
    let home = Home::with_fixture(&format!("released/{name}"));
    let originals = (home.contents("replays"), home.contents("saves"));
    let output = convert(&home, &[]);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!((home.contents("replays/format-1"), home.contents("saves/format-1")), originals);
    home
}

#[test]
#[ignore = "scripts/test runs it"]
fn a_won_run_is_converted_once_under_its_own_name() {
    let home = converted("won");
    let replay = home.files("replays").remove(0);
    assert_eq!(replay.file_name(), home.files("replays/format-1")[0].file_name());
    assert_is_the_won_run(&home.print(&replay, &[]).unwrap());
    let once = fs::read(&replay).unwrap();
    assert!(once.len() < 500_000);

    assert!(convert(&home, &[]).status.success());
    assert_eq!(fs::read(&replay).unwrap(), once);
}

#[test]
#[ignore = "scripts/test runs it"]
fn an_unfinished_run_is_converted_and_resumes_at_its_last_answer() {
    for name in ["crashed", "gap", "fight", "escape"] {
        let home = converted(name);
        assert_resumes_at_the_last_answer(&home, &[]);
        let lines = home.print(&home.files("replays")[0], &[]).unwrap();
        assert_covers(lines.last().unwrap(), &last_answer(&home));
    }
}

#[test]
#[ignore = "scripts/test runs it"]
fn a_run_that_was_played_on_first_keeps_its_old_moves_and_its_new() {
    let home = Home::with_fixture("released/depth-8");
    let headless = home.headless(&[]).play(&[Command::Wait; 3]);
    let hash = headless.hash();
    headless.quit();
    assert!(convert(&home, &[]).status.success());
    assert_eq!(home.print(&home.files("replays")[0], &[]).unwrap().len(), 1 + 4410 + 3);
    assert_eq!(home.headless(&[]).hash(), hash);
}

#[test]
#[ignore = "scripts/test runs it"]
fn a_modded_run_is_left_as_it_is_until_its_mod_is_named() {
    let home = Home::with_fixture("released/marsh");
    let (before, output) = (home.contents("replays"), convert(&home, &[]));
    assert_eq!((output.status.code(), home.contents("replays")), (Some(1), before));
    assert_says(&String::from_utf8_lossy(&output.stderr), "--config");

    let config = fixture("released/mods/config.ron");
    assert!(convert(&home, &["--config", config.to_str().unwrap()]).status.success());
    let lines = home.print(&home.files("replays")[0], &[]).unwrap();
    assert_covers(lines.last().unwrap(), &last_answer(&home));
}

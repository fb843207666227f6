//! Saves that are damaged, or that come from another release or other content.

use std::fs;
use std::path::{Path, PathBuf};

use gloamkeep::game::Command;

use crate::home::{Home, assert_says, game, hash_after, long_descent, seal, unseal};

/// A run that has both its snapshots, with the newer one's path and the state that it has reached.
fn saved_run() -> (Home, PathBuf, String) {
    let (home, (seed, script)) = (Home::new(), long_descent(200));
    home.play(game("descent", &seed), &script[..130]);
    let sequence = |path: &PathBuf| unseal(&fs::read(path).unwrap())["sequence"].as_u64();
    let newer = home.files("saves").into_iter().max_by_key(sequence).unwrap();
    (home, newer, hash_after(&seed, &script[..130]))
}

fn edit(path: &Path, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, &bytes).unwrap();
    bytes
}

fn assert_survives(damage: impl FnOnce(&mut Vec<u8>)) {
    let (home, newer, hash) = saved_run();
    let damaged = edit(&newer, damage);
    let headless = home.headless(&[]);
    assert_eq!(headless.hash(), hash);
    assert_says(&headless.state["messages"].to_string(), "damaged");
    assert_says(&headless.quit(), "damaged");

    assert_eq!(home.headless(&[]).play(&[Command::Wait]).quit(), "", "it is reported only once");
    assert!(home.contents("saves").contains(&damaged), "it is kept untouched");
}

#[test]
fn a_save_cut_short_is_set_aside_and_no_turn_is_lost() {
    for length in [0, 10, 5000] {
        assert_survives(|bytes| bytes.truncate(length));
    }
}

#[test]
fn a_flipped_byte_is_noticed_and_no_turn_is_lost() {
    for at in [3, 40, 95, 5000] {
        assert_survives(|bytes| bytes[at] ^= 1);
    }
}

#[test]
fn a_save_over_the_size_limit_counts_as_damaged() {
    assert_survives(|bytes| bytes.resize(17 << 20, b' '));
}

#[test]
fn an_impossible_state_counts_as_damaged_whatever_its_checksum() {
    assert_survives(|bytes| {
        let mut body = unseal(bytes);
        body["game"]["player"]["at"]["x"] = 5000.into();
        *bytes = seal(&body).into_bytes();
    });
}

#[test]
fn with_both_snapshots_damaged_the_replay_brings_the_run_back() {
    let (home, _, hash) = saved_run();
    for path in home.files("saves") {
        edit(&path, Vec::clear);
    }
    assert_says(&home.resume().1, "damaged");
    assert_eq!(home.headless(&[]).hash(), hash);
}

#[test]
fn a_run_goes_on_without_its_replay() {
    let (home, _, hash) = saved_run();
    home.headless(&[]).quit();
    fs::remove_file(&home.files("replays")[0]).unwrap();
    let headless = home.headless(&[]);
    assert_eq!(headless.hash(), hash);
    assert_says(&headless.quit(), "does not lead on");
    assert_says(&home.verify(&home.files("replays")[0]).unwrap_err(), "gap");
    assert_eq!(home.headless(&[]).quit(), "");
}

#[test]
fn a_replay_that_cannot_be_read_is_not_written_over() {
    let (home, ..) = saved_run();
    let replay = edit(&home.files("replays")[0], |bytes| bytes.resize(17 << 20, b'\n'));
    let (run, notices) = home.resume();
    assert!(run.is_none() && home.contents("replays") == [replay]);
    assert_says(&notices, "left alone");
}

fn assert_left_alone(change: impl FnOnce(&mut Vec<u8>), reason: &str) {
    let (home, newer, _) = saved_run();
    edit(&newer, change);
    let files = [home.files("saves"), home.files("replays")].concat();
    let read = || files.iter().map(|path| fs::read(path).unwrap()).collect::<Vec<_>>();
    let before = read();

    let headless = home.headless(&[]);
    assert_eq!(headless.state["turn"], 0);
    assert_says(&headless.play(&[Command::Wait]).quit(), reason);
    assert_eq!(read(), before);
}

#[test]
fn a_save_from_a_newer_release_is_left_alone() {
    assert_left_alone(|bytes| *bytes = b"gloamkeep-save 2 any\nthing".into(), "newer release");
}

#[test]
fn a_save_that_needs_missing_content_is_left_alone() {
    let add_a_dodo = |bytes: &mut Vec<u8>| {
        let mut body = unseal(bytes);
        body["game"]["monsters"][0]["kind"] = "dodo".into();
        *bytes = seal(&body).into_bytes();
    };
    assert_left_alone(add_a_dodo, "monster \"dodo\"");
}

#[test]
fn a_save_opens_after_a_rebalance_that_its_replay_does_not_survive() {
    let home = Home::new();
    let before = home.headless(&["-s", "old", "--mode", "classic"]).play(&[Command::Wait; 5]);
    let state = before.state.clone();
    before.quit();

    let after = home.headless(&home.rebalance());
    for field in ["turn", "player", "map", "monsters", "inventory"] {
        assert_eq!(after.state[field], state[field]);
    }
    assert_eq!(after.play(&[Command::Wait]).quit(), "");

    let replay = home.files("replays").remove(0);
    let [flag, config] = home.rebalance();
    let complaint = home.run(&["replay", "--verify", replay.to_str().unwrap(), flag, config]);
    let complaint = complaint.unwrap_err();
    assert_says(&complaint, "turn 1 differs");
    assert_says(&complaint, "other rules or content");
}

#[test]
fn after_a_crash_and_a_change_of_rules_the_run_resumes_as_far_as_it_still_holds() {
    let home = Home::new();
    home.play(game("classic", "old"), &[Command::Wait; 5]);
    // Stands for rules under which the third turn goes differently.
    edit(&home.files("replays")[0], |bytes| {
        let mut lines: Vec<_> = str::from_utf8(bytes).unwrap().lines().collect();
        lines[3] = "wait 00000000";
        *bytes = (lines.join("\n") + "\n").into_bytes();
    });
    let headless = home.headless(&[]);
    assert_eq!(headless.state["turn"], 2);
    assert_says(&headless.play(&[Command::Wait]).quit(), "last good state");
    assert_eq!(home.headless(&[]).state["turn"], 3);
}

#[test]
fn a_hidden_file_is_not_taken_for_a_run() {
    let (home, newer, _) = saved_run();
    for name in ["._run.a.save", "...a.save", ".a.save"] {
        fs::copy(&newer, home.path("data/saves").join(name)).unwrap();
    }
    assert_eq!(home.folder().saved_runs().len(), 1);
}

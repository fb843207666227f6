//! Saves that are damaged, or that come from another release or other content.

use std::fs;
use std::path::{Path, PathBuf};

use gloamkeep::game::Command;
use serde_json::Value;

use crate::home::{Home, assert_says, game, hash_after, long_descent, seal, unseal, utf_16};

/// A run that was closed, with the path of its running save and the state that it has reached.
fn saved_run() -> (Home, PathBuf, String) {
    let (home, (seed, script)) = (Home::new(), long_descent(200));
    home.play(game("descent", &seed), &script[..130]).suspend();
    let running = home.files("saves").remove(1);
    (home, running, hash_after(&seed, &script[..130]))
}

fn edit_game(change: impl FnOnce(&mut Value)) -> impl FnOnce(&mut Vec<u8>) {
    |bytes| {
        let mut body = unseal(bytes);
        body["sequence"] = 9999.into();
        change(&mut body["game"]);
        *bytes = seal(&body).into_bytes();
    }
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
    assert_survives(edit_game(|game| game["entities"][0]["at"]["x"] = 5000.into()));
}

#[test]
fn a_snapshot_torn_by_a_kill_is_passed_over_without_a_word() {
    for length in [5, 82, 83, 5000] {
        let (home, running, hash) = saved_run();
        edit(&running, |bytes| bytes.extend_from_within(..length));
        let headless = home.headless(&[]);
        assert_eq!((headless.hash(), headless.quit()), (hash, String::new()));
    }
}

#[test]
fn with_both_saves_damaged_they_are_kept_and_the_player_is_told() {
    let (home, ..) = saved_run();
    for path in home.files("saves") {
        edit(&path, |bytes| bytes.truncate(100));
    }
    let before = home.contents("saves");
    let (run, notices) = home.resume();
    assert!(run.is_none() && home.contents("saves") == before);
    assert_eq!(notices.matches("A save is damaged").count(), 2);
}

#[test]
fn a_save_needs_no_replay() {
    let spoilings: [fn(&Path); 3] = [
        |path| fs::remove_file(path).unwrap(),
        |path| fs::write(path, b"\xff rubbish").unwrap(),
        |path| fs::write(path, "").unwrap(),
    ];
    for spoil in spoilings {
        let (home, _, hash) = saved_run();
        spoil(&home.files("replays")[0]);
        let headless = home.headless(&[]);
        assert_eq!(headless.hash(), hash);
        assert_eq!(headless.play(&[Command::Wait; 3]).quit(), "");
        let replay = home.files("replays").remove(0);
        assert_eq!(home.print(&replay, &[]).unwrap().len(), 3, "the rest is still recorded");
        assert_says(&home.verify(&replay).unwrap_err(), "gap");
    }
}

#[test]
fn files_saved_again_by_an_editor_lose_no_move_and_leave_no_gap() {
    let resavings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{}", text.trim_end()).into(),
        |text| text.replace('\n', "\n\n").into(),
        |text| utf_16(&text.replace('\n', "\r\n")),
    ];
    let (seed, script) = long_descent(200);
    for resave in resavings {
        let home = Home::new();
        home.play(game("descent", &seed), &script[..187]);
        for path in [home.files("saves"), home.files("replays"), home.files("")].concat() {
            edit(&path, |bytes| *bytes = resave(str::from_utf8(bytes).unwrap()));
        }
        let headless = home.headless(&[]);
        assert_eq!(headless.hash(), hash_after(&seed, &script[..187]));
        assert_eq!(headless.play(&script[187..200]).quit(), "");
        assert_says(&home.verify(&home.files("replays")[0]).unwrap(), "Verified 200 commands");
    }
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
    assert_left_alone(|bytes| *bytes = b"gloamkeep-save 4 any\nthing".into(), "newer release");
}

#[test]
fn a_save_that_needs_missing_content_is_left_alone() {
    assert_left_alone(
        edit_game(|game| game["entities"][1]["brain"]["kind"] = "dodo".into()),
        "monster \"dodo\"",
    );
}

#[test]
fn a_whole_save_that_is_not_understood_is_left_alone() {
    assert_left_alone(edit_game(|game| game["entities"][0]["kit"][1] = "Cast".into()), "`Cast`");
    assert_left_alone(edit_game(|game| game["relics"] = "many".into()), "`relics`");
    let add_a_terrain = |game: &mut Value| {
        game["tiles"][5] = game["tiles"][5].as_str().unwrap().replace('.', "Q").into();
        game["tiles"][20] = game["tiles"][20].as_str().unwrap().replace('.', "Q").into();
    };
    assert_left_alone(edit_game(add_a_terrain), "terrain 'Q'");
}

#[test]
fn a_hidden_file_is_not_taken_for_a_run() {
    let (home, newer, _) = saved_run();
    for name in ["._run.a.save", "...a.save", ".a.save"] {
        fs::copy(&newer, home.path("data/saves").join(name)).unwrap();
    }
    assert_eq!(home.folder().saved_runs().unwrap().len(), 1);
}

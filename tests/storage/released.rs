//! What the released build wrote opens, whole. Nothing here depends on the game's balance.

use std::fs;

use gloamkeep::game::Command;
use serde_json::Value;

use crate::home::{Home, assert_says, fixture, play_on};

/// Checks that `answer` has each field as the released build printed it. Newer fields may be there too.
#[track_caller]
pub fn assert_covers(answer: &Value, released: &Value) {
    match released {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, value)| assert_covers(&answer[name], value))
        }
        Value::Array(items) => {
            assert_eq!(answer.as_array().map(Vec::len), Some(items.len()), "{answer} {released}");
            (0..items.len()).for_each(|index| assert_covers(&answer[index], &items[index]));
        }
        _ => assert_eq!(answer, released),
    }
}

pub fn last_answer(home: &Home) -> Value {
    serde_json::from_slice(&fs::read(home.path("data/last-answer.json")).unwrap()).unwrap()
}

/// A launch shows all that the last answer did, but for that answer's own messages and hash.
pub fn assert_resumes_at_the_last_answer(home: &Home, options: &[&str]) {
    let (headless, mut expected) = (home.headless(options), last_answer(home));
    expected.as_object_mut().unwrap().retain(|name, _| name != "messages" && name != "state_hash");
    assert_covers(&headless.state, &expected);
    let complaints = headless.quit();
    assert!(complaints.lines().all(|line| line.contains("content differs")), "{complaints}");
}

#[test]
fn each_save_resumes_where_it_was_left_and_plays_on() {
    for name in ["fight", "mark", "fire", "depth-8", "escape", "gap"] {
        let home = Home::with_fixture(&format!("released/{name}"));
        let before = (home.contents("saves"), home.contents("replays"));
        assert_resumes_at_the_last_answer(&home, &[]);
        assert_eq!((home.contents("saves"), home.contents("replays")), before);
        play_on(&mut home.resume().0.unwrap(), 100);
        assert!(home.contents("replays")[0].starts_with(&before.1[0]));
    }
}

#[test]
fn a_run_in_the_documented_mods_resumes_with_them_and_waits_without_them() {
    let home = Home::with_fixture("released/marsh");
    assert_says(&home.headless(&[]).quit(), "left alone");
    let config = fixture("released/mods/config.ron");
    assert_resumes_at_the_last_answer(&home, &["--config", config.to_str().unwrap()]);
}

#[test]
fn a_save_resumes_under_what_init_wrote() {
    let config = fixture("released/init/config.ron");
    let home = Home::with_fixture("released/fight");
    assert_resumes_at_the_last_answer(&home, &["--config", config.to_str().unwrap()]);
}

#[test]
fn a_crashed_run_resumes_from_its_snapshot_and_says_how_to_get_the_rest() {
    let home = Home::with_fixture("released/crashed");
    let headless = home.headless(&[]);
    assert_ne!(headless.state["turn"], 0);
    let complaint = headless.quit();
    assert_says(&complaint, "last 94 moves");
    assert_says(&complaint, "scripts/convert-replays");
}

#[test]
fn a_replay_of_format_1_names_the_step_that_converts_it() {
    let home = Home::with_fixture("released/won");
    let replay = home.files("replays").remove(0);
    let watching = home.run(&["replay", replay.to_str().unwrap()]);
    for result in [watching, home.verify(&replay), home.print(&replay, &[]).map(|_| "".into())] {
        assert_says(&result.unwrap_err(), "scripts/convert-replays");
    }
    assert_says(&home.run(&["scores", "--data-dir", "data"]).unwrap(), "Won the Amulet");
}

#[test]
fn the_moves_played_on_from_an_unconverted_run_can_be_watched() {
    let home = Home::with_fixture("released/depth-8");
    home.headless(&[]).play(&[Command::Wait; 3]).quit();
    let replay = gloamkeep::storage::Replay::read(&home.files("replays")[0]).unwrap();
    assert_eq!(replay.steps().len(), 3);
    assert_says(&replay.flaw.unwrap().cause, "scripts/convert-replays");
}

#[test]
fn a_wind_up_that_was_saved_by_position_is_saved_again_by_id() {
    let run = Home::with_fixture("released/mark").resume().0.unwrap();
    let save = serde_json::to_value(run.game().snapshot()).unwrap();
    let brains = save["entities"].as_array().unwrap().iter().map(|entity| &entity["brain"]);
    let windups: Vec<_> = (brains.filter(|brain| brain["windup"].is_object()))
        .map(|brain| format!("{} {}", brain["kind"], brain["windup"]["ability"]))
        .collect();
    assert_eq!(windups, [r#""ogre" "smash""#]);
}

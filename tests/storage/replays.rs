//! `replay --verify`, on files as they are written and as they arrive from a friend.

use std::fs;

use gloamkeep::game::Command::Wait;

use crate::home::{Home, assert_says, game};

/// The verdict on the replay of five turns, once `change` has been made to it.
fn verify(change: impl FnOnce(String) -> String) -> Result<String, String> {
    let home = Home::new();
    home.play(game("classic", "friend"), &[Wait; 5]);
    let text = fs::read_to_string(&home.files("replays")[0]).unwrap();
    home.write("sent.replay", change(text));
    home.verify(&home.path("sent.replay"))
}

#[test]
fn an_unfinished_run_verifies() {
    let verdict = verify(|text| text).unwrap();
    assert_says(&verdict, "Verified 5 commands");
    assert_says(&verdict, "Unfinished");
}

#[test]
fn a_torn_last_line_is_tolerated() {
    for (lost, commands) in [(1, 5), (2, 4), (9, 4), (10, 4), (13, 4)] {
        let verdict = verify(|text| text[..text.len() - lost].into()).unwrap();
        assert_says(&verdict, &format!("Verified {commands} commands"));
    }
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_make_no_difference() {
    let as_written = verify(|text| text);
    assert_eq!(verify(|text| format!("\u{feff}{text}")), as_written);
    assert_eq!(verify(|text| text.replace('\n', "\r\n")), as_written);
}

#[test]
fn the_first_turn_that_differs_is_named() {
    let complaint = verify(|text| {
        let mut lines: Vec<_> = text.lines().collect();
        (lines[3], lines[4]) = ("wait 00000000", "wait 00000000");
        lines.join("\n")
    });
    assert_says(&complaint.unwrap_err(), "sent.replay:4: turn 3 differs");
}

#[test]
fn what_cannot_be_played_is_refused_with_its_reason() {
    let complaint = |from: &str, to: &str| verify(|text| text.replace(from, to)).unwrap_err();
    assert_says(&complaint("replay 1", "replay 2"), "newer release");
    assert_says(&complaint("gloamkeep-", ""), "not a Gloamkeep replay");
    assert_says(&complaint("classic", "arcade"), "other rules or content");
    assert_says(&complaint("wait", &" ".repeat(4 << 20)), "limit of 16 MiB");
}

#[test]
fn simulate_records_a_replay_of_each_game() {
    let home = Home::new();
    let arguments = "simulate -s bots --games 3 --bot reckless --record data/replays";
    home.run(&Vec::from_iter(arguments.split(' '))).unwrap();
    assert_eq!(home.files("replays").len(), 3);
    for replay in home.files("replays") {
        assert_says(&home.verify(&replay).unwrap(), "Verified");
    }
}

//! Printing and verifying replays, as they are written and as they arrive from a friend.

use std::fs;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use gloamkeep::game::Command::Wait;
use gloamkeep::storage::{Playback, Replay};

use crate::home::{Home, assert_says, fatal_descent, game, long_descent, utf_16};

/// The verdict on the replay of five turns, once `change` has been made to it.
fn verify<T: AsRef<[u8]>>(change: impl FnOnce(String) -> T) -> Result<String, String> {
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
    for (lost, commands) in [(1, 5), (2, 4), (9, 4), (40, 4)] {
        let verdict = verify(|text| text[..text.len() - lost].to_owned()).unwrap();
        assert_says(&verdict, &format!("Verified {commands} commands"));
    }
}

#[test]
fn a_byte_order_mark_line_ends_and_utf_16_make_no_difference() {
    let as_written = verify(|text| text);
    assert_eq!(verify(|text| format!("\u{feff}{text}")), as_written);
    assert_eq!(verify(|text| text.replace('\n', " \r\n\r\n")), as_written);
    assert_eq!(verify(|text| utf_16(&text)), as_written);
}

#[test]
fn the_first_turn_that_differs_is_named() {
    let complaint = verify(|text| {
        let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
        lines[4] = lines[4].replace("\"hash\":\"", "\"hash\":\"0");
        lines.join("\n")
    });
    assert_says(&complaint.unwrap_err(), "sent.replay:5: turn 3 differs");
}

#[test]
fn what_cannot_be_played_is_refused_with_its_reason() {
    let complaint = |from: &str, to: &str| verify(|text| text.replace(from, to)).unwrap_err();
    assert_says(&complaint("replay 2", "replay 3"), "newer release");
    assert_says(&complaint("gloamkeep-", ""), "not a Gloamkeep replay");
    assert_says(&complaint("classic", "arcade"), "other rules or content");
    assert_says(&complaint("wait", &" ".repeat(13 << 20)), "limit of 64 MiB");
}

#[test]
fn a_small_file_that_unpacks_past_the_limit_is_refused() {
    let mut packed = Vec::new();
    let mut encoder = bzip2::read::BzEncoder::new(&[b' '; 1 << 20][..], Default::default());
    std::io::copy(&mut encoder, &mut packed).unwrap();
    let pack = format!("pack {}\n", BASE64_STANDARD.encode(packed));
    assert_says(&verify(|text| text + &pack.repeat(65)).unwrap_err(), "unpacks to over the limit");
}

#[test]
fn it_prints_what_headless_printed_with_each_command_across_sittings_and_packing() {
    let (home, (seed, script)) = (Home::new(), fatal_descent());
    let mut headless = home.headless(&["-s", &seed]);
    let mut expected = vec![headless.state.clone()];
    expected[0]["command"] = serde_json::Value::Null;
    for (index, &command) in script.iter().enumerate() {
        if index == script.len() / 2 {
            headless.quit();
            headless = home.headless(&[]);
        }
        headless = headless.play(&[command]);
        expected.push(headless.state.clone());
        expected[index + 1]["command"] = command.to_string().into();
    }
    let replay = home.files("replays").remove(0);
    assert_says(&fs::read_to_string(&replay).unwrap(), "\npack ");
    assert_eq!(home.print(&replay, &[]).unwrap(), expected);
}

#[test]
fn a_jump_in_either_direction_gives_the_view_that_playing_through_does() {
    let (home, (seed, script)) = (Home::new(), long_descent(1200));
    home.play(game("descent", &seed), &script[..1200]);
    let open = || Playback::new(Replay::read(&home.files("replays")[0]).unwrap()).unwrap();
    let (mut steady, mut jumpy) = (open(), open());
    for position in (0..=1200).step_by(7) {
        (steady.position()..=position).for_each(|next| steady.seek(next).unwrap());
        jumpy.seek(position * 31 % 1200).and_then(|()| jumpy.seek(position)).unwrap();
        assert_eq!(format!("{:?}", jumpy.view()), format!("{:?}", steady.view()));
    }
}

#[test]
fn a_damaged_line_costs_only_the_moves_up_to_the_next_keyframe() {
    let (home, (seed, script)) = (Home::new(), long_descent(1200));
    let end = home.play(game("descent", &seed), &script[..1200]).game().state_hash();
    let text = fs::read_to_string(&home.files("replays")[0]).unwrap();
    let mut lines: Vec<_> = text.lines().collect();
    lines[100] = "{\"comma";
    home.write("sent.replay", lines.join("\n"));

    let replay = Replay::read(&home.path("sent.replay")).unwrap();
    assert_eq!(replay.flaw.as_ref().unwrap().line, Some(101));
    assert!((700..1200).contains(&replay.steps().len()));
    assert_eq!(replay.steps().last().unwrap().hash, end.to_string());
    assert_says(&home.print(&home.path("sent.replay"), &[]).unwrap_err(), "sent.replay:101");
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

//! On a full or read-only disk play goes on, the player is told, and the earlier save survives.

use std::fs;

use gloamkeep::game::Command;

use crate::headless::Headless;
use crate::home::{BINARY, Home, assert_says, fatal_descent, game, hash_after, long_descent};

/// A game that can make no file longer than so many blocks of 512 bytes.
fn on_a_small_disk(home: &Home, blocks: u32) -> Headless {
    let mut shell = home.process("/bin/sh");
    shell.args(["-c", &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\""), BINARY]);
    Headless::start(shell, &[])
}

#[test]
fn a_full_disk_is_reported_once_and_harms_no_file() {
    let (home, (seed, script)) = (Home::new(), long_descent(200));
    home.headless(&["-s", &seed]).play(&script[..10]).quit();
    let saves = home.contents("saves");

    let complaints = on_a_small_disk(&home, 8).play(&script[10..150]).quit();
    assert_eq!(complaints.matches("cannot be saved").count(), 1, "{complaints}");
    assert_eq!(home.contents("saves"), saves);

    let recovered = home.headless(&[]);
    assert_eq!(recovered.hash(), hash_after(&seed, &script[..10]));
    assert_eq!(recovered.play(&script[10..150]).quit(), "");
    assert_says(&home.verify(&home.files("replays")[0]).unwrap(), "Verified 150 commands");
}

#[test]
fn a_replay_that_outgrows_the_disk_costs_the_save_nothing() {
    let (home, (seed, script)) = (Home::new(), long_descent(400));
    home.headless(&["-s", &seed]).play(&script[..10]).quit();
    assert_says(&on_a_small_disk(&home, 64).play(&script[10..400]).quit(), ".replay");

    let recovered = home.headless(&[]);
    assert_eq!(recovered.hash(), hash_after(&seed, &script[..400]));
    assert_eq!(recovered.play(&script[400..=400]).quit(), "");
    let lines = home.print(&home.files("replays")[0], &[]).unwrap();
    assert!((20..400).contains(&lines.len()), "{}", lines.len());
    assert_eq!(lines.last().unwrap()["state_hash"], hash_after(&seed, &script[..=400]));
}

#[test]
fn what_could_not_be_written_is_written_once_it_can_be() {
    let (home, (seed, script)) = (Home::new(), long_descent(200));
    home.write("data", "a file where the folder should be");
    let mut run = home.play(game("descent", &seed), &script[..20]);
    let [notice] = &run.take_notices()[..] else { panic!("the player is told once") };
    assert_says(notice, "cannot be saved");

    fs::remove_file(home.path("data")).unwrap();
    run.step(script[20]).unwrap();
    assert_eq!(run.take_notices(), ["Saving works again."]);
    drop(run);
    assert_eq!(home.headless(&[]).hash(), hash_after(&seed, &script[..21]));
    assert_says(&home.verify(&home.files("replays")[0]).unwrap(), "Verified 21 commands");
}

#[test]
fn a_read_only_folder_is_played_from_and_left_as_it_was() {
    let (home, (seed, script)) = (Home::new(), long_descent(200));
    home.play(game("descent", &seed), &script[..30]);
    let before = (home.contents("saves"), home.contents("replays"));
    home.shell("chmod -R a+rX,a-w data");
    let launch = |arguments| Headless::start(home.unprivileged(), arguments);

    let resumed = launch(&[]);
    assert_says(&resumed.state["messages"].to_string(), "cannot be saved");
    let resumed = resumed.play(&script[30..150]);
    assert_eq!(resumed.hash(), hash_after(&seed, &script[..150]));
    assert_says(&resumed.quit(), "Permission denied");
    assert_says(&launch(&["-s", "new"]).play(&[Command::Wait]).quit(), "Permission denied");

    assert_eq!((home.contents("saves"), home.contents("replays")), before);
    home.shell("chmod -R u+w data");
}

#[test]
fn an_unreadable_folder_is_named_and_not_taken_for_an_empty_one() {
    for locked in ["data", "data/saves"] {
        let home = Home::new();
        home.play(game("classic", "hidden"), &[Command::Wait]);
        home.shell(&format!("chmod -R a+rwX data; chmod 0 {locked}"));
        let scores = home.unprivileged().args(["scores", "--data-dir", "data"]).output().unwrap();
        assert_eq!((scores.status.code(), scores.stdout.len()), (Some(1), 0));
        let launch = Headless::start(home.unprivileged(), &[]).quit();
        for complaint in [String::from_utf8(scores.stderr).unwrap(), launch] {
            assert_says(&complaint, locked);
            assert_says(&complaint, "Permission denied");
        }
        home.shell(&format!("chmod u+rwx {locked}"));
    }
}

#[test]
fn with_the_score_file_unwritable_a_run_stays_ended_and_its_score_shows() {
    let (home, (seed, script)) = (Home::new(), fatal_descent());
    home.write("data/scores.jsonl", "");
    home.shell("chmod a+rwx data; chmod a-w data/scores.jsonl");
    let launch = |arguments: &[&str]| Headless::start(home.unprivileged(), arguments);
    assert_says(&launch(&["-s", &seed]).play(&script).quit(), "scores.jsonl");

    let next = launch(&[]);
    assert_eq!(next.state["turn"], 0);
    assert_says(&next.quit(), "scores.jsonl");
    let table = home.run(&["scores", "--data-dir", "data"]).unwrap();
    assert_says(&table, &seed);

    home.shell("chmod a+w data/scores.jsonl");
    assert_eq!(launch(&[]).quit(), "");
    assert!(home.files("saves").is_empty());
    assert_eq!(home.run(&["scores", "--data-dir", "data"]).unwrap(), table);
}

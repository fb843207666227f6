//! On a full or read-only disk play goes on, the player is told, and the earlier save survives.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;

use gloamkeep::game::Command;

use crate::headless::Headless;
use crate::home::{BINARY, Home, assert_says, game, hash_after, long_descent};

const NOBODY: u32 = 65534;

/// A game that can make no file longer than so many blocks of 512 bytes.
fn on_a_small_disk(home: &Home, blocks: u32) -> Headless {
    let mut shell = home.process("/bin/sh");
    shell.args(["-c", &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\""), BINARY]);
    Headless::start(shell, &[])
}

#[test]
fn a_snapshot_that_fails_part_way_costs_nothing() {
    let (home, (seed, script)) = (Home::new(), long_descent(200));
    home.headless(&["-s", &seed]).play(&script[..10]).quit();
    let saves = home.contents("saves");

    let complaints = on_a_small_disk(&home, 8).play(&script[10..150]).quit();
    assert_eq!(complaints.matches("cannot be saved").count(), 1, "{complaints}");
    assert_eq!(home.contents("saves"), saves);

    let recovered = home.headless(&[]);
    assert_eq!(recovered.hash(), hash_after(&seed, &script[..150]));
    assert_eq!(recovered.quit(), "");
}

#[test]
fn a_replay_that_fails_part_way_keeps_every_whole_line() {
    let (home, (seed, script)) = (Home::new(), long_descent(200));
    home.headless(&["-s", &seed]).play(&script[..10]).quit();
    assert_says(&on_a_small_disk(&home, 1).play(&script[10..150]).quit(), "cannot be saved");
    let replay = home.contents("replays").remove(0);
    let kept = replay.iter().filter(|&&byte| byte == b'\n').count() - 1;
    assert!((11..150).contains(&kept), "{kept}");

    let recovered = home.headless(&[]);
    assert_eq!(recovered.hash(), hash_after(&seed, &script[..kept]));
    assert_eq!(recovered.play(&script[kept..150]).quit(), "");
    assert_says(&home.verify(&home.files("replays")[0]).unwrap(), "Verified 150 commands");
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
    let shell = |script| {
        let mut shell = home.process("/bin/sh");
        assert!(shell.args(["-c", script, BINARY]).status().unwrap().success());
    };
    // Permissions do not bind root, which hands the game to a user who can reach only this copy.
    shell("cp \"$0\" gloamkeep && chmod -R a+rX . && chmod -R a-w data");
    let launch = |arguments| {
        let mut process = home.process(home.path("gloamkeep"));
        if home.path("data").metadata().unwrap().uid() == 0 {
            process.uid(NOBODY).gid(NOBODY);
        }
        Headless::start(process, arguments)
    };

    let resumed = launch(&[]);
    assert_says(&resumed.state["messages"].to_string(), "cannot be saved");
    let resumed = resumed.play(&script[30..150]);
    assert_eq!(resumed.hash(), hash_after(&seed, &script[..150]));
    assert_says(&resumed.quit(), "Permission denied");
    assert_says(&launch(&["-s", "new"]).play(&[Command::Wait]).quit(), "Permission denied");

    assert_eq!((home.contents("saves"), home.contents("replays")), before);
    shell("chmod -R u+w data");
}

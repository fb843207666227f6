//! A run's life: starting, resuming, sharing the folder, and ending.

use std::fs;

use gloamkeep::game::Command::{Lantern, Wait};
use gloamkeep::storage::Ending;
use jiff::Timestamp;

use crate::home::{Home, assert_says, fatal_descent, game, utf_16};

#[test]
fn nothing_is_written_before_the_first_move() {
    let home = Home::new();
    assert_eq!(home.headless(&["-s", "idle"]).quit(), "");
    assert!(!home.path("data").exists());
}

#[test]
fn a_run_given_up_before_its_first_turn_leaves_no_file() {
    let home = Home::new();
    home.play(game("descent", "fidget"), &[Lantern]).abandon();
    for part in ["saves", "replays", "morgue", "tmp"] {
        assert!(home.files(part).is_empty(), "{part}");
    }
}

#[test]
fn a_free_action_outlives_a_crash() {
    let home = Home::new();
    let hash = home.play(game("descent", "free"), &[Wait, Lantern]).game().state_hash();
    let headless = home.headless(&[]);
    assert_eq!((headless.hash(), &headless.state["turn"]), (hash.to_string(), &1.into()));
}

#[test]
fn any_seed_is_kept_whole_and_never_names_a_file() {
    for seed in ["../../up/and/out", "C:\\\"quoted\" 'twice'", "two\nlines\r\n", "🕯️🐉", ""]
    {
        let home = Home::new();
        let first = home.headless(&["-s", seed, "-a", "bsp"]).play(&[Wait, Wait]);
        let hash = first.hash();
        assert_eq!(first.quit(), "");

        let mut run = home.resume().0.unwrap();
        assert_eq!(run.game().seed().text(), seed);
        assert_says(&home.verify(&home.files("replays")[0]).unwrap(), &hash);
        run.abandon();
        assert_eq!(home.folder().scores(&mut Vec::new()).unwrap()[0].seed, seed);
        assert_eq!(home.run(&["scores", "--data-dir", "data"]).unwrap().lines().count(), 2);
        assert_eq!(home.files("morgue").len(), 1);
    }
}

#[test]
fn asking_for_a_dungeon_keeps_the_unfinished_run_and_a_plain_launch_resumes_the_latest() {
    let home = Home::new();
    for options in [&["-s", "one"][..], &["--mode", "classic"], &["--daily"], &["-s", "last"]] {
        let headless = home.headless(options);
        assert_eq!(headless.state["turn"], 0);
        headless.play(&[Wait]).quit();
    }
    assert_eq!(home.folder().saved_runs().unwrap().len(), 4);
    assert_eq!(home.headless(&[]).state["seed"], "last");
}

#[test]
fn the_daily_dungeon_is_named_by_the_utc_date() {
    let today = || Timestamp::now().strftime("daily-%Y-%m-%d").to_string();
    let (before, daily, after) = (today(), Home::new().headless(&["--daily"]), today());
    let seed = daily.state["seed"].as_str().unwrap();
    assert!(seed == before || seed == after, "{seed}");
    assert_eq!(daily.hash(), game("descent", seed).state_hash().to_string());
}

#[test]
fn two_copies_never_write_the_same_run() {
    let home = Home::new();
    let first = home.headless(&["-s", "first"]).play(&[Wait]);
    let second = home.headless(&[]);
    assert_eq!(second.state["turn"], 0);
    let (second, first) = (second.play(&[Wait; 3]), first.play(&[Wait]));
    assert_says(&second.quit(), "another copy");
    assert_eq!(first.quit(), "");

    let verdicts = home.files("replays").into_iter().map(|path| home.verify(&path).unwrap());
    let verdicts = String::from_iter(verdicts);
    assert_says(&verdicts, "Verified 2 commands");
    assert_says(&verdicts, "Verified 3 commands");
}

#[test]
fn death_ends_the_save_and_leaves_a_morgue_file_a_score_and_a_replay() {
    let (home, (seed, script)) = (Home::new(), fatal_descent());
    let headless = home.headless(&["-s", &seed]).play(&script);
    assert_eq!(headless.state["status"], "dead");
    assert!(home.files("saves").is_empty() && home.files("tmp").is_empty());
    let last_message = headless.state["messages"].as_array().unwrap().last().unwrap().clone();
    assert_eq!(headless.quit(), "");

    let [score] = &home.folder().scores(&mut Vec::new()).unwrap()[..] else { panic!("one score") };
    assert_eq!(score.ending, Ending::Died);
    let morgue = fs::read_to_string(&home.files("morgue")[0]).unwrap();
    for part in [&score.epitaph, &seed, "Kit\n", last_message.as_str().unwrap(), "Map\n", "@"] {
        assert_says(&morgue, part);
    }
    assert_says(&home.verify(&home.files("replays")[0]).unwrap(), &score.epitaph);
    assert_eq!(home.headless(&[]).state["turn"], 0);
}

#[test]
fn a_death_that_could_not_be_filed_is_filed_on_the_next_launch() {
    let (home, (seed, script)) = (Home::new(), fatal_descent());
    home.write("data/morgue", "a file where the folder should be");
    assert_says(&home.headless(&["-s", &seed]).play(&script).quit(), "cannot be saved");

    fs::remove_file(home.path("data/morgue")).unwrap();
    let next = home.headless(&[]);
    assert_eq!(next.state["turn"], 0);
    assert_eq!(next.quit(), "");
    assert_eq!((home.files("saves").len(), home.files("morgue").len()), (0, 1));
}

#[test]
fn a_run_that_is_filed_twice_is_scored_by_its_last_ending() {
    let home = Home::new();
    let mut run = home.play(game("classic", "twice"), &[Wait]);
    run.suspend();
    let saves = home.files("saves").into_iter().zip(home.contents("saves"));
    run.abandon();
    // As if they had been put back from a backup.
    saves.for_each(|(path, bytes)| fs::write(path, bytes).unwrap());

    let mut run = home.resume().0.unwrap();
    run.step(Wait).unwrap();
    run.abandon();
    let scores = home.folder().scores(&mut Vec::new()).unwrap();
    assert_eq!(Vec::from_iter(scores.iter().map(|score| score.turns)), [2]);
}

#[test]
fn a_torn_score_line_hides_no_other() {
    let home = Home::new();
    home.write("data/scores.jsonl", "{\"format\":1,\"run\":\"20");
    home.play(game("classic", "after"), &[Wait]).abandon();
    let mut notices = Vec::new();
    assert_eq!(home.folder().scores(&mut notices).unwrap().len(), 1);
    assert_says(&notices[0], "1 of its lines");
}

#[test]
fn the_run_last_played_resumes_whatever_the_file_times_say() {
    let home = Home::new();
    for seed in ["one", "two", "three"] {
        home.play(game("classic", seed), &[Wait]);
    }
    home.shell("touch -t 209901010000 data/saves/* data/replays/*");
    home.play(game("classic", "four"), &[Wait]);
    let order = || {
        let runs = home.folder().saved_runs().unwrap().into_iter();
        Vec::from_iter(runs.map(|run| run.summary.unwrap().origin.seed.to_string()))
    };
    assert_eq!(order(), ["four", "three", "two", "one"]);

    let oldest = home.folder().saved_runs().unwrap().pop().unwrap().id;
    let open = || home.folder().resume(&oldest, crate::home::content(), &mut Vec::new()).unwrap();
    open().suspend();
    assert_eq!(order()[0], "four", "opening a run is not playing it");
    open().step(Wait).unwrap();
    assert_eq!(order(), ["one", "four", "three", "two"]);
}

#[test]
fn of_two_runs_that_are_open_at_once_the_one_with_the_last_move_resumes() {
    let home = Home::new();
    let first = home.headless(&["-s", "first"]).play(&[Wait]);
    let second = home.headless(&["-s", "second"]).play(&[Wait]);
    first.play(&[Wait]).quit();
    second.quit();
    assert_eq!(home.headless(&[]).state["seed"], "first");
}

#[test]
fn scores_saved_again_as_utf_16_show_with_all_that_follow() {
    let home = Home::new();
    let finish = |seed| home.play(game("classic", seed), &[Wait]).abandon();
    finish("één");
    let line = fs::read_to_string(home.path("data/scores.jsonl")).unwrap();
    // The first release went on adding UTF-8 to such a file.
    let added = line.replace("\"run\":\"", "\"run\":\"x").replace("één", "twee");
    home.write("data/scores.jsonl", [utf_16(&line.replace('\n', "\r\n")), added.into()].concat());
    let seeds = || {
        let mut notices = Vec::new();
        let scores = home.folder().scores(&mut notices).unwrap();
        assert_eq!(notices, [""; 0]);
        std::collections::BTreeSet::from_iter(scores.into_iter().map(|score| score.seed))
    };
    assert_eq!(Vec::from_iter(seeds()), ["twee", "één"]);
    finish("drie");
    finish("vier");
    assert_eq!(Vec::from_iter(seeds()), ["drie", "twee", "vier", "één"]);
}

//! Files of format 2 open whole, whatever has become of the rules and the content.

use std::fs;

use gloamkeep::config::Config;
use gloamkeep::storage::{Playback, Replay};
use gloamkeep::ui::{App, Input};
use serde_json::Value;

use crate::home::{Home, assert_says, content, fixture, play_on};
use crate::released::{assert_covers, assert_resumes_at_the_last_answer, last_answer};

pub const COMMANDS_IN_THE_WIN: usize = 6009;

/// Checks the lines that `replay --format json` gives for the released build's won run.
pub fn assert_is_the_won_run(lines: &[Value]) {
    assert_eq!(lines.len(), COMMANDS_IN_THE_WIN + 1);
    assert_covers(&lines[COMMANDS_IN_THE_WIN], &last_answer(&Home::with_fixture("released/won")));

    let original = Home::with_fixture("released/won").contents("replays").remove(0);
    for (line, original) in lines.iter().zip(str::from_utf8(&original).unwrap().lines()).skip(1) {
        let [command, hash] = ["command", "state_hash"].map(|field| line[field].as_str().unwrap());
        assert_eq!(format!("{command} {}", &hash[..8]), original);
    }
}

#[test]
fn the_won_run_plays_to_its_last_turn_with_every_monster_modded() {
    let (home, replay) = (Home::new(), fixture("format-2/won.replay"));
    let monsters = content().monsters.iter().map(|kind| {
        format!(
            r##"(id: "{}", name: "other", health: 200, damage: (50, 60), look: (glyph: '?', colour: "#ffffff")),"##,
            kind.id
        )
    });
    home.write("mod/config.ron", "()");
    home.write("mod/content/all.ron", format!("(monsters: [{}])", String::from_iter(monsters)));
    assert_is_the_won_run(&home.print(&replay, &["--config", "mod/config.ron"]).unwrap());
    assert!(fs::metadata(&replay).unwrap().len() < 500_000);

    let settings =
        Config::load(Some(&home.path("mod/config.ron"))).unwrap().settings(None).unwrap();
    let mut app = App::watching(Playback::new(Replay::read(&replay).unwrap()).unwrap(), settings);
    app.handle(Input::Press("9".parse().unwrap()));
    assert_says(&app.frame().words(), "Won the Amulet with 21 health to spare");
}

#[test]
fn a_crashed_run_resumes_at_its_last_answer_and_its_replay_goes_on() {
    let home = Home::with_fixture("format-2/crashed");
    assert_resumes_at_the_last_answer(&home, &[]);
    let before = home.print(&home.files("replays")[0], &[]).unwrap();
    assert_covers(before.last().unwrap(), &last_answer(&home));

    play_on(&mut home.resume().0.unwrap(), 50);
    let after = home.print(&home.files("replays")[0], &[]).unwrap();
    assert!(after.len() > before.len() && after.starts_with(&before));
}

#[test]
fn a_run_that_ended_unfiled_is_scored_and_then_filed() {
    let home = Home::with_fixture("format-2/unfiled");
    let table = home.run(&["scores", "--data-dir", "data"]).unwrap();
    assert_says(&table, "Seed: unfiled");
    assert_eq!(home.headless(&[]).quit(), "");
    assert_eq!((home.files("saves").len(), home.files("morgue").len()), (0, 1));
    assert_eq!(home.run(&["scores", "--data-dir", "data"]).unwrap(), table);
}

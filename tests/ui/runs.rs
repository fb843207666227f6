//! Continuing a run, the scores, notices about files, and watching a replay.

use std::time::Duration;
use std::{fs, thread};

use gloamkeep::autopilot::{BotKind, Playthrough};
use gloamkeep::config::{Config, Settings};
use gloamkeep::game::{Command, Game};
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::rng::Seed;
use gloamkeep::storage::{DataFolder, Run};
use gloamkeep::ui::{App, Input, Session};
use tempfile::TempDir;

use crate::driver::{Driver, draw};

fn settings() -> Settings {
    Config::built_in().unwrap().settings(None).unwrap()
}

fn descent(seed: &str) -> Game {
    let content = Config::built_in().unwrap().content().unwrap();
    Game::new(MapBuilder::new(content, &content.modes[&"descent".into()]), Seed::parse(seed))
}

fn play(game: Game, folder: &DataFolder) -> Driver {
    let run = Run::new(game, Some(folder.clone()));
    Driver::of(App::new(Session::new(run, Some(folder.clone()), settings())))
}

fn empty_folder() -> (TempDir, DataFolder) {
    let home = TempDir::new().unwrap();
    let folder = DataFolder::at(&home.path().join("data"));
    (home, folder)
}

#[test]
fn another_run_can_be_continued_and_this_one_is_kept() {
    let (_home, folder) = empty_folder();
    let mut older = play(descent("older"), &folder);
    older.press("Esc").click_on("Continue another").sees("no other unfinished run");
    older.press("Esc Esc Space Space Space").app.session_mut().suspend();
    drop(older);

    let mut driver = play(descent("newer"), &folder);
    driver.press("Space Space Esc").click_on("Continue another").sees("depth 1, turn 3 older");
    // File times move in ticks of up to ten milliseconds.
    thread::sleep(Duration::from_millis(20));
    driver.press("Enter").sees("goes on where you left it");
    assert_eq!((driver.turn(), driver.app.title()), (3, "Gloamkeep - older".into()));
    driver.press("Esc").click_on("Continue another").sees("turn 2 newer");
    let latest = folder.saved_runs().remove(0).summary.unwrap().origin;
    assert_eq!(latest.seed.text(), "older");
}

#[test]
fn a_run_that_is_open_elsewhere_is_not_taken() {
    let (_home, folder) = empty_folder();
    let mut elsewhere = play(descent("busy"), &folder);
    elsewhere.press("Space");
    let mut driver = play(descent("mine"), &folder);
    driver.press("Esc").click_on("Continue another").press("Enter").sees("another copy");
    assert_eq!(driver.app.title(), "Gloamkeep - mine");
}

#[test]
fn a_damaged_save_is_reported_on_screen() {
    let (_home, folder) = empty_folder();
    play(descent("hurt"), &folder).press("Space Space");
    let save = fs::read_dir(folder.path().join("saves")).unwrap().next().unwrap().unwrap();
    fs::write(save.path(), "rubbish").unwrap();

    let mut driver = play(descent("mine"), &folder);
    driver.press("Esc").click_on("Continue another").sees("cannot be read");
    assert_eq!(driver.press("Enter").sees("A save is damaged").turn(), 2);
}

#[test]
fn a_failing_disk_is_reported_on_screen_and_takes_no_key() {
    let (_home, folder) = empty_folder();
    fs::write(folder.path(), "a file where the folder should be").unwrap();
    let mut driver = play(draw("@..").start().game, &folder);
    driver.lacks("cannot be saved").press("Right").sees("cannot be saved").press("Right");
    assert_eq!(driver.column(), 3);
    fs::remove_file(folder.path()).unwrap();
    driver.press("Left").sees("Saving works again");
}

#[test]
fn an_abandoned_run_is_scored_unless_it_had_no_move() {
    let (_home, folder) = empty_folder();
    let mut driver = play(descent("quitter"), &folder);
    driver.press("r Esc").click_on("Scores").sees("No run has finished yet").press("Esc Esc");
    driver.press("Space r y Esc").click_on("Scores").sees("descent 1 1 0 Gave up");
    assert!(folder.saved_runs().is_empty());
}

/// A viewer of a bot's way to depth 3, and how many commands that is.
fn theatre(notice: Option<String>) -> (Driver, usize) {
    let way_down = |seed: String| {
        let (mut game, mut bot) = (descent(&seed), Playthrough::new(BotKind::Diver.create()));
        let mut commands: Vec<Command> = Vec::new();
        while game.view().progress.depth < 3 {
            commands.push(bot.advance(&mut game)?.0);
        }
        Some((seed, commands))
    };
    let (seed, commands) = (0..50).map(|index| format!("show-{index}")).find_map(way_down).unwrap();
    let length = commands.len();
    (Driver::of(App::watching(descent(&seed), commands, notice, settings())), length)
}

/// Presses a key without waiting for the replay to end.
fn tap<'a>(driver: &'a mut Driver, key: &str) -> &'a mut Driver {
    driver.app.handle(Input::Press(key.parse().unwrap()));
    driver
}

#[test]
fn a_replay_plays_pauses_steps_and_changes_speed() {
    let (mut driver, _) = theatre(None);
    driver.sees("Replay 0/").watch(1000).sees("Replay 8/");
    tap(&mut driver, "Up").sees("at 16 a second").watch(1000).sees("Replay 24/");
    driver.press("Space").watch(1000).sees("Replay 24/");
    driver.press("Right").sees("Replay 25/").press("Left Left").sees("Replay 23/");
    driver.press("Down Down").sees("at 4 a second").press("Esc");
    assert!(driver.app.session().wants_to_quit);
}

#[test]
fn a_replay_jumps_to_a_level_in_either_direction() {
    let (mut driver, length) = theatre(Some("The replay stops early.".into()));
    driver.press("Space >").sees("Depth 2 of");
    driver.press("3").sees("Depth 3 of").sees(&format!("Replay {length}/{length}"));
    driver.press("2").sees("Depth 2 of").press("r").sees("Replay 0/").sees("stops early");
}

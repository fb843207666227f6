//! Continuing a run, the scores, notices about files, and watching a replay.

use std::fs;
use std::path::Path;

use gloamkeep::autopilot::{BotKind, Playthrough};
use gloamkeep::config::{Config, Settings};
use gloamkeep::game::{Command, Game};
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::picture::Shape;
use gloamkeep::rng::Seed;
use gloamkeep::storage::{DataFolder, Playback, Recording, Replay, Run};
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
    driver.press("Enter").sees("goes on where you left it");
    assert_eq!((driver.turn(), driver.app.title()), (3, "Gloamkeep - older".into()));
    driver.press("Esc").click_on("Continue another").sees("turn 2 newer");
    driver.press("Esc Esc Space");
    let latest = folder.saved_runs().unwrap().remove(0).summary.unwrap().origin;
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
    driver.press("Esc").click_on("Continue another").sees("turn 2 hurt");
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
    assert!(folder.saved_runs().unwrap().is_empty());
}

#[test]
fn a_folder_that_cannot_be_listed_is_reported_on_screen() {
    let (_home, folder) = empty_folder();
    fs::write(folder.path(), "a file where the folder should be").unwrap();
    let mut driver = play(descent("mine"), &folder);
    driver.press("Esc").click_on("Continue another").press("Esc Esc").sees("Not a directory");
}

fn watch(replay: &Path) -> Driver {
    Driver::of(App::watching(Playback::new(Replay::read(replay).unwrap()).unwrap(), settings()))
}

/// A viewer of a bot's way to depth 3, and how many commands that is.
fn viewer() -> (Driver, usize) {
    let way_down = |seed: String| {
        let (mut game, mut bot) = (descent(&seed), Playthrough::new(BotKind::Diver.create()));
        let (mut recording, mut length) = (Recording::of(&game), 0);
        while game.view().progress.depth < 3 {
            let (command, events) = bot.advance(&mut game)?;
            recording.add(command, &events, &game);
            length += 1;
        }
        Some((recording, length))
    };
    let (recording, length) =
        (0..50).map(|index| format!("show-{index}")).find_map(way_down).unwrap();
    let home = TempDir::new().unwrap();
    (watch(&recording.write(home.path()).unwrap()), length)
}

/// Presses a key without waiting for the replay to end.
fn tap<'a>(driver: &'a mut Driver, key: &str) -> &'a mut Driver {
    driver.app.handle(Input::Press(key.parse().unwrap()));
    driver
}

#[test]
fn a_replay_plays_pauses_steps_and_changes_speed() {
    let (mut driver, _) = viewer();
    driver.sees("Replay 0/").watch(1000).sees("Replay 8/");
    tap(&mut driver, "Up").sees("at 16 a second").watch(1000).sees("Replay 24/");
    driver.press("Space").watch(1000).sees("Replay 24/");
    driver.press("Right").sees("Replay 25/").press("Left Left").sees("Replay 23/");
    driver.press("Down Down").sees("at 4 a second").press("Esc");
    assert!(driver.app.session().wants_to_quit);
}

#[test]
fn a_replay_jumps_to_a_level_in_either_direction() {
    let (mut driver, length) = viewer();
    driver.press("Space >").sees("Depth 2 of");
    driver.press("3").sees("Depth 3 of").sees(&format!("Replay {length}/{length}"));
    driver
        .press("2")
        .sees("Depth 2 of")
        .sees("You reach depth 2")
        .press("r")
        .sees("Replay 0/")
        .lacks("You reach");
}

#[test]
fn a_replay_shows_the_very_frames_that_were_played() {
    let still = || Settings { animations: false, hints: false, ..settings() };
    let (mut game, mut bot) = (descent("frames"), Playthrough::new(BotKind::Tactical.create()));
    let mut live = App::new(Session::new(Run::new(descent("frames"), None), None, still()));
    // The bar of keys at the bottom is each screen's own, and the viewer lays out no offers.
    let stamps = |app: &App| {
        let mut shapes = app.frame().shapes;
        shapes.retain(|shape| matches!(shape, Shape::Stamp { .. }));
        shapes
    };
    let (mut recording, mut frames) = (Recording::of(&game), Vec::new());
    while let Some((command, events)) = bot.advance(&mut game).filter(|_| frames.len() < 900) {
        recording.add(command, &events, &game);
        live.session_mut().play(command);
        frames.push(stamps(&live));
    }
    let home = TempDir::new().unwrap();
    let replay = Replay::read(&recording.write(home.path()).unwrap()).unwrap();
    let mut viewer = Driver::of(App::watching(Playback::new(replay).unwrap(), still()));
    for (index, frame) in frames.iter().enumerate() {
        assert!(stamps(&tap(&mut viewer, "Right").app) == *frame, "command {index}");
    }
}

#[test]
fn a_kind_that_no_longer_exists_is_still_named_explained_and_drawn_by_its_glyph() {
    // The scene's monster and mode are in no content but the scene's own.
    let mut game = draw("@.m").monster("Regenerates(7)").start().game;
    let mut recording = Recording::of(&game);
    let events = game.step(Command::Wait).unwrap();
    recording.add(Command::Wait, &events, &game);
    let home = TempDir::new().unwrap();
    let mut driver = watch(&recording.write(home.path()).unwrap());
    driver.settle().sees("The monster notices you").point_at(2, 0).sees("it heals itself by 7");
    let is_its_glyph = |shape: &Shape| {
        matches!(shape, Shape::Stamp { stamp, .. }
            if stamp.sprite.is_empty() && stamp.glyph.is_some_and(|glyph| glyph.character == '?'))
    };
    assert!(driver.app.frame().shapes.iter().any(is_its_glyph));
}

//! A run that is saved and reloaded plays exactly as one that is not.
//!
//! `GLOAMKEEP_RELOADS` sets how many games of each mode go through a snapshot every turn.
//! `GLOAMKEEP_MODS` sets how many random mods do.

use gloamkeep::autopilot::BotKind;
use gloamkeep::content::Content;
use gloamkeep::game::{Game, Outcome, Snapshot};
use gloamkeep::rng::{Purpose, Seed};
use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use crate::home::{Home, content, effort, game, long_descent, script};
use crate::random::{random_command, random_mod};

/// The hash covers the world, and this the rest: what the player sees and remembers.
fn assert_same(reloaded: &Game, unbroken: &Game) {
    let describe = |game: &Game| {
        let view = game.view();
        let glow: Vec<_> = view.visible.points().map(|at| (at, view.glow[at])).collect();
        let in_range: Vec<_> = view.in_range.points().collect();
        let place = (
            &view.place_name,
            view.last_depth,
            view.heading,
            view.architect,
            view.symbols(),
            view.discovered,
            glow,
        );
        let hero = (view.at, view.health, view.statuses, &view.pack, &view.stats, view.exposure);
        let things = (&view.monsters, &view.sleepers, &view.items, &view.hazards, &view.marked);
        format!("{:?}", (view.progress, place, hero, things, in_range, view.objective))
    };
    assert_eq!(describe(reloaded), describe(unbroken));
    assert_eq!(reloaded.state_hash(), unbroken.state_hash());
}

fn reload(game: &Game, content: &'static Content) -> Game {
    let text = serde_json::to_string(&game.snapshot().unwrap()).unwrap();
    serde_json::from_str::<Snapshot>(&text).unwrap().restore(content).unwrap()
}

fn reload_a_snapshot_every_turn(mode: &str, seed: &str) {
    let (mut unbroken, mut reloaded) = (game(mode, seed), game(mode, seed));
    for command in script(mode, seed, BotKind::Tactical) {
        reloaded = reload(&reloaded, content());
        assert_same(&reloaded, &unbroken);
        assert_eq!(reloaded.step(command), unbroken.step(command));
    }
    assert_same(&reloaded, &unbroken);
}

#[test]
fn a_snapshot_of_any_turn_of_a_classic_game_holds_everything() {
    for index in 0..effort("GLOAMKEEP_RELOADS", 1) {
        reload_a_snapshot_every_turn("classic", &format!("reload-{index}"));
    }
}

#[test]
fn a_snapshot_of_any_turn_of_a_descent_holds_everything() {
    reload_a_snapshot_every_turn("descent", &long_descent(1500).0);
    for index in 1..effort("GLOAMKEEP_RELOADS", 1) {
        reload_a_snapshot_every_turn("descent", &format!("reload-{index}"));
    }
}

#[test]
fn quitting_or_crashing_after_every_turn_changes_nothing() {
    for mode in ["classic", "descent"] {
        let (home, mut unbroken) = (Home::new(), game(mode, "files"));
        let mut run = home.play(game(mode, "files"), &[]);
        for (index, command) in script(mode, "files", BotKind::Reckless).into_iter().enumerate() {
            assert_eq!(run.step(command), unbroken.step(command));
            if unbroken.view().progress.outcome != Outcome::Playing {
                break;
            }
            if index % 2 == 0 {
                run.suspend();
            }
            let messages = run.messages().to_vec();
            drop(run);
            let (resumed, notices) = home.resume();
            run = resumed.unwrap();
            assert_eq!((notices.as_str(), run.messages()), ("", &messages[..]));
            assert_same(run.game(), &unbroken);
        }
        let verdict = home.verify(&home.files("replays")[0]).unwrap();
        assert!(verdict.contains(&unbroken.state_hash().to_string()), "{verdict}");
    }
}

#[test]
fn every_state_of_random_play_with_random_mods_loads_under_them_and_under_others() {
    (0..effort("GLOAMKEEP_MODS", 24)).into_par_iter().for_each(|index| {
        let seed = Seed::parse("mods").batch_member(index);
        let rng = &mut seed.stream(Purpose::Play { depth: 0 });
        let (builder, other) = (random_mod(rng), random_mod(rng));
        let (mut game, mut bot) = (Game::new(builder, seed), BotKind::Reckless.create());
        let percent_random = rng.range(10..=60) as u32;
        for _ in 0..300 {
            let command = match game.view() {
                view if view.progress.outcome != Outcome::Playing => break,
                view if rng.percent(percent_random) => random_command(&view, rng),
                view => bot.command(&view),
            };
            let mut reloaded = reload(&game, builder.content);
            assert_same(&reloaded, &game);
            let mut remodded = reload(&game, other.content);
            assert_eq!(remodded.view().progress.turn, game.view().progress.turn);
            if remodded.step(command).is_ok() && remodded.snapshot().is_some() {
                reload(&remodded, builder.content);
            }
            assert_eq!(reloaded.step(command), game.step(command));
        }
    });
}

#[test]
fn exploring_takes_the_same_route_however_often_the_run_is_resumed() {
    let explore = |headless: &mut crate::headless::Headless| {
        headless.say("explore");
        assert!(headless.hear());
        headless.hash()
    };
    for seed in ["lantern", "route", "again"] {
        let (steady, broken) = (Home::new(), Home::new());
        let [mut unbroken, mut resumed] =
            [&steady, &broken].map(|home| home.headless(&["-s", seed, "-a", "empty"]));
        for _ in 0..15 {
            assert_eq!(explore(&mut resumed), explore(&mut unbroken));
            resumed.quit();
            resumed = broken.headless(&[]);
        }
    }
}

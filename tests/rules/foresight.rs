//! Foresight is made from the view alone, and is right.

use std::sync::atomic::{AtomicU32, Ordering};

use gloamkeep::autopilot::BotKind;
use gloamkeep::game::{Actor, Command, Event, Game, Harm, Imagination, Outcome, View};
use gloamkeep::map::{Direction, steps_between};
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::rng::{Purpose, Seed};
use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use crate::random::{random_command, random_mod};
use crate::random_play::command_count;
use crate::scene::{Scene, draw};
use crate::story;
use crate::whole_games::shipped;

const COMMANDS_PER_RUN: u64 = 500;

fn foresight(scene: &Scene) -> String {
    let moves = Imagination::default().foresee(&scene.view()).0.into_iter();
    let phrase =
        |(word, Harm { harm, sure })| format!("{word} {harm}{}", if sure { "" } else { "?" });
    moves.map(phrase).collect::<Vec<_>>().join(", ")
}

#[test]
fn each_allowed_move_has_its_harm() {
    assert_eq!(foresight(&draw(".@g .:#").noticed()), "east 3, south 15, wait 3, west 0");
}

#[test]
fn where_chance_has_a_say_it_gives_the_worst_case() {
    let scene = draw("@m").spelt_out("modifiers: [Blows((2, 6))]").noticed();
    assert_eq!(foresight(&scene), "east 6?, wait 6?");
    assert_eq!(foresight(&draw("@m.").monster("Erratic").noticed()), "east 3?, wait 3?");
}

#[test]
fn a_foe_that_would_die_first_does_no_harm() {
    assert_eq!(foresight(&draw("@r").noticed()), "east 0, wait 1");
}

#[test]
fn it_gives_away_nothing_that_is_unseen() {
    let unseen = "abilities: [(id: \"x\", do: (effects: [Blow((9, 9))]))]";
    let mut scene = draw("@:::m").spelt_out(unseen).noticed();
    assert!(foresight(&scene).contains("wait 9"));
    scene.play("lantern");
    assert!(foresight(&scene).contains("wait 0"));
    assert!(scene.play("wait").contains("something hits player 9"));
}

#[test]
fn nothing_is_sure_on_a_tile_that_someone_unseen_has_marked() {
    let ambush = r#"traits: [(on: TurnEnds, do: (effects: [Afflict(Invisible, 9)]))],
        abilities: [(id: "x", wind_up: 2, do: (effects: [Blow((9, 9))]))]"#;
    let mut scene = draw(".@:m").spelt_out(ambush).start();
    scene.play("wait wait");
    assert!(foresight(&scene).ends_with("wait 0?, west 0"), "{}", foresight(&scene));
}

#[test]
fn whatever_is_sure_is_exactly_right() {
    let (descent, harmful) = (shipped("descent"), AtomicU32::new(0));
    (0..command_count() / COMMANDS_PER_RUN).into_par_iter().for_each(|run| {
        let seed = Seed::parse("foresight").batch_member(run);
        let builder =
            if run % 2 == 0 { descent } else { random_mod(&mut seed.stream(Purpose::Architects)) };
        harmful.fetch_add(check_a_run(builder, seed), Ordering::Relaxed);
    });
    assert!(harmful.into_inner() > 200, "too little harm was foreseen for this to prove anything");
}

/// Tells how often harm was sure, and came.
fn check_a_run(builder: MapBuilder, seed: Seed) -> u32 {
    let rng = &mut seed.stream(Purpose::Play { depth: 0 });
    let level = builder.build(&seed, 1 + rng.below(builder.mode.last_depth()));
    let (mut game, mut bot) =
        (Game::on_level(builder, seed.clone(), level), BotKind::Reckless.create());
    let (mut imagination, mut harmful) = (Imagination::default(), 0);
    for _ in 0..COMMANDS_PER_RUN {
        let before = game.view().clone();
        if before.progress.outcome != Outcome::Playing {
            break;
        }
        let command = match rng.below(10) {
            0 | 1 => random_command(&before, rng),
            2 => Command::Move(Direction::random(rng)),
            3 => Command::Wait,
            _ => bot.command(&before),
        };
        let foreseen = imagination.foresee(&before).0.remove(&command.to_string());
        let is_unseen_near = has_company_unseen(&game, &before);
        let result = game.step(command);
        if matches!(command, Command::Move(_) | Command::Wait) {
            assert_eq!(foreseen.is_some(), result.is_ok(), "seed {seed}: {command}");
        }
        let Some((Harm { harm, .. }, events)) = foreseen.filter(|it| it.sure).zip(result.ok())
        else {
            continue;
        };
        let lost = (before.health.current - game.view().health.current).max(0);
        let is_stranger = |event: &Event| {
            let (Event::Hurt { by: Some(by), .. } | Event::Did { who: by, .. }) = *event else {
                return false;
            };
            by != Actor::Player && before.monsters.iter().all(|seen| Some(seen.id) != by.id())
        };
        if !is_unseen_near && !events.iter().any(is_stranger) {
            let (turn, story) = (before.progress.turn, story::tell(&events));
            assert_eq!(
                harm,
                lost,
                "seed {seed}, turn {turn}, {command}: {story}\n{}",
                story::picture(&before).replace(' ', "\n")
            );
            harmful += u32::from(harm > 0);
        }
    }
    harmful
}

/// Whether a monster, fire or gas that the view lacks could take part. The save tells.
fn has_company_unseen(game: &Game, view: &View) -> bool {
    let save = serde_json::to_value(game.snapshot()).unwrap();
    let is_unseen = |entity: &serde_json::Value| {
        let at = serde_json::from_value(entity["at"].clone()).unwrap();
        let reach = match entity["brain"]["mind"]["awareness"].as_str() {
            // However far off it is, a minion bears on whether its master can summon.
            _ if entity.get("master").is_some() => i32::MAX,
            Some("Asleep" | "Unaware") => 4,
            _ => 12,
        };
        let is_seen = view.monsters.iter().any(|seen| seen.at == at);
        entity.get("brain").is_some() && !is_seen && steps_between(at, view.at) <= reach
    };
    let hazards = serde_json::to_value(&view.hazards).unwrap();
    save["entities"].as_array().unwrap().iter().any(is_unseen) || save["hazards"] != hazards
}

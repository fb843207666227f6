//! Whole runs on the shipped content. Nothing here depends on how it is balanced.

use gloamkeep::autopilot::{BotKind, Playthrough};
use gloamkeep::content::{Content, ItemClass};
use gloamkeep::files::ResourceFolder;
use gloamkeep::game::{Command, Game, Outcome, Target};
use gloamkeep::map::{Direction, Map, Rect, RectExt, TileType};
use gloamkeep::map_builder::{ItemSpawn, MapBuilder, Placement};
use gloamkeep::rng::Seed;

const MODES: [&str; 2] = ["classic", "descent"];

pub fn shipped(mode: &str) -> MapBuilder {
    let content = Content::load(&ResourceFolder::default()).unwrap();
    MapBuilder::new(content, &content.modes[&mode.into()])
}

/// How the bot's runs end, played only as they are asked for.
fn outcomes(mode: &str, bot: BotKind) -> impl Iterator<Item = Outcome> {
    let builder = shipped(mode);
    (0..48).map(move |index| {
        let mut game = Game::new(builder, Seed::parse("whole").batch_member(index));
        let mut playthrough = Playthrough::new(bot.create());
        while playthrough.advance(&mut game).is_some() {}
        game.view().progress.outcome
    })
}

#[test]
fn the_tactical_bot_wins_some_run() {
    for mode in MODES {
        assert!(outcomes(mode, BotKind::Tactical).any(|end| end == Outcome::Won), "{mode}");
    }
}

#[test]
fn the_reckless_bot_dies_in_some_run() {
    for mode in MODES {
        let mut ends = outcomes(mode, BotKind::Reckless);
        assert!(ends.any(|end| matches!(end, Outcome::Dead(_))), "{mode}");
    }
}

#[test]
fn the_same_seed_and_commands_give_the_same_states() {
    for mode in MODES {
        let [mut game, mut replay] =
            [(); 2].map(|()| Game::new(shipped(mode), Seed::parse("twice")));
        let mut playthrough = Playthrough::new(BotKind::Tactical.create());
        while let Some((command, events)) = playthrough.advance(&mut game) {
            assert_eq!(replay.step(command), Ok(events));
            assert_eq!(replay.state_hash(), game.state_hash());
        }
    }
}

#[test]
fn a_level_is_the_same_however_the_one_above_was_played() {
    let (builder, seed) = (shipped("descent"), Seed::parse("same"));
    let second_level_after = |waits| {
        let mut level = builder.build(&seed, 1);
        level.map.set(level.start, TileType::Stairs);
        let mut game = Game::on_level(builder, seed.clone(), level);
        let commands = std::iter::repeat_n(Command::Wait, waits).chain([Command::Descend]);
        for command in commands {
            game.step(command).unwrap();
        }
        let view = game.view();
        let monsters: Vec<_> = view.monsters.iter().map(|seen| (seen.kind, seen.at)).collect();
        let terrain: Vec<_> = view.terrain.iter().map(|(_, &tile)| tile).collect();
        (view.progress.depth, view.at, terrain, monsters)
    };
    assert_eq!(second_level_after(0), second_level_after(3));
}

/// The worst case: the drinker is shut in a cell, and stays for all that follows.
#[test]
fn no_potion_kills_from_full_health() {
    let (builder, seed) = (shipped("descent"), Seed::parse("potions"));
    let potions =
        builder.content.items.iter().filter(|kind| matches!(kind.class, ItemClass::Potion(_)));
    for kind in potions.filter(|kind| !builder.mode.hero.kit.contains(&kind.id)) {
        let mut level = builder.build(&seed, 1);
        level.map = Map::solid(level.map.size());
        level.map.fill(Rect::around(level.start, 1), TileType::Floor);
        level.monsters.clear();
        let at = level.start + Direction::East.offset();
        level.items = vec![ItemSpawn { kind, at, enchantment: 0, placement: Placement::Loose }];

        let mut game = Game::on_level(builder, seed.clone(), level);
        game.step(Command::Move(Direction::East)).unwrap();
        let slot = game.view().pack.iter().last().unwrap().0;
        game.step(Command::Use(slot, Target::None)).unwrap();
        assert!((0..60).all(|_| game.step(Command::Wait).is_ok()), "{} kills", kind.name);
    }
}

/// If this fails, a rule or the content has changed. `docs/architecture.md` says what to do if that was meant.
#[test]
fn the_golden_run_ends_where_it_always_has() {
    let (heading, commands) = include_str!("golden.txt").split_once('\n').unwrap();
    let (builder, seed) = (shipped("descent"), heading.split(' ').next().unwrap());
    let mut game = Game::new(builder, Seed::parse(seed));
    for entry in commands.split(',').map(str::trim) {
        let (command, times) = entry.split_once('*').unwrap_or((entry, "1"));
        for _ in 0..times.parse().unwrap() {
            game.step(command.parse().unwrap()).unwrap();
        }
    }
    assert_eq!(game.view().progress.outcome, Outcome::Won);
    assert_eq!(
        format!("{seed} {} {}", builder.content.fingerprint(), game.state_hash()),
        heading.trim()
    );
}

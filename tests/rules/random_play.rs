//! Random commands, valid and not, through whole runs on the shipped content.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use gloamkeep::autopilot::BotKind;
use gloamkeep::content::Locomotion;
use gloamkeep::game::{Actor, Deed, Event, Game, Outcome, View};
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::rng::{Purpose, Seed};
use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use crate::random::{random_command, random_mod};
use crate::whole_games::shipped;

const COMMANDS_PER_BATCH: u64 = 5_000;
const COMMANDS_PER_MOD: u64 = 1_000;
/// The share of a run's commands that are random. The bot gives the rest, and so gets it deep.
const PERCENTS_RANDOM: [u32; 4] = [2, 8, 25, 90];
/// Far longer than any one fire or cloud lasts on a tile.
const LONGEST_HAZARD: u32 = 150;
/// Far more than all the splitters of a level have health for.
const MOST_SPLITS: u32 = 200;

/// Far more than every trait of every monster in sight could bring in one turn.
const MOST_EVENTS: usize = 50_000;

/// Set `GLOAMKEEP_COMMANDS` for a longer run.
pub fn command_count() -> u64 {
    std::env::var("GLOAMKEEP_COMMANDS").map_or(40_000, |count| count.parse().unwrap())
}

#[test]
fn no_commands_break_the_rules() {
    let (classic, descent) = (shipped("classic"), shipped("descent"));
    (0..command_count().div_ceil(COMMANDS_PER_BATCH)).into_par_iter().for_each(|batch| {
        let builder = if batch % 8 == 7 { classic } else { descent };
        let (mut left, mut run) = (COMMANDS_PER_BATCH, batch * COMMANDS_PER_BATCH);
        while left > 0 {
            let seed = Seed::parse("random").batch_member(run);
            left -= play(builder, &seed, left).with_context(|| format!("seed {seed}")).unwrap();
            run += 1;
        }
    });
}

#[test]
fn no_mod_makes_the_rules_panic() {
    (0..command_count().div_ceil(COMMANDS_PER_MOD)).into_par_iter().for_each(|index| {
        let seed = Seed::parse("modded").batch_member(index);
        let rng = &mut seed.stream(Purpose::Play { depth: 0 });
        // The tactical bot plays many imagined turns for each real one.
        let bot = if index % 20 == 19 { BotKind::Tactical } else { BotKind::Reckless };
        let (mut game, mut bot) = (Game::new(random_mod(rng), seed), bot.create());
        for _ in 0..COMMANDS_PER_MOD {
            if game.view().progress.outcome != Outcome::Playing {
                game = Game::new(*game.builder(), game.seed().batch_member(1));
            }
            let command = match game.view() {
                view if rng.percent(35) => random_command(&view, rng),
                view => bot.command(&view),
            };
            if let Ok(events) = game.step(command) {
                assert!(events.len() < MOST_EVENTS, "a chain ran away with seed {}", game.seed());
                let health = game.view().health;
                assert!((0..=health.max).contains(&health.current));
            }
        }
    });
}

/// Plays one run for at most `budget` commands, and tells how many it took.
fn play(builder: MapBuilder, seed: &Seed, budget: u64) -> Result<u64> {
    let rng = &mut seed.stream(Purpose::Play { depth: 0 });
    let percent_random = PERCENTS_RANDOM[rng.index(PERCENTS_RANDOM.len())];
    let (mut game, mut bot) = (Game::new(builder, seed.clone()), BotKind::Tactical.create());
    let mut watch = Watch::default();
    for played in 1..=budget {
        let is_over = game.view().progress.outcome != Outcome::Playing;
        let command = if is_over || rng.percent(percent_random) {
            random_command(&game.view(), rng)
        } else {
            bot.command(&game.view())
        };
        // Hashing takes far longer than a turn.
        let before = rng.percent(10).then(|| game.state_hash());
        match game.step(command) {
            Err(_) => ensure!(
                before.is_none_or(|before| game.state_hash() == before),
                "refusing {command} changed the game"
            ),
            Ok(_) if is_over => anyhow::bail!("{command} was played after the end"),
            Ok(events) => watch
                .check(&game.view(), &events)
                .with_context(|| format!("command {played}, {command}"))?,
        }
        if is_over {
            return Ok(played);
        }
    }
    Ok(budget)
}

/// What must hold after every command.
#[derive(Default)]
struct Watch {
    /// Turns for which fire or gas has been in sight with nothing seen to add to it.
    hazard_turns: u32,
    /// Splits since the player last reached a new level.
    splits: u32,
}

impl Watch {
    fn check(&mut self, view: &View, events: &[Event]) -> Result<()> {
        ensure!((0..=view.health.max).contains(&view.health.current), "health is out of range");
        let mut occupied = HashSet::from([view.at]);
        for monster in &view.monsters {
            let (name, health) = (&monster.kind.name, monster.health);
            let has_room = view.tile(monster.at).is_some_and(|tile| tile.has_room());
            ensure!(occupied.insert(monster.at), "the {name} shares a tile");
            ensure!(
                has_room || monster.kind.makeup().locomotion == Locomotion::Phasing,
                "the {name} is in rock"
            );
            ensure!((1..=health.max).contains(&health.current), "the {name} has {health:?}");
        }

        let is_clear = view.hazards.fire.is_empty() && view.hazards.gas.is_empty();
        self.hazard_turns = if is_clear { 0 } else { self.hazard_turns + 1 };
        for event in events {
            match *event {
                Event::Spilled { .. } | Event::Broke { .. } => self.hazard_turns = 0,
                Event::Did { deed: Deed::Splits, .. } => self.splits += 1,
                Event::Arrived { .. } => self.splits = 0,
                Event::Died { victim: Actor::Player, .. } => {
                    ensure!(view.health.current == 0, "the player died in health")
                }
                _ => {}
            }
        }
        ensure!(self.hazard_turns < LONGEST_HAZARD, "fire or gas does not die down");
        ensure!(self.splits < MOST_SPLITS, "splitting does not end");
        Ok(())
    }
}

//! Random commands, valid and not, through whole runs on the shipped content.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use gloamkeep::autopilot::BotKind;
use gloamkeep::content::Behaviour;
use gloamkeep::game::{Actor, Command, Deed, Event, Game, Outcome, Slot, Target, View};
use gloamkeep::map::{Direction, Point};
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::rng::{Purpose, Rng, Seed};
use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use crate::whole_games::shipped;

const COMMANDS_PER_BATCH: u64 = 5_000;
/// The share of a run's commands that are random. The bot gives the rest, and so gets it deep.
const PERCENTS_RANDOM: [u32; 4] = [2, 8, 25, 90];
/// Far longer than any one fire or cloud lasts on a tile.
const LONGEST_HAZARD: u32 = 150;
/// Far more than all the splitters of a level have health for.
const MOST_SPLITS: u32 = 200;

/// Set `GLOAMKEEP_COMMANDS` for a longer run.
fn command_count() -> u64 {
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
        let before = game.state_hash();
        match game.step(command) {
            Err(_) => ensure!(game.state_hash() == before, "refusing {command} changed the game"),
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

fn random_command(view: &View, rng: &mut Rng) -> Command {
    let mut any_slot = || {
        let last =
            if rng.percent(70) { view.pack.iter().count().max(1) } else { Slot::COUNT.into() };
        Slot::all().nth(rng.index(last)).unwrap()
    };
    let (slot, other) = (any_slot(), any_slot());
    let spread = if rng.percent(90) { 3 } else { 300 };
    let tile = view.at + Point::new(rng.range(-spread..=spread), rng.range(-spread..=spread));
    match rng.below(16) {
        0 => Command::Wait,
        1 => Command::Lantern,
        2 => Command::Descend,
        3 => Command::PickUp,
        4 => Command::Drop(slot),
        5 => Command::Throw(slot, tile),
        6 => Command::Use(slot, Target::None),
        7 => Command::Use(slot, Target::Slot(other)),
        8 | 9 => Command::Use(slot, Target::Tile(tile)),
        _ => Command::Move(Direction::ALL[rng.index(4)]),
    }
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
            ensure!(has_room || monster.kind.is(&Behaviour::Phases), "the {name} is in rock");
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

//! Telling a long game from one that will never end.

use std::collections::BTreeMap;

use crate::game::{Actor, Event, Game, Id, Quest, View};
use crate::map::TileMask;

/// Commands that may pass with no record broken, no damage dealt and no health regained.
const IDLE_LIMIT: u32 = 300;
/// Commands that may pass with no record broken. Damage and healing alone can go round for ever.
const CIRCLING_LIMIT: u32 = 2_000;

/// Monsters that split and heal have no end either, so only this many on a level count.
const MOST_MONSTERS: usize = 1_000;

/// Watches a run for signs that it is getting somewhere.
///
/// A run has only so many records to break, whatever its content, so every run ends or is stuck.
#[derive(Default)]
pub struct Watchdog {
    records: Option<Records>,
    health: i32,
    idle: u32,
    circling: u32,
}

impl Watchdog {
    pub fn is_stuck(&self) -> bool {
        self.idle >= IDLE_LIMIT || self.circling >= CIRCLING_LIMIT
    }

    /// Takes note of the command that has just brought `events`.
    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        let view = game.view();
        self.records.take_if(|records| records.leg != leg(&view));
        let records = self.records.get_or_insert_with(|| Records::new(&view));
        let has_advanced = records.update(&view);
        let has_hurt = events
            .iter()
            .any(|event| matches!(event, Event::Hurt { victim: Actor::Monster(..), .. }));
        let is_busy = has_advanced || has_hurt || view.health.current > self.health;
        self.health = view.health.current;
        self.idle = if is_busy { 0 } else { self.idle + 1 };
        self.circling = if has_advanced { 0 } else { self.circling + 1 };
    }
}

/// A level, or the way back from the Amulet. No run returns to one that it has left.
fn leg(view: &View) -> (u32, Quest) {
    (view.progress.depth, view.progress.quest)
}

/// The best that has been done on one leg of the run.
struct Records {
    leg: (u32, Quest),
    discovered: u32,
    trodden: TileMask,
    lowest_health: BTreeMap<Id, i32>,
    /// The player's highest since any other record was broken, so that one long rest counts.
    highest_health: i32,
}

impl Records {
    fn new(view: &View) -> Self {
        Self {
            leg: leg(view),
            discovered: 0,
            trodden: TileMask::new(view.size()),
            lowest_health: BTreeMap::new(),
            highest_health: 0,
        }
    }

    /// Says whether any record was broken.
    fn update(&mut self, view: &View) -> bool {
        let mut is_broken = view.discovered > self.discovered || !self.trodden.contains(view.at);
        self.discovered = self.discovered.max(view.discovered);
        self.trodden.insert(view.at);
        // Minions can be summoned without end, so wounding one proves nothing.
        for monster in view.monsters.iter().filter(|it| it.master.is_none()) {
            if self.lowest_health.len() >= MOST_MONSTERS {
                break;
            }
            let lowest = self.lowest_health.entry(monster.id).or_insert(i32::MAX);
            is_broken |= monster.health.current < *lowest;
            *lowest = monster.health.current.min(*lowest);
        }
        is_broken |= view.health.current > self.highest_health;
        if is_broken {
            self.highest_health = view.health.current;
        }
        is_broken
    }
}

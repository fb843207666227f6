//! Watches for whatever should interrupt an auto-move or a held key.

use super::halt::Halt;
use crate::game::{Event, Id, View};
use crate::map_builder::Placement;

pub struct Interrupter {
    health: i32,
    depth: u32,
    knows_the_way: bool,
    /// The monsters and the treasures that were known before the last step.
    familiar: Vec<Id>,
}

fn known(view: &View) -> Vec<Id> {
    view.known_monsters()
        .map(|monster| monster.id)
        .chain(view.items.iter().map(|item| item.id))
        .collect()
}

impl Interrupter {
    pub fn new(view: &View) -> Self {
        Self {
            health: view.health.current,
            depth: view.progress.depth,
            knows_the_way: view.objective.is_some(),
            familiar: known(view),
        }
    }

    /// Call it after each step, with that step's events.
    pub fn check(&mut self, view: &View, events: &[Event]) -> Result<(), Halt> {
        let familiar = std::mem::replace(&mut self.familiar, known(view));
        if view.health.current < std::mem::replace(&mut self.health, view.health.current) {
            return Err(Halt::Hurt);
        }
        if view.progress.depth != self.depth {
            return Err(Halt::Arrived);
        }
        if let Some(stranger) =
            view.monsters.iter().find(|monster| monster.is_foe() && !familiar.contains(&monster.id))
        {
            return Err(Halt::Spotted(stranger.kind));
        }
        if let Some(hunter) = view.threats().find(|hunter| !hunter.has_a_lair()) {
            return Err(Halt::Approached(hunter.kind));
        }
        if events
            .iter()
            .any(|event| matches!(event, Event::ClockRunsLow { .. } | Event::WardenCame(_)))
        {
            return Err(Halt::TimeIsShort);
        }
        if view.objective.is_some() && !self.knows_the_way {
            return Err(Halt::FoundWay);
        }
        let mut on_pedestals = view
            .items
            .iter()
            .filter(|item| matches!(item.placement, Placement::Choice(_) | Placement::Bait));
        if on_pedestals.any(|item| !familiar.contains(&item.id)) {
            Err(Halt::Found)
        } else {
            Ok(())
        }
    }
}

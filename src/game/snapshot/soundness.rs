//! What must be true of a snapshot for the rules to be safe with it.

use super::restore::{Result, require};
use super::{SavedEntity, Snapshot};
use crate::game::components::{Health, Id};
use crate::game::mind::Awareness;
use crate::map::{Point, Size, TileMask};

/// No counter of a real run comes near this, and no sum of them can overflow below it.
const LARGEST_COUNT: u32 = 1 << 28;
const LARGEST_DISCOVERY: u32 = 1 << 16;
const LARGEST_DEPTH: u32 = 255;
const LARGEST_ENERGY: i32 = 100;

impl Snapshot {
    pub(super) fn check(&self, size: Size) -> Result<()> {
        let counts = [self.turn, self.kills, self.recovery, self.last_id.0, self.discovered];
        let are_in_range = counts.iter().all(|&count| count < LARGEST_COUNT)
            && self.discovery < LARGEST_DISCOVERY
            && (1..=LARGEST_DEPTH).contains(&self.depth);
        require(are_in_range, "a count is out of range")?;

        let ids = || self.entities.iter().map(|entity| entity.id);
        let are_in_order = ids().is_sorted_by(|a, b| a < b) && ids().all(|id| id <= self.last_id);
        require(are_in_order && ids().next() == Some(Id::PLAYER), "the ids are out of order")?;
        let all = || self.entities.iter().chain(&self.remembered);
        all().try_for_each(SavedEntity::check)?;

        let (hazards, interior) = (&self.hazards, size.interior());
        let mut inside = (all().map(|entity| entity.at).chain([self.start, self.goal]))
            .chain(hazards.fire.points())
            .chain(hazards.barriers.points());
        let mut anywhere = all().flat_map(SavedEntity::tiles_in_mind).chain(hazards.gas.points());
        let are_on_the_map =
            inside.all(|at| interior.point_in_rect(at)) && anywhere.all(|at| size.contains(at));
        require(are_on_the_map, "something is off the map")?;

        let bodies = || self.entities.iter().filter(|it| it.body.is_some()).map(|it| it.at);
        let mut taken = TileMask::new(size);
        taken.extend(bodies());
        require(taken.count() as usize == bodies().count(), "two bodies share a tile")
    }
}

impl SavedEntity {
    fn check(&self) -> Result<()> {
        let parts = (&self.body, &self.brain, &self.kit, &self.item);
        let is_whole = match self.id {
            Id::PLAYER => matches!(parts, (Some(_), None, Some(_), None)),
            _ => matches!(parts, (Some(_), Some(_), None, None) | (None, None, None, Some(_))),
        };
        let is_a_minion_only_if_it_can_be = self.master.is_none() || self.brain.is_some();
        require(
            is_whole && is_a_minion_only_if_it_can_be,
            "something lacks a part, or has one too many",
        )?;

        let is_healthy =
            |Health { current, max }| (1..=max).contains(&current) && max <= Health::MOST;
        require(
            self.body.iter().all(|body| is_healthy(body.health)),
            "someone's health is out of range",
        )?;
        let keeps_pace = self.brain.iter().all(|brain| {
            (-LARGEST_ENERGY..LARGEST_ENERGY).contains(&brain.mind.energy)
                && brain.mind.age < LARGEST_COUNT
        });
        require(keeps_pace, "a monster's pace is out of range")
    }

    fn tiles_in_mind(&self) -> impl Iterator<Item = Point> {
        self.brain.iter().flat_map(|brain| {
            let last_seen = match brain.mind.awareness {
                Awareness::Hunting { last_seen, .. } => Some(last_seen),
                _ => None,
            };
            let marks = brain.windup.iter().flat_map(|it| it.tiles.iter().copied().chain([it.aim]));
            marks.chain(last_seen)
        })
    }
}

//! What systems pass along to each other within a turn.

use legion::Entity;

use super::components::Id;
use super::event::{Cause, Event};
use super::pack::{Slot, Stack};
use crate::content::{Effect, MonsterKind, Roll, Status};
use crate::map::{Direction, Point};
use crate::map_builder::Placement;

/// Each queue is emptied by one system of the `resolve` schedule, in the order of these fields.
/// A system adds only to later queues, so no chain of effects can go on for ever.
#[derive(Default)]
pub struct Intents {
    pub handling: Option<Handling>,
    pub steps: Vec<Step>,
    pub strikes: Vec<Strike>,
    pub spells: Vec<Spell>,
    pub shoves: Vec<Shove>,
    /// Tiles that something has just landed on or crashed into.
    pub impacts: Vec<Impact>,
    pub gathering: Option<Gathering>,
    pub afflictions: Vec<Affliction>,
    pub harms: Vec<Harm>,
    pub deaths: Vec<(Entity, Cause)>,
    pub noises: Vec<Noise>,
    pub births: Vec<Birth>,
    pub litter: Vec<Litter>,

    /// Some monster has energy left.
    pub round_is_due: bool,
    pub exit: Option<Exit>,
}

#[derive(Clone, Copy)]
pub enum Handling {
    Drop(Slot),
    Wear(Slot),
    Consume { slot: Slot, on: Option<Slot> },
    Zap(Slot, Point),
    Throw(Slot, Point),
}

pub struct Step {
    pub mover: Entity,
    pub to: Point,
}

/// A blow at whoever is on a tile.
#[derive(Clone, Copy)]
pub struct Strike {
    pub attacker: Entity,
    pub at: Point,
    pub damage: Roll,
    pub kind: StrikeKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StrikeKind {
    Melee,
    Lunge,
    Missile,
}

pub struct Spell {
    pub effect: Effect,
    pub from: Point,
    pub at: Point,
}

pub struct Shove {
    pub body: Entity,
    pub heading: Direction,
    pub tiles: u8,
    /// For a body that hurls itself: the damage to whoever is in the way.
    pub charge: Option<Roll>,
}

#[derive(Clone, Copy)]
pub enum Impact {
    /// A body has come to rest on its tile.
    Arrival(Entity),
    /// A thrown thing has landed.
    Landing(Point),
    /// Something has run into an obstacle.
    Crash { at: Point, heading: Direction },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gathering {
    InPassing,
    OnPurpose,
}

pub struct Affliction {
    pub victim: Entity,
    pub status: Status,
    pub turns: u8,
}

pub struct Harm {
    pub victim: Entity,
    pub amount: i32,
    pub cause: Cause,
    pub from: Point,
    pub is_sneak: bool,
}

impl Harm {
    pub fn new(victim: Entity, amount: i32, cause: Cause, from: Point) -> Self {
        Self { victim, amount, cause, from, is_sneak: false }
    }
}

pub struct Noise {
    pub at: Point,
    pub steps: u32,
}

/// A monster that joins in, already hunting, on the free tile nearest to `near`.
pub struct Birth {
    pub kind: &'static MonsterKind,
    pub near: Point,
    pub health: i32,
    pub master: Option<Id>,
}

impl Birth {
    pub fn new(kind: &'static MonsterKind, near: Point) -> Self {
        Self { kind, near, health: kind.health.into(), master: None }
    }
}

pub struct Litter {
    pub stack: Stack,
    pub at: Point,
    pub placement: Placement,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Stairs,
    Chasm,
}

/// The turn's events so far.
#[derive(Default)]
pub struct Events {
    witnessed: Vec<Event>,
    pending: Vec<Event>,
}

impl Events {
    pub fn push(&mut self, event: Event) {
        self.pending.push(event);
    }

    /// Forgets the pending events that happened out of sight.
    pub fn witness(&mut self, is_in_sight: impl Fn(Point) -> bool) {
        self.witnessed.extend(
            self.pending.drain(..).filter(|event| event.needs_sight_of().is_none_or(&is_in_sight)),
        );
    }

    pub fn take(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.witnessed)
    }
}

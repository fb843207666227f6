//! All that can happen in a turn. One system resolves each kind of action, and may queue more.

use legion::Entity;

use super::components::Id;
use super::event::{Actor, Cause};
use super::mind::Windup;
use super::pack::{Slot, Stack};
use crate::content::{Effect, MonsterKind, Power, Roll, Status, Trigger};
use crate::map::{Direction, Point};
use crate::map_builder::Placement;

#[derive(derive_more::From, derive_more::TryInto, strum::EnumDiscriminants)]
#[strum_discriminants(name(ActionKind), derive(enum_map::Enum))]
pub enum Action {
    Handling(Handling),
    Step(Step),
    Attack(Attack),
    Casting(Casting),
    Spell(Spell),
    Shove(Shove),
    Impact(Impact),
    Gathering(Gathering),
    Goal(Goal),
    Affliction(Affliction),
    Injury(Injury),
    Death(Death),
    Noise(Noise),
    Birth(Birth),
    Happening(Happening),
}

/// Who is behind an action, and where it comes from. What the action leads to has the same source.
#[derive(Clone, Copy)]
pub struct Source {
    /// Fire, gas and time have none. One that has died since is still named.
    pub doer: Option<Doer>,
    pub at: Point,
}

#[derive(Clone, Copy)]
pub struct Doer {
    pub entity: Entity,
    pub actor: Actor,
}

impl Source {
    pub fn of(entity: Entity, actor: Actor, at: Point) -> Self {
        Self { doer: Some(Doer { entity, actor }), at }
    }

    pub fn nobody(at: Point) -> Self {
        Self { doer: None, at }
    }

    pub fn entity(self) -> Option<Entity> {
        self.doer.map(|doer| doer.entity)
    }

    pub fn actor(self) -> Option<Actor> {
        self.doer.map(|doer| doer.actor)
    }
}

/// The doer does something with its pack.
#[derive(Clone, Copy)]
pub enum Handling {
    Drop(Slot),
    Wear(Slot),
    Consume { slot: Slot, on: Option<Slot> },
    Zap(Slot, Point),
    Throw(Slot, Point),
}

impl Handling {
    pub fn slot(self) -> Slot {
        let (Self::Drop(slot)
        | Self::Wear(slot)
        | Self::Consume { slot, .. }
        | Self::Zap(slot, _)
        | Self::Throw(slot, _)) = self;
        slot
    }
}

/// The doer steps to a tile.
pub struct Step(pub Point);

pub enum Attack {
    /// The doer attacks its neighbour, and whoever else its style reaches.
    Swing(Direction),
    /// One blow at whoever is on a tile. With no `damage`, it is the doer's own.
    Strike { at: Point, damage: Option<Roll>, kind: BlowKind },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BlowKind {
    Melee,
    Lunge,
    Missile,
}

pub enum Casting {
    /// The doer lets an ability go, on the tiles that it chose.
    Ability(Windup),
    /// A power is aimed at a tile. `level` is the enchantment of the item that it comes from.
    Power { power: &'static Power, level: u8, aim: Point },
}

/// One effect on one tile.
pub struct Spell {
    pub effect: Effect,
    pub at: Point,
    /// Whoever stood there when it was cast, even if an earlier effect has moved them.
    pub body: Option<Entity>,
    pub kind: BlowKind,
}

pub struct Shove {
    pub body: Entity,
    pub heading: Direction,
    pub tiles: u8,
    /// For a body that hurls itself: the blow to whoever is in the way.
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

/// Someone with a pack picks up what is underfoot.
pub struct Gathering {
    pub gatherer: Entity,
    pub is_on_purpose: bool,
}

/// The player is on the verge of leaving the level, or of winning.
pub enum Goal {
    /// They have come to a tile that may be the Amulet's or the portal's.
    Reach(Point),
    Leave(Exit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Stairs,
    Chasm,
}

pub struct Affliction {
    pub victim: Entity,
    pub status: Status,
    pub turns: u8,
}

pub struct Injury {
    pub victim: Entity,
    pub damage: Roll,
    pub cause: Cause,
    pub blow: Option<Blow>,
}

#[derive(Clone, Copy)]
pub struct Blow {
    pub kind: BlowKind,
    pub is_sneak: bool,
    /// What the roll is multiplied by.
    pub factor: i32,
}

impl Injury {
    /// Harm that is no blow.
    pub fn new(victim: Entity, damage: impl Into<Roll>, cause: Cause) -> Self {
        Self { victim, damage: damage.into(), cause, blow: None }
    }
}

pub enum Death {
    Fall {
        body: Entity,
        cause: Cause,
        blow: Option<Blow>,
    },
    /// The body goes only after the traits that its death set off have had a look at it.
    Vanish(Entity),
}

pub struct Noise {
    pub at: Point,
    pub steps: u32,
}

pub enum Birth {
    /// On the free tile nearest to `near`. It joins the doer's side and hunt, if there is a doer,
    /// and otherwise hunts towards the source.
    Monster {
        kind: &'static MonsterKind,
        near: Point,
        health: i32,
        master: Option<Id>,
    },
    Item {
        stack: Stack,
        at: Point,
        placement: Placement,
    },
}

impl Birth {
    pub fn of(kind: &'static MonsterKind, near: Point, master: Option<Id>) -> Self {
        Self::Monster { kind, near, health: kind.health.into(), master }
    }
}

/// Something that the traits of `bearer` may answer.
#[derive(Clone, Copy)]
pub struct Happening {
    pub trigger: Trigger,
    pub bearer: Entity,
    pub other: Option<Entity>,
    pub blow: Option<Blow>,
}

impl Happening {
    pub fn new(trigger: Trigger, bearer: Entity, other: Option<Entity>) -> Self {
        Self { trigger, bearer, other, blow: None }
    }
}

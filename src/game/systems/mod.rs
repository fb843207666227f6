//! The rules, one to a file, and the order that they run in.

mod amulet;
mod awareness;
mod births;
mod clock;
mod combat;
mod damage;
mod death;
mod energy;
mod fov;
mod gathering;
mod handling;
mod hazards;
mod input;
mod magic;
mod monster_ai;
mod movement;
mod observe;
mod shoving;
mod statuses;
mod terrain;

use legion::storage::Component;
use legion::world::SubWorld;
use legion::{Entity, EntityStore, Schedule};

use super::components::{Monster, Position};
use super::event::Actor;
use crate::content::{Behaviour, MonsterKind};
use crate::map::Point;

pub struct Schedules {
    /// Turns the command into intents, or refuses it.
    pub input: Schedule,
    /// Carries out intents, whoever's they are.
    pub resolve: Schedule,
    /// Lets the monsters notice the player, and gives them their energy.
    pub initiative: Schedule,
    /// Lets each monster with energy form one intent.
    pub monsters: Schedule,
    /// What happens once a turn whatever anyone does.
    pub upkeep: Schedule,
    /// Brings the view up to date.
    pub perceive: Schedule,
}

impl Schedules {
    pub fn new() -> Self {
        macro_rules! schedule {
            ($($system:expr),+ $(,)?) => { Schedule::builder()$(.add_system($system))+.build() };
        }
        Self {
            input: schedule![input::input_system()],
            resolve: schedule![
                handling::handling_system(),
                movement::movement_system(),
                combat::combat_system(),
                magic::magic_system(),
                shoving::shoving_system(),
                terrain::terrain_system(),
                gathering::gathering_system(),
                amulet::amulet_system(),
                statuses::afflict_system(),
                damage::damage_system(),
                death::death_system(),
                awareness::hearing_system(),
                births::births_system(),
            ],
            initiative: schedule![
                fov::fov_system(),
                awareness::noticing_system(),
                energy::energy_system()
            ],
            monsters: schedule![fov::fov_system(), monster_ai::monster_ai_system()],
            upkeep: schedule![
                hazards::hazards_system(),
                statuses::wear_off_system(),
                clock::clock_system()
            ],
            perceive: schedule![fov::fov_system(), observe::observe_system()],
        }
    }
}

/// A component of `entity`, if it has one.
fn find<'a, T: Component>(world: &'a SubWorld, entity: Entity) -> Option<&'a T> {
    world.entry_ref(entity).ok()?.into_component().ok()
}

fn find_mut<'a, T: Component>(world: &'a mut SubWorld, entity: Entity) -> Option<&'a mut T> {
    world.entry_mut(entity).ok()?.into_component_mut().ok()
}

/// A component that `entity` is known to have.
fn get<'a, T: Component>(world: &'a SubWorld, entity: Entity) -> &'a T {
    find(world, entity).expect("the entity has the component, and the system declares it")
}

fn get_mut<'a, T: Component>(world: &'a mut SubWorld, entity: Entity) -> &'a mut T {
    find_mut(world, entity).expect("the entity has the component, and the system declares it")
}

fn position(world: &SubWorld, entity: Entity) -> Point {
    get::<Position>(world, entity).0
}

fn kind_of(world: &SubWorld, entity: Entity) -> Option<&'static MonsterKind> {
    find::<Monster>(world, entity).map(|monster| monster.kind)
}

fn actor(world: &SubWorld, entity: Entity) -> Actor {
    kind_of(world, entity).map_or(Actor::Player, Actor::Monster)
}

fn behaves(world: &SubWorld, entity: Entity, behaviour: &Behaviour) -> bool {
    kind_of(world, entity).is_some_and(|kind| kind.is(behaviour))
}

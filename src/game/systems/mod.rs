//! The rules, one to a file, and the order that they run in.

mod amulet;
mod awareness;
mod births;
mod casting;
mod clock;
mod combat;
mod damage;
mod death;
mod energy;
mod fov;
mod gathering;
mod handling;
mod input;
mod magic;
mod monster_ai;
mod movement;
mod observe;
mod remember;
mod shoving;
mod spreading;
mod statuses;
mod terrain;
mod traits;

use enum_map::{EnumMap, enum_map};
use legion::storage::Component;
use legion::world::SubWorld;
use legion::{Entity, EntityStore, Schedule};

pub use births::MOST_MINIONS;
pub use energy::Round;

use super::action::{ActionKind, Source};
use super::bodies::Bodies;
use super::components::{Health, Position};
use crate::map::Point;

pub struct Schedules {
    /// Turns the command into actions, or refuses it.
    pub input: Schedule,
    /// Lets the monsters notice their foes, and gives them their energy.
    pub initiative: Schedule,
    /// Lets each monster with energy choose one action.
    pub monsters: Schedule,
    pub turn_ends: Schedule,
    /// What happens once a turn whatever anyone does.
    pub upkeep: Schedule,
    /// Brings the player's memory, and then the view, up to date.
    pub perceive: Schedule,
    /// Only works out light and sight, for a game that has no view.
    pub fov: Schedule,
    /// The system that carries out each kind of action, whoever's it is.
    pub resolvers: EnumMap<ActionKind, Schedule>,
}

impl Schedules {
    pub fn new() -> Self {
        macro_rules! schedule {
            ($($system:expr),+ $(,)?) => { Schedule::builder()$(.add_system($system))+.build() };
        }
        Self {
            input: schedule![input::input_system()],
            initiative: schedule![
                fov::fov_system(),
                awareness::noticing_system(),
                energy::energy_system()
            ],
            monsters: schedule![fov::fov_system(), monster_ai::monster_ai_system()],
            turn_ends: schedule![traits::turn_ends_system()],
            upkeep: schedule![
                spreading::spreading_system(),
                statuses::wear_off_system(),
                clock::clock_system()
            ],
            perceive: schedule![
                fov::fov_system(),
                remember::remember_system(),
                observe::observe_system()
            ],
            fov: schedule![fov::fov_system()],
            resolvers: enum_map! {
                ActionKind::Handling => schedule![handling::handling_system()],
                ActionKind::Step => schedule![movement::movement_system()],
                ActionKind::Attack => schedule![combat::combat_system()],
                ActionKind::Casting => schedule![casting::casting_system()],
                ActionKind::Spell => schedule![magic::magic_system()],
                ActionKind::Shove => schedule![shoving::shoving_system()],
                ActionKind::Impact => schedule![terrain::terrain_system()],
                ActionKind::Gathering => schedule![gathering::gathering_system()],
                ActionKind::Goal => schedule![amulet::amulet_system()],
                ActionKind::Affliction => schedule![statuses::afflict_system()],
                ActionKind::Injury => schedule![damage::damage_system()],
                ActionKind::Death => schedule![death::death_system()],
                ActionKind::Noise => schedule![awareness::hearing_system()],
                ActionKind::Birth => schedule![births::births_system()],
                ActionKind::Happening => schedule![traits::traits_system()],
            },
        }
    }
}

/// A component of `entity`, if it still exists and has one.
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

/// An action may outlast whoever it names.
fn is_alive(world: &SubWorld, entity: Entity) -> bool {
    find::<Health>(world, entity).is_some_and(|health| health.current > 0)
}

/// The doer, if it still stands where it chose to act. One that has been moved or killed has lost its turn.
fn doer_in_place(source: Source, bodies: &Bodies) -> Option<Entity> {
    source.entity().filter(|&doer| bodies.at(source.at) == Some(doer))
}

//! The rules, one to a file, and the order that they run in.

mod combat;
mod fov;
mod input;
mod items;
mod monster_ai;
mod movement;

use legion::storage::Component;
use legion::world::SubWorld;
use legion::{Entity, EntityStore, Schedule};

pub struct Schedules {
    /// Turns the command into intents, or refuses it.
    pub input: Schedule,
    /// Lets the monsters form intents.
    pub monsters: Schedule,
    /// Carries out intents, whoever's they are.
    pub resolve: Schedule,
    /// Brings the view up to date.
    pub perceive: Schedule,
}

impl Schedules {
    pub fn new() -> Self {
        Self {
            input: Schedule::builder().add_system(input::input_system()).build(),
            monsters: Schedule::builder().add_system(monster_ai::monster_ai_system()).build(),
            resolve: Schedule::builder()
                .add_system(movement::movement_system())
                .add_system(combat::combat_system())
                .add_system(items::items_system())
                .build(),
            perceive: Schedule::builder().add_system(fov::fov_system()).build(),
        }
    }
}

/// A component of `entity`, if it has one.
fn find<'a, T: Component>(world: &'a SubWorld, entity: Entity) -> Option<&'a T> {
    world.entry_ref(entity).ok()?.into_component().ok()
}

/// A component that `entity` is known to have.
fn get<'a, T: Component>(world: &'a SubWorld, entity: Entity) -> &'a T {
    find(world, entity).expect("the entity has the component, and the system declares it")
}

fn get_mut<'a, T: Component>(world: &'a mut SubWorld, entity: Entity) -> &'a mut T {
    let component = world.entry_mut(entity).ok().and_then(|entry| entry.into_component_mut().ok());
    component.expect("the entity has the component, and the system declares it")
}

//! What each effect does, whoever or whatever it came from.

mod on_bodies;
mod on_tiles;

use legion::system;
use legion::systems::CommandBuffer;
use legion::world::SubWorld;

use super::is_alive;
use crate::content::Locomotion;
use crate::game::action::{Action, Source, Spell};
use crate::game::bodies::Bodies;
use crate::game::components::{Health, Id, Loot, Master, Position, Statuses};
use crate::game::dice::Dice;
use crate::game::event::Actor;
use crate::game::hazards::Hazards;
use crate::game::light::Lantern;
use crate::game::memory::Memory;
use crate::game::pack::Pack;
use crate::game::potions::Potions;
use crate::game::progress::Progress;
use crate::game::queue::Actions;
use crate::game::witness::Events;
use crate::map::Map;
use crate::map_builder::MapBuilder;

#[system]
#[read_component(Id)]
#[read_component(Actor)]
#[read_component(Locomotion)]
#[read_component(Master)]
#[read_component(Loot)]
#[write_component(Position)]
#[write_component(Health)]
#[write_component(Statuses)]
#[write_component(Pack)]
#[write_component(Lantern)]
pub fn magic(
    world: &mut SubWorld,
    commands: &mut CommandBuffer,
    #[resource] builder: &MapBuilder,
    #[resource] potions: &Potions,
    #[resource] map: &mut Map,
    #[resource] bodies: &mut Bodies,
    #[resource] hazards: &mut Hazards,
    #[resource] memory: &mut Memory,
    #[resource] progress: &mut Progress,
    #[resource] dice: &mut Dice,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    while let Some((source, Spell { effect, at, body, kind })) = actions.take() {
        let body = body.filter(|&body| is_alive(world, body));
        let mut magic = Magic {
            source,
            world,
            commands,
            builder,
            potions,
            map,
            bodies,
            hazards,
            memory,
            progress,
            dice,
            actions,
            events,
        };
        magic.on_tile(&effect, at);
        if let Some(body) = body {
            magic.on_body(&effect, body, kind);
        }
        // A component that has been added shows only once the system has ended.
        if !commands.is_empty() {
            return;
        }
    }
}

/// One spell's source, and all that it can change.
struct Magic<'a, 'world> {
    source: Source,
    world: &'a mut SubWorld<'world>,
    commands: &'a mut CommandBuffer,
    builder: &'a MapBuilder,
    potions: &'a Potions,
    map: &'a mut Map,
    bodies: &'a mut Bodies,
    hazards: &'a mut Hazards,
    memory: &'a mut Memory,
    progress: &'a mut Progress,
    dice: &'a mut Dice,
    actions: &'a mut Actions,
    events: &'a mut Events,
}

impl Magic<'_, '_> {
    fn queue(&mut self, action: impl Into<Action>) {
        self.actions.push(self.source, action);
    }
}

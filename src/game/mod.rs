//! The rules: a legion world that changes only through [`Game::step`], and shows only through [`Game::view`].

mod command;
mod components;
mod event;
mod pack;
mod resources;
mod spawn;
mod state_hash;
mod systems;
mod view;

use std::ops::Deref;

use legion::{Resources, World};

pub use command::{Command, Refusal};
pub use components::{Awareness, Health, Id};
pub use event::{Actor, Event};
pub use pack::{Pack, Slot, Stack};
pub use resources::Outcome;
pub use state_hash::StateHash;
pub use view::{SeenItem, SeenMonster, View};

use crate::map_builder::{Level, MapBuilder};
use crate::rng::Seed;
use resources::{Order, Progress, Queue};
use systems::Schedules;

/// One run.
pub struct Game {
    world: World,
    resources: Resources,
    schedules: Schedules,
    builder: MapBuilder,
    seed: Seed,
}

impl Game {
    pub fn new(builder: MapBuilder, seed: Seed) -> Self {
        let level = builder.build(&seed, 1);
        Self::on_level(builder, seed, level)
    }

    /// A run that starts on a level made by hand.
    pub fn on_level(builder: MapBuilder, seed: Seed, level: Level) -> Self {
        let (mut world, mut resources) = (World::default(), Resources::default());
        spawn::level(&mut world, &mut resources, level, &builder, &seed);
        let mut schedules = Schedules::new();
        schedules.perceive.execute(&mut world, &mut resources);
        Self { world, resources, schedules, builder, seed }
    }

    /// Plays one command and tells what the player saw of it. A refusal changes nothing.
    pub fn step(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let Self { world, resources, schedules, .. } = self;
        resources.insert(Order { command, verdict: Ok(()) });
        schedules.input.execute(world, resources);
        fetch::<Order>(resources).verdict?;

        schedules.resolve.execute(world, resources);
        schedules.perceive.execute(world, resources);
        if fetch::<Progress>(resources).outcome == Outcome::Playing {
            schedules.monsters.execute(world, resources);
            schedules.resolve.execute(world, resources);
            schedules.perceive.execute(world, resources);
        }
        Ok(resources.get_mut_or_default::<Queue<Event>>().drain().collect())
    }

    /// All that the player knows.
    pub fn view(&self) -> impl Deref<Target = View> {
        fetch::<View>(&self.resources)
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn builder(&self) -> &MapBuilder {
        &self.builder
    }
}

fn fetch<T: 'static>(resources: &Resources) -> impl Deref<Target = T> {
    resources.get::<T>().expect("every resource is inserted with the level")
}

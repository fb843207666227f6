//! The rules: a legion world that changes only through [`Game::step`], and shows only through [`Game::view`].

mod ai;
mod bodies;
mod census;
mod command;
mod components;
mod event;
mod gear;
mod hazards;
mod intents;
mod light;
mod lore;
mod pack;
mod progress;
mod sight;
mod snapshot;
mod spawn;
mod state_hash;
mod systems;
mod transit;
mod view;

use std::ops::{Deref, DerefMut};

use legion::{Resources, World};

pub use command::{Command, Refusal, Target};
pub use components::{Awareness, Health, Id, Statuses};
pub use event::{Actor, Cause, Deed, Event, Missile};
pub use gear::Gear;
pub use hazards::{BURN_DAMAGE, Cloud, Hazards};
pub use light::{Glow, Lantern};
pub use lore::Guise;
pub use pack::{Pack, Slot, Stack};
pub use progress::{Outcome, Progress, Quest};
pub use sight::{AIM_RANGE, Exposure, LANTERN_RADIUS, flight};
pub use snapshot::{Origin, RestoreError, Snapshot};
pub use state_hash::StateHash;
pub use view::{SeenItem, SeenMonster, View};

use crate::map_builder::{Level, MapBuilder};
use crate::rng::Seed;
use command::{Cost, Order};
use intents::{Events, Intents};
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
        let mut game = Self::unpeopled(builder, seed);
        game.begin(level);
        game.perceive();
        game
    }

    fn unpeopled(builder: MapBuilder, seed: Seed) -> Self {
        let mut resources = Resources::default();
        resources.insert(builder);
        resources.insert(Intents::default());
        resources.insert(Events::default());
        Self { world: World::default(), resources, schedules: Schedules::new(), builder, seed }
    }

    /// Plays one command and tells what the player saw of it. A refusal changes nothing.
    pub fn step(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.resources.insert(Order { command, verdict: Err(Refusal::RunOver) });
        self.run(|schedules| &mut schedules.input);
        let cost = self.fetch::<Order>().verdict?;

        self.run(|schedules| &mut schedules.resolve);
        if cost == Cost::Turn {
            self.play_the_dungeons_turn();
        }
        self.take_any_exit();
        self.perceive();
        Ok(self.fetch_mut::<Events>().take())
    }

    fn play_the_dungeons_turn(&mut self) {
        if self.is_turn_cut_short() {
            return;
        }
        self.run(|schedules| &mut schedules.initiative);
        // Fast and hasted monsters get further rounds, until all have spent their energy.
        while !self.is_turn_cut_short()
            && std::mem::take(&mut self.fetch_mut::<Intents>().round_is_due)
        {
            self.run(|schedules| &mut schedules.monsters);
            self.run(|schedules| &mut schedules.resolve);
        }
        if !self.is_turn_cut_short() {
            self.run(|schedules| &mut schedules.upkeep);
            self.run(|schedules| &mut schedules.resolve);
        }
    }

    fn is_turn_cut_short(&self) -> bool {
        self.fetch::<Progress>().outcome != Outcome::Playing
            || self.fetch::<Intents>().exit.is_some()
    }

    fn perceive(&mut self) {
        self.run(|schedules| &mut schedules.perceive);
    }

    /// All that the player knows.
    pub fn view(&self) -> impl Deref<Target = View> {
        self.fetch::<View>()
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn builder(&self) -> &MapBuilder {
        &self.builder
    }

    fn run(&mut self, pick: fn(&mut Schedules) -> &mut legion::Schedule) {
        pick(&mut self.schedules).execute(&mut self.world, &mut self.resources);
    }

    fn fetch<T: 'static>(&self) -> impl Deref<Target = T> {
        self.resources.get::<T>().expect("every resource is inserted before the first turn")
    }

    fn fetch_mut<T: 'static>(&self) -> impl DerefMut<Target = T> {
        self.resources.get_mut::<T>().expect("every resource is inserted before the first turn")
    }
}

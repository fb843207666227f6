//! The rules: a legion world that changes only through [`Game::step`], and shows only through [`Game::view`].

mod action;
mod ai;
mod area;
mod bodies;
mod bundle;
mod command;
mod components;
mod conditions;
mod dice;
mod event;
mod figure;
mod foresight;
mod hazards;
mod light;
mod memory;
mod mind;
mod pack;
mod potions;
mod progress;
mod queue;
mod sight;
mod snapshot;
mod state_hash;
mod stats;
mod systems;
mod transit;
mod view;
mod witness;

use std::ops::{Deref, DerefMut};

use legion::{Entity, Resources, Schedule, World};

pub use command::{Command, Refusal, Target};
pub use components::{Faction, Health, Id, Statuses};
pub use event::{Actor, Cause, Deed, Event, Missile};
pub(crate) use foresight::ImaginedBody;
pub use foresight::{Foresight, Harm, Imagination, Luck, Scenario};
pub(crate) use hazards::BURN_DAMAGE;
pub use hazards::{Cloud, Hazards};
pub use light::{Glow, Lantern};
pub use mind::{Awareness, Mind};
pub use pack::{Pack, Slot, Stack};
pub use potions::Guise;
pub use progress::{Killer, Outcome, Progress, Quest};
pub use sight::Exposure;
pub(crate) use sight::LANTERN_RADIUS;
pub use snapshot::{Origin, RestoreError, Snapshot};
pub use state_hash::StateHash;
pub use stats::{Stats, Wards};
pub use view::{SeenItem, SeenMonster, View};

use crate::map_builder::{Level, MapBuilder};
use crate::rng::Seed;
use command::{Order, TimeTaken};
use queue::Actions;
use systems::{Round, Schedules};
use witness::Events;

/// One run.
pub struct Game {
    world: World,
    resources: Resources,
    schedules: Schedules,
    /// Each level's entities take these names again, because legion never frees what it keeps for a name.
    entities: Vec<Entity>,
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
        resources.insert(Order::new(Command::Wait));
        resources.insert(Actions::default());
        resources.insert(Round::default());
        resources.insert(Events::default());
        let (world, schedules) = (World::default(), Schedules::new());
        Self { world, resources, schedules, entities: Vec::new(), builder, seed }
    }

    /// Plays one command and tells what the player saw of it. A refusal changes nothing.
    pub fn step(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.play_turn(command)?;
        self.take_any_exit();
        self.perceive();
        Ok(self.fetch_mut::<Events>().take_witnessed())
    }

    /// The player's action, then the monsters', and then the dungeon's.
    fn play_turn(&mut self, command: Command) -> Result<(), Refusal> {
        *self.fetch_mut() = Order::new(command);
        self.run(|schedules| &mut schedules.input);
        if self.fetch::<Order>().verdict? == TimeTaken::Free {
            return Ok(());
        }
        self.resolve();

        self.play_phase(|schedules| &mut schedules.initiative);
        // Fast and hasted monsters get further rounds, until all have spent their energy.
        while std::mem::take(&mut self.fetch_mut::<Round>().is_due) {
            self.play_phase(|schedules| &mut schedules.monsters);
        }
        self.play_phase(|schedules| &mut schedules.turn_ends);
        self.play_phase(|schedules| &mut schedules.upkeep);
        Ok(())
    }

    /// Runs a schedule, and carries out the actions that it queues.
    fn play_phase(&mut self, phase: fn(&mut Schedules) -> &mut Schedule) {
        if !self.fetch::<Progress>().is_level_over() {
            self.run(phase);
            self.resolve();
        }
    }

    /// Hands each action in turn to the system for its kind, until none is left.
    fn resolve(&mut self) {
        loop {
            let Some(kind) = self.fetch_mut::<Actions>().next_kind() else { return };
            if self.fetch::<Progress>().is_level_over() {
                return self.fetch_mut::<Actions>().clear();
            }
            self.schedules.resolvers[kind].execute(&mut self.world, &mut self.resources);
        }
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

    fn run(&mut self, pick: fn(&mut Schedules) -> &mut Schedule) {
        pick(&mut self.schedules).execute(&mut self.world, &mut self.resources);
    }

    fn fetch<T: 'static>(&self) -> impl Deref<Target = T> {
        self.resources.get::<T>().expect("every resource is inserted before the first turn")
    }

    fn fetch_mut<T: 'static>(&self) -> impl DerefMut<Target = T> {
        self.resources.get_mut::<T>().expect("every resource is inserted before the first turn")
    }
}

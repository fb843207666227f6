//! How the ground answers whatever lands on it or runs into it.

use legion::world::SubWorld;
use legion::{Entity, system};

use super::{find, get, get_mut, is_alive, position};
use crate::content::{Locomotion, Spill, Status, Ward};
use crate::game::action::{
    Affliction, Death, Exit, Gathering, Goal, Impact, Injury, Noise, Source,
};
use crate::game::components::{Health, Player, Position, Statuses};
use crate::game::event::{Cause, Event};
use crate::game::hazards::Hazards;
use crate::game::pack::Pack;
use crate::game::queue::Actions;
use crate::game::stats::Wards;
use crate::game::witness::Events;
use crate::map::{Direction, Map, Point, TileType};

const WEB_TURNS: u8 = 4;
const ALARM_STEPS: u32 = 20;
const CLATTER_STEPS: u32 = 12;

#[system]
#[read_component(Position)]
#[read_component(Health)]
#[read_component(Locomotion)]
#[read_component(Wards)]
#[read_component(Pack)]
#[read_component(Player)]
#[write_component(Statuses)]
pub fn terrain(
    world: &mut SubWorld,
    #[resource] map: &mut Map,
    #[resource] hazards: &mut Hazards,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    while let Some((source, impact)) = actions.take() {
        let mut terrain = Terrain { source, map, hazards, actions, events };
        match impact {
            Impact::Landing(at) => terrain.press_plate(at),
            Impact::Crash { at, heading } => terrain.crash(at, heading),
            Impact::Arrival(body) if is_alive(world, body) => terrain.receive(world, body),
            Impact::Arrival(_) => {}
        }
    }
}

/// One impact, and what it can change.
struct Terrain<'a> {
    source: Source,
    map: &'a mut Map,
    hazards: &'a mut Hazards,
    actions: &'a mut Actions,
    events: &'a mut Events,
}

impl Terrain<'_> {
    fn receive(&mut self, world: &mut SubWorld, body: Entity) {
        let (at, source) = (position(world, body), self.source);
        let is_player = find::<Player>(world, body).is_some();
        // The escape is made on stepping into the portal, whatever else that step sets off.
        if is_player {
            self.actions.push(source, Goal::Reach(at));
        }
        if find::<Pack>(world, body).is_some() {
            self.actions.push(source, Gathering { gatherer: body, is_on_purpose: false });
        }
        if get::<Locomotion>(world, body).is_airborne() {
            return;
        }
        match self.map.tile(at) {
            TileType::Water => get_mut::<Statuses>(world, body).end(Status::Burning),
            TileType::Web if !get::<Wards>(world, body).has(Ward::Webs) => {
                self.map.set(at, TileType::Floor);
                let caught = Affliction { victim: body, status: Status::Webbed, turns: WEB_TURNS };
                self.actions.push(source, caught);
            }
            // Half rounds down, so a fall is the way down and never the end.
            TileType::Chasm if is_player => {
                let half = get::<Health>(world, body).current / 2;
                self.actions.push(source, Injury::new(body, half, Cause::Chasm));
                self.actions.push(source, Goal::Leave(Exit::Chasm));
            }
            TileType::Chasm => {
                self.actions.push(source, Death::Fall { body, cause: Cause::Chasm, blow: None })
            }
            _ => self.press_plate(at),
        }
    }

    fn crash(&mut self, at: Point, heading: Direction) {
        let tile = self.map.tile(at);
        if matches!(tile, TileType::Barricade | TileType::Brazier) {
            self.map.set(at, TileType::Floor);
            self.actions.push(self.source, Noise { at, steps: CLATTER_STEPS });
            self.events.push(Event::Broke { tile, at });
        }
        if tile == TileType::Brazier {
            // The coals scatter away from whoever tipped them.
            let ahead = at + heading.offset();
            let steps = if self.map.tile(ahead).blocks_sight() { 0 } else { 1 };
            self.hazards.spill(Spill::Fire(steps), ahead, self.map);
            self.hazards.ignite(at, self.map);
        }
    }

    /// A plate works once.
    fn press_plate(&mut self, at: Point) {
        let tile = self.map.tile(at);
        match tile {
            TileType::FirePlate => self.hazards.spill(Spill::Fire(1), at, self.map),
            TileType::GasPlate => self.hazards.spill(Spill::Gas(Status::Poisoned), at, self.map),
            TileType::AlarmPlate => {
                self.actions.push(self.source, Noise { at, steps: ALARM_STEPS })
            }
            _ => return,
        }
        self.map.set(at, TileType::Floor);
        self.events.push(Event::Broke { tile, at });
    }
}

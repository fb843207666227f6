//! Time on a level: it brings back health until it runs out, and then it brings the Warden.

use legion::world::SubWorld;
use legion::{Entity, Query, system};

use super::get_mut;
use crate::content::Status;
use crate::game::action::{Birth, Source};
use crate::game::command::{Command, Order};
use crate::game::components::{Faction, Health, Position, Statuses};
use crate::game::event::Event;
use crate::game::light::Lantern;
use crate::game::mind::Mind;
use crate::game::progress::{Floor, Progress};
use crate::game::queue::Actions;
use crate::game::witness::Events;
use crate::map::{Map, Point, Rect, RectExt, steps_between};
use crate::map_builder::MapBuilder;

const WARNINGS: [u32; 2] = [150, 50];
/// A point of health takes this much rest.
const REST_PER_HEALTH: u32 = 12;
const REST_FROM_WAITING: u32 = 4;
const REST_FROM_ACTING: u32 = 1;
/// No health returns while a hunter is within this many steps, so circling a pillar heals nothing.
const UNEASE_STEPS: i32 = 10;
const WARDEN_STEPS: i32 = 9;

#[system]
#[write_component(Health)]
pub fn clock(
    world: &mut SubWorld,
    minds: &mut Query<(&Position, &Faction, &Mind)>,
    bearers: &mut Query<(&Lantern, Entity, &Position, &Faction, &Statuses)>,
    #[resource] builder: &MapBuilder,
    #[resource] order: &Order,
    #[resource] floor: &Floor,
    #[resource] map: &Map,
    #[resource] progress: &mut Progress,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    let turns = progress.clock.and_then(|turns| turns.checked_sub(1));
    let Some((turns, clock)) = turns.zip(builder.mode.clock.as_ref()) else { return };
    let Some((_, &bearer, &Position(at), &side, &statuses)) = bearers.iter(world).next() else {
        return;
    };
    progress.clock = Some(turns);
    if WARNINGS.contains(&turns) {
        events.push(Event::ClockRunsLow { turns });
    }
    if turns == 0 {
        let warden = &builder.content.monsters[&clock.warden];
        let lair = wardens_lair(at, floor.objective(progress.quest), map);
        actions.push(Source::nobody(at), Birth::of(warden, lair, None));
        return events.push(Event::WardenCame(warden));
    }

    let is_pressed = minds.iter(world).any(|(place, &faction, mind)| {
        mind.is_pressing() && faction != side && steps_between(place.0, at) <= UNEASE_STEPS
    });
    if !is_pressed && !statuses.has(Status::Burning) && !statuses.has(Status::Poisoned) {
        progress.recovery +=
            if order.command == Command::Wait { REST_FROM_WAITING } else { REST_FROM_ACTING };
        get_mut::<Health>(world, bearer).heal((progress.recovery / REST_PER_HEALTH) as i32);
        progress.recovery %= REST_PER_HEALTH;
    }
}

/// It rises on the side away from where its prey must go.
fn wardens_lair(prey: Point, objective: Point, map: &Map) -> Point {
    let square = Rect::around(prey, WARDEN_STEPS).clipped_to(map.size().interior());
    let places = square.points().filter(|&place| steps_between(place, prey) <= WARDEN_STEPS);
    let remoteness = |&place: &Point| (steps_between(place, prey), steps_between(place, objective));
    places.max_by_key(remoteness).unwrap_or(prey)
}

//! Time on a level: it brings back health until it runs out, and then it brings the Warden.

use legion::world::SubWorld;
use legion::{IntoQuery, system};

use super::{get, get_mut, position};
use crate::content::{Behaviour, Status};
use crate::game::bodies::Player;
use crate::game::command::{Command, Order};
use crate::game::components::{Health, Mind, Monster, Position, Statuses};
use crate::game::event::Event;
use crate::game::intents::{Birth, Events, Intents};
use crate::game::progress::{Floor, Progress};
use crate::map::{Map, Rect, RectExt, steps_between};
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
#[read_component(Position)]
#[read_component(Monster)]
#[read_component(Mind)]
#[read_component(Statuses)]
#[write_component(Health)]
pub fn clock(
    world: &mut SubWorld,
    #[resource] player: &Player,
    #[resource] builder: &MapBuilder,
    #[resource] order: &Order,
    #[resource] floor: &Floor,
    #[resource] map: &Map,
    #[resource] progress: &mut Progress,
    #[resource] intents: &mut Intents,
    #[resource] events: &mut Events,
) {
    let Some((turns, clock)) =
        progress.clock.and_then(|turns| turns.checked_sub(1)).zip(builder.mode.clock.as_ref())
    else {
        return;
    };
    progress.clock = Some(turns);
    let at = position(world, player.0);
    if WARNINGS.contains(&turns) {
        events.push(Event::ClockRunsLow { turns });
    }
    if turns == 0 {
        // It rises on the side away from where the player must go.
        let objective = floor.objective(progress.quest);
        let ring = Rect::around(at, WARDEN_STEPS).clipped_to(map.size().interior()).points();
        let places = ring.filter(|&place| steps_between(place, at) <= WARDEN_STEPS);
        let lair = places
            .max_by_key(|&place| (steps_between(place, at), steps_between(place, objective)))
            .unwrap_or(at);
        let warden = &builder.content.monsters[&clock.warden];
        intents.births.push(Birth::new(warden, lair));
        return events.push(Event::WardenCame(warden));
    }

    let is_pressed = <(&Position, &Monster, &Mind)>::query().iter(world).any(
        |(&Position(place), monster, mind)| {
            // A swimmer cannot give chase, and would glare from its pool until the clock ran out.
            let range = if monster.kind.is(&Behaviour::Swims) { 1 } else { UNEASE_STEPS };
            mind.awareness.is_hunting() && steps_between(place, at) <= range
        },
    );
    let is_ailing = [Status::Burning, Status::Poisoned]
        .into_iter()
        .any(|status| get::<Statuses>(world, player.0).has(status));
    if !is_pressed && !is_ailing {
        progress.recovery +=
            if order.command == Command::Wait { REST_FROM_WAITING } else { REST_FROM_ACTING };
        get_mut::<Health>(world, player.0).heal((progress.recovery / REST_PER_HEALTH) as i32);
        progress.recovery %= REST_PER_HEALTH;
    }
}

//! Bodies in flight: knocked back, or charging.

use legion::world::SubWorld;
use legion::{Entity, system};

use super::movement::relocate;
use super::{find_mut, get, is_alive, position};
use crate::content::{Locomotion, Status, Trigger, Ward};
use crate::game::action::{Affliction, Attack, BlowKind, Happening, Impact, Injury, Shove, Source};
use crate::game::bodies::Bodies;
use crate::game::components::{Health, Position};
use crate::game::event::{Actor, Cause, Deed, Event};
use crate::game::mind::Abilities;
use crate::game::queue::Actions;
use crate::game::stats::Wards;
use crate::game::witness::Events;
use crate::map::{Direction, Map, Point, TileType};

const IMPACT_DAMAGE: i32 = 3;
const CRASH_STUN_TURNS: u8 = 4;

#[system]
#[read_component(Actor)]
#[read_component(Health)]
#[read_component(Locomotion)]
#[read_component(Wards)]
#[write_component(Position)]
#[write_component(Abilities)]
pub fn shoving(
    world: &mut SubWorld,
    #[resource] map: &mut Map,
    #[resource] bodies: &mut Bodies,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    while let Some((source, Shove { body, heading, tiles, charge })) = actions.take() {
        let is_immovable = || charge.is_none() && get::<Wards>(world, body).has(Ward::Everything);
        if !is_alive(world, body) || is_immovable() {
            continue;
        }
        if let Some(abilities) = find_mut::<Abilities>(world, body) {
            abilities.windup = None;
        }
        let (from, who) = (position(world, body), *get(world, body));
        let (to, obstacle) = slide(from, heading, tiles, *get(world, body), map, bodies);
        if to != from {
            relocate(world, body, to, bodies, map);
        }
        if charge.is_none() {
            events.push(Event::Shoved { who, by: source.actor(), from, to });
            tell_traits(source, body, actions);
        }
        if to != from {
            actions.push(source, Impact::Arrival(body));
        }

        let Some(at) = obstacle else { continue };
        if let Some(victim) = bodies.at(at).filter(|_| charge.is_some()) {
            let source = Source { at: to, ..source };
            actions.push(source, Attack::Strike { at, damage: charge, kind: BlowKind::Melee });
            actions.push(source, Shove { body: victim, heading, tiles: 1, charge: None });
            continue;
        }
        if charge.is_some() {
            events.push(Event::Did { who, at: to, deed: Deed::Crashes });
            let stun =
                Affliction { victim: body, status: Status::Stunned, turns: CRASH_STUN_TURNS };
            actions.push(source, stun);
        }
        for victim in [Some(body), bodies.at(at)].into_iter().flatten() {
            actions.push(source, Injury::new(victim, IMPACT_DAMAGE, Cause::Impact));
        }
        actions.push(source, Impact::Crash { at, heading });
    }
}

/// Where a body comes to rest, and the tile that stopped it short, if one did.
fn slide(
    mut at: Point,
    heading: Direction,
    tiles: u8,
    locomotion: Locomotion,
    map: &Map,
    bodies: &Bodies,
) -> (Point, Option<Point>) {
    for _ in 0..tiles {
        let next = at + heading.offset();
        let fits = locomotion.fits_on(map.tile(next)) && map.size().interior().point_in_rect(next);
        if map.tile(at) == TileType::Chasm && !locomotion.is_airborne() {
            break;
        } else if !fits || !bodies.is_free(next) {
            return (at, Some(next));
        }
        at = next;
    }
    (at, None)
}

fn tell_traits(source: Source, body: Entity, actions: &mut Actions) {
    let shover = source.entity().filter(|&shover| shover != body);
    if let Some(shover) = shover {
        actions.push(source, Happening::new(Trigger::Shoves, shover, Some(body)));
    }
    actions.push(source, Happening::new(Trigger::IsShoved, body, shover));
}

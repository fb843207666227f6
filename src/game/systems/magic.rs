//! What each effect does on a tile, whether it came from an item or a monster.

use legion::system;
use legion::world::SubWorld;

use super::movement::relocate;
use super::{actor, get_mut};
use crate::content::{Effect, Status};
use crate::game::bodies::Bodies;
use crate::game::components::{Health, Monster, Position, Statuses};
use crate::game::event::{Actor, Cause, Event};
use crate::game::hazards::{Barrier, Hazards};
use crate::game::intents::{Affliction, Events, Harm, Intents, Noise, Shove, Spell};
use crate::game::progress::Progress;
use crate::game::view::View;
use crate::map::{Direction, Map, Point, Rect, RectExt, TileType, neighbours, steps_between};
use crate::rng::Rng;

const CONDUCTION_STEPS: i32 = 4;
const SHORTEST_TELEPORT: i32 = 15;
/// How far a barrier runs to each side of its target.
const BARRIER_REACH: i32 = 2;

#[system]
#[read_component(Monster)]
#[write_component(Position)]
#[write_component(Health)]
#[write_component(Statuses)]
pub fn magic(
    world: &mut SubWorld,
    #[resource] map: &mut Map,
    #[resource] bodies: &mut Bodies,
    #[resource] hazards: &mut Hazards,
    #[resource] view: &mut View,
    #[resource] progress: &mut Progress,
    #[resource] rng: &mut Rng,
    #[resource] intents: &mut Intents,
    #[resource] events: &mut Events,
) {
    // A beam may cross a pool in several places, and still shocks each swimmer once.
    let mut shocked = Vec::new();
    for Spell { effect, from, at } in std::mem::take(&mut intents.spells) {
        match (effect, bodies.at(at)) {
            (Effect::Heal(amount), Some(body)) => {
                get_mut::<Statuses>(world, body).end(Status::Poisoned);
                let amount = get_mut::<Health>(world, body).heal(amount.into());
                events.push(Event::Healed { who: actor(world, body), at, amount });
            }
            (Effect::Vigour(gain), Some(body)) => {
                let health = get_mut::<Health>(world, body);
                *health = Health::full((health.max + i32::from(gain)).min(Health::MOST));
                if actor(world, body) == Actor::Player {
                    events.push(Event::GrewHardier(gain.into()));
                }
            }
            (Effect::Afflict(status, turns), Some(victim)) => {
                intents.afflictions.push(Affliction { victim, status, turns })
            }
            (Effect::Scorch(damage), Some(victim)) => {
                intents.harms.push(Harm::new(victim, damage.roll(rng), Cause::Fire, from))
            }
            (Effect::Shock(damage), _) => {
                for victim in conducted(at, map).into_iter().filter_map(|tile| bodies.at(tile)) {
                    if !shocked.contains(&victim) {
                        shocked.push(victim);
                        intents.harms.push(Harm::new(
                            victim,
                            damage.roll(rng),
                            Cause::Lightning,
                            from,
                        ));
                    }
                }
            }
            (Effect::Shove(tiles), Some(body)) => intents.shoves.push(Shove {
                body,
                heading: Direction::towards(from, at),
                tiles,
                charge: None,
            }),
            (Effect::Spill(spill), _) => {
                hazards.spill(spill, at, map);
                events.push(Event::Spilled { spill, at });
            }
            (Effect::Noise(steps), _) => intents.noises.push(Noise { at, steps: steps.into() }),
            (Effect::Blink, None) if map.tile(at).is_open() => {
                if let Some(user) = bodies.at(from) {
                    get_mut::<Statuses>(world, user).end(Status::Webbed);
                    intents.impacts.push(relocate(world, user, at, bodies, map));
                }
            }
            (Effect::Teleport, Some(body)) => {
                let is_refuge = |&to: &Point| {
                    map.tile(to).is_plain()
                        && bodies.is_free(to)
                        && !hazards.is_harmful(to)
                        && steps_between(at, to) >= SHORTEST_TELEPORT
                };
                if let Some(&to) =
                    rng.pick(&map.walkable().points().filter(is_refuge).collect::<Vec<_>>())
                {
                    get_mut::<Statuses>(world, body).end(Status::Webbed);
                    intents.impacts.push(relocate(world, body, to, bodies, map));
                    if actor(world, body) == Actor::Player {
                        events.push(Event::Teleported);
                    }
                }
            }
            (Effect::Barrier(turns), _) => {
                let across = Direction::towards(from, at).turned(1).offset();
                for tile in (-BARRIER_REACH..=BARRIER_REACH).map(|step| at + across * step) {
                    let beneath = map.tile(tile);
                    if (beneath.is_plain() || beneath == TileType::Water) && bodies.is_free(tile) {
                        hazards.barriers.insert(tile, Barrier { turns, beneath });
                        map.set(tile, TileType::Crystal);
                    }
                }
            }
            (Effect::MapLevel, _) => {
                // These can no longer be discovered on foot, so they recharge staffs now.
                let unknown = map.walkable().points().filter(|&open| view.tile(open).is_none());
                let revealed = unknown.count() as u32;
                view.discovered += revealed;
                progress.discovery += revealed;
                for tile in map.walkable().points().flat_map(|open| Rect::around(open, 1).points())
                {
                    view.terrain[tile] = Some(map.tile(tile));
                }
                events.push(Event::Mapped);
            }
            // The rest need a body and found none, or worked on the pack when they were handled.
            _ => {}
        }
    }
}

/// The tile, and the water that it is joined to.
fn conducted(source: Point, map: &Map) -> Vec<Point> {
    let is_wet =
        |at| map.tile(at) == TileType::Water && steps_between(at, source) <= CONDUCTION_STEPS;
    let (mut tiles, mut next) = (vec![source], 0);
    while let Some(&at) = tiles.get(next).filter(|&&at| is_wet(at)) {
        next += 1;
        for near in neighbours(at) {
            if is_wet(near) && !tiles.contains(&near) {
                tiles.push(near);
            }
        }
    }
    tiles
}

//! Spreads a power over its area, whether it comes from an ability, an item or a trait.

use legion::system;
use legion::world::SubWorld;

use super::{doer_in_place, get};
use crate::content::{Ability, Aim, Area, Effect, Power};
use crate::game::action::{BlowKind, Casting, Source, Spell};
use crate::game::area::Ground;
use crate::game::bodies::Bodies;
use crate::game::dice::Dice;
use crate::game::event::{Deed, Event, Missile};
use crate::game::mind::{Abilities, Windup};
use crate::game::queue::Actions;
use crate::game::witness::Events;
use crate::map::{Map, Point, TileType, neighbours, steps_between};

const CONDUCTION_STEPS: i32 = 4;

#[system]
#[read_component(Abilities)]
pub fn casting(
    world: &SubWorld,
    #[resource] map: &Map,
    #[resource] bodies: &Bodies,
    #[resource] dice: &mut Dice,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    while let Some((source, casting)) = actions.take() {
        let cast = match casting {
            Casting::Power { power, level, aim } => {
                let ground = Ground { map, has_body: &|at| !bodies.is_free(at) };
                let tiles = ground.tiles(power.area, source.at, aim, dice);
                // A blow that reaches past a neighbour is as good as thrown.
                let is_near = steps_between(source.at, aim) <= 1;
                let kind = if is_near { BlowKind::Melee } else { BlowKind::Missile };
                Cast { power, level, aim, tiles, kind }
            }
            Casting::Ability(Windup { ability, aim, tiles, .. }) => {
                let Some(user) = doer_in_place(source, bodies) else { continue };
                let ability = &get::<Abilities>(world, user).all()[ability];
                let has_missed = tiles.iter().all(|&at| bodies.is_free(at));
                announce(ability, source, aim, has_missed, events);
                let kind = ability.missile.map_or(BlowKind::Melee, |_| BlowKind::Missile);
                Cast { power: &ability.power, level: 0, aim, tiles, kind }
            }
        };
        cast.spells(map, bodies).into_iter().for_each(|spell| actions.push(source, spell));
    }
}

struct Cast {
    power: &'static Power,
    level: u8,
    aim: Point,
    tiles: Vec<Point>,
    kind: BlowKind,
}

impl Cast {
    /// Each effect on each tile, an effect at a time.
    fn spells(&self, map: &Map, bodies: &Bodies) -> Vec<Spell> {
        let mut spells = Vec::new();
        for effect in &self.power.effects {
            let tiles = match effect {
                Effect::Charge(_) if self.power.area == Area::Run => {
                    Vec::from_iter(self.tiles.last().copied())
                }
                Effect::Shock(_) => conducted(&self.tiles, map),
                _ if effect.happens_once() => vec![self.aim],
                _ => self.tiles.clone(),
            };
            let spell = |at| Spell {
                effect: effect.enchanted(self.level),
                at,
                body: bodies.at(at),
                kind: self.kind,
            };
            spells.extend(tiles.into_iter().map(spell));
        }
        spells
    }
}

fn announce(ability: &Ability, source: Source, aim: Point, has_missed: bool, events: &mut Events) {
    if let Some(bolt) = ability.missile {
        return events.push(Event::Flew { missile: Missile::Bolt(bolt), from: source.at, to: aim });
    }
    let deed = match ability.power.effects.first() {
        Some(Effect::Strike | Effect::Blow(_)) if has_missed => Deed::Misses,
        // These speak for themselves.
        Some(Effect::Strike | Effect::Blow(_) | Effect::Charge(_) | Effect::Snuff) => return,
        Some(Effect::Summon(_)) => return,
        Some(Effect::Noise(_)) if ability.aim == Aim::Itself => Deed::RaisesAlarm,
        _ => Deed::Casts,
    };
    if let Some(who) = source.actor() {
        events.push(Event::Did { who, at: source.at, deed });
    }
}

/// The tiles and the water that they are joined to, each once however often a beam crosses a pool.
fn conducted(struck: &[Point], map: &Map) -> Vec<Point> {
    let mut all = Vec::new();
    for &source in struck {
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
        tiles.retain(|at| !all.contains(at));
        all.append(&mut tiles);
    }
    all
}

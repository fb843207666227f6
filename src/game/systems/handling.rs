//! Wearing, drinking, reading, zapping, throwing and dropping.

use legion::system;
use legion::world::SubWorld;

use super::get_mut;
use crate::content::{Area, Effect, ItemClass, ItemKind, Power, Roll};
use crate::game::bodies::{Bodies, Player};
use crate::game::event::{Event, Missile};
use crate::game::gear::Gear;
use crate::game::intents::{Events, Handling, Impact, Intents, Litter, Spell, Strike, StrikeKind};
use crate::game::lore::Lore;
use crate::game::pack::{Pack, Stack};
use crate::game::sight::{Sight, flight};
use crate::game::view::View;
use crate::map::{Point, line_to, within_radius};
use crate::map_builder::Placement;

/// What anything that was not made for throwing does.
const CLUMSY_THROW: Roll = Roll { least: 1, most: 2 };

#[system]
#[write_component(Pack)]
pub fn handling(
    world: &mut SubWorld,
    #[resource] player: &Player,
    #[resource] sight: &Sight,
    #[resource] bodies: &Bodies,
    #[resource] lore: &mut Lore,
    #[resource] view: &mut View,
    #[resource] intents: &mut Intents,
    #[resource] events: &mut Events,
) {
    let Some(handling) = intents.handling.take() else { return };
    let (pack, from) = (get_mut::<Pack>(world, player.0), sight.from);
    let (Handling::Drop(slot)
    | Handling::Wear(slot)
    | Handling::Consume { slot, .. }
    | Handling::Zap(slot, _)
    | Handling::Throw(slot, _)) = handling;
    let stack = pack.get(slot).expect("the input system checked the slot");
    let (kind, guise) = (stack.kind, lore.guise(stack.kind));
    let first_hit = |target| flight(from, target, |at| !bodies.is_free(at));

    match handling {
        Handling::Drop(_) => {
            *pack.place_mut(slot) = None;
            let stack = Stack { is_equipped: false, ..stack };
            intents.litter.push(Litter { stack, at: from, placement: Placement::Dropped });
            events.push(Event::Dropped(lore.show(stack)));
        }
        Handling::Wear(_) if stack.is_equipped => {
            *pack.place_mut(slot) = Some(Stack { is_equipped: false, ..stack });
            events.push(Event::Unequipped(guise));
        }
        Handling::Wear(_) => {
            pack.equip(slot);
            events.push(Event::Equipped(guise));
        }
        Handling::Consume { on, .. } => {
            pack.take_one(slot);
            events.push(Event::Used(guise));
            learn(kind, lore, events);
            if kind.class.has(Effect::Identify) {
                pack.iter().for_each(|(_, held)| learn(held.kind, lore, events));
            }
            if let Some(gear) = on.and_then(|on| pack.place_mut(on).as_mut()) {
                gear.enchantment = gear.enchantment.saturating_add(1);
                gear.charges = gear.max_charges();
                events.push(Event::Enchanted(lore.show(*gear)));
            }
            if let Some(power) = kind.class.power() {
                unleash(power, 0, from, sight, intents);
            }
        }
        Handling::Zap(_, target) => {
            *pack.place_mut(slot) = Some(Stack { charges: stack.charges - 1, ..stack });
            let power = kind.class.power().expect("a staff has a power");

            let to = if power.passes_bodies() { target } else { first_hit(target) };
            events.push(Event::Used(guise));
            events.push(Event::Flew { missile: bolt(power), from, to });
            unleash(power, stack.enchantment, to, sight, intents);
        }
        Handling::Throw(_, target) => {
            let thrown = pack.take_one(slot).expect("the slot is not empty");
            let to = first_hit(target);
            events.push(Event::Flew { missile: Missile::Item(guise), from, to });
            intents.impacts.push(Impact::Landing(to));
            let mut strike = |damage| {
                intents.strikes.push(Strike {
                    attacker: player.0,
                    at: to,
                    damage,
                    kind: StrikeKind::Missile,
                })
            };
            match &kind.class {
                ItemClass::Potion(power) => {
                    learn(kind, lore, events);
                    unleash(power, 0, to, sight, intents);
                }
                &ItemClass::Missile { damage, .. } if !bodies.is_free(to) => strike(damage),
                _ => {
                    strike(CLUMSY_THROW);
                    intents.litter.push(Litter {
                        stack: thrown,
                        at: to,
                        placement: Placement::Loose,
                    });
                }
            }
        }
    }
    // What was just put on or taken off counts against this turn's blows.
    view.gear = Gear::of(pack, &view.mode.hero);
}

fn learn(kind: &'static ItemKind, lore: &mut Lore, events: &mut Events) {
    if let Some(flask) = lore.learn(kind) {
        events.push(Event::Identified { flask, kind });
    }
}

/// Casts each of the power's effects on each tile of its area.
fn unleash(power: &Power, enchantment: u8, target: Point, sight: &Sight, intents: &mut Intents) {
    let from = sight.from;
    let tiles: Vec<Point> = match power.area {
        Area::Beam if target != from => line_to(from, target).collect(),
        Area::Burst(radius) => sight
            .line
            .points()
            .filter(|&at| at != from && within_radius(target, radius.into(), at))
            .collect(),
        _ => vec![target],
    };
    for effect in power.effects.iter().map(|effect| effect.enchanted(enchantment)) {
        // These concern the user or the whole level, and so happen once.
        let tiles = if matches!(effect, Effect::Noise(_) | Effect::Blink | Effect::MapLevel) {
            &[target][..]
        } else {
            &tiles
        };
        intents.spells.extend(tiles.iter().map(|&at| Spell { effect, from, at }));
    }
}

fn bolt(power: &Power) -> Missile {
    match power.effects.first() {
        Some(Effect::Shock(_)) => Missile::Lightning,
        Some(Effect::Scorch(_)) => Missile::Flame,
        _ => Missile::Magic,
    }
}

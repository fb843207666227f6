//! Wearing, drinking, reading, zapping, throwing and dropping.

use legion::world::SubWorld;
use legion::{Entity, system};

use super::{get, get_mut};
use crate::content::{Bolt, Effect, Hero, ItemClass, ItemKind, Locomotion, Power, Roll};
use crate::game::action::{Attack, Birth, BlowKind, Casting, Handling, Impact};
use crate::game::area::Ground;
use crate::game::bodies::Bodies;
use crate::game::event::{Event, Missile};
use crate::game::pack::{Pack, Stack};
use crate::game::potions::Potions;
use crate::game::queue::Actions;
use crate::game::stats::{Derived, Stats, Traits, Wards};
use crate::game::witness::Events;
use crate::map::Map;
use crate::map_builder::{MapBuilder, Placement};

/// What anything that was not made for throwing does.
const CLUMSY_THROW: Roll = Roll { least: 1, most: 2 };

#[system]
#[write_component(Pack)]
#[write_component(Stats)]
#[write_component(Wards)]
#[write_component(Traits)]
#[write_component(Locomotion)]
pub fn handling(
    world: &mut SubWorld,
    #[resource] builder: &MapBuilder,
    #[resource] map: &Map,
    #[resource] bodies: &Bodies,
    #[resource] potions: &mut Potions,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    let Some((source, handling)) = actions.take::<Handling>() else { return };
    let Some(user) = source.entity() else { return };
    let (pack, from, slot) = (get_mut::<Pack>(world, user), source.at, handling.slot());
    let stack = pack.get(slot).expect("the input system checked the slot");
    let (kind, guise) = (stack.kind, potions.guise(stack.kind));
    let ground = Ground { map, has_body: &|at| !bodies.is_free(at) };
    let cast = |power, aim| Casting::Power { power, level: stack.enchantment, aim };

    match handling {
        Handling::Drop(_) => {
            *pack.place_mut(slot) = None;
            let stack = Stack { is_equipped: false, ..stack };
            actions.push(source, Birth::Item { stack, at: from, placement: Placement::Dropped });
            events.push(Event::Dropped(potions.show(stack)));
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
            learn(kind, potions, events);
            if kind.class.has(Effect::Identify) {
                pack.iter().for_each(|(_, held)| learn(held.kind, potions, events));
            }
            if let Some(gear) = on.and_then(|on| pack.place_mut(on).as_mut()) {
                gear.enchantment = gear.enchantment.saturating_add(1);
                gear.charges = gear.max_charges();
                events.push(Event::Enchanted(potions.show(*gear)));
            }
            if let Some(power) = kind.class.power() {
                actions.push(source, cast(power, from));
            }
        }
        Handling::Zap(_, target) => {
            *pack.place_mut(slot) = Some(Stack { charges: stack.charges - 1, ..stack });
            let power = kind.class.power().expect("a staff has a power");
            let to = if power.passes_bodies() { target } else { ground.first_hit(from, target) };
            events.push(Event::Used(guise));
            events.push(Event::Flew { missile: Missile::Bolt(bolt(power)), from, to });
            actions.push(source, cast(power, to));
        }
        Handling::Throw(_, target) => {
            let thrown = pack.take_one(slot).expect("the slot is not empty");
            let at = ground.first_hit(from, target);
            events.push(Event::Flew { missile: Missile::Item(guise), from, to: at });
            let strike =
                |damage| Attack::Strike { at, damage: Some(damage), kind: BlowKind::Missile };
            match &kind.class {
                ItemClass::Potion(power) => {
                    learn(kind, potions, events);
                    actions.push(source, cast(power, at));
                }
                &ItemClass::Missile { damage, .. } if !bodies.is_free(at) => {
                    actions.push(source, strike(damage))
                }
                _ => {
                    actions.push(source, strike(CLUMSY_THROW));
                    actions.push(
                        source,
                        Birth::Item { stack: thrown, at, placement: Placement::Loose },
                    );
                }
            }
            actions.push(source, Impact::Landing(at));
        }
    }
    let could_fly = get::<Locomotion>(world, user).is_airborne();
    refit(world, user, &builder.mode.hero);
    if could_fly && !get::<Locomotion>(world, user).is_airborne() {
        actions.push(source, Impact::Arrival(user));
    }
}

/// Makes what is worn count from this moment.
pub(super) fn refit(world: &mut SubWorld, wearer: Entity, hero: &Hero) {
    let Derived { stats, wards, traits, locomotion } = Derived::of_hero(hero, get(world, wearer));
    *get_mut(world, wearer) = stats;
    *get_mut(world, wearer) = wards;
    *get_mut(world, wearer) = traits;
    *get_mut(world, wearer) = locomotion;
}

fn learn(kind: &'static ItemKind, potions: &mut Potions, events: &mut Events) {
    if let Some(flask) = potions.learn(kind) {
        events.push(Event::Identified { flask, kind });
    }
}

fn bolt(power: &Power) -> Bolt {
    match power.effects.first() {
        Some(Effect::Shock(_)) => Bolt::Lightning,
        Some(Effect::Scorch(_)) => Bolt::Flame,
        _ => Bolt::Magic,
    }
}

//! Blows always land; only their damage is rolled.

use legion::world::SubWorld;
use legion::{Entity, system};

use super::{actor, find, get, get_mut, kind_of, position};
use crate::content::{Behaviour, Status, WeaponStyle};
use crate::game::bodies::{Bodies, Player};
use crate::game::components::{Mind, Monster, Position, Statuses};
use crate::game::event::{Cause, Event};
use crate::game::gear::Gear;
use crate::game::intents::{Affliction, Events, Harm, Intents, Shove, Strike, StrikeKind};
use crate::game::lore::Lore;
use crate::game::pack::Pack;
use crate::game::view::View;
use crate::map::Direction;
use crate::rng::Rng;

/// Without this, knocking a monster back and hitting it as it returns would win every fight for free.
const BRACED_TURNS: u8 = 4;

#[system]
#[read_component(Position)]
#[read_component(Mind)]
#[write_component(Statuses)]
#[write_component(Monster)]
#[write_component(Pack)]
pub fn combat(
    world: &mut SubWorld,
    #[resource] player: &Player,
    #[resource] view: &View,
    #[resource] bodies: &Bodies,
    #[resource] lore: &Lore,
    #[resource] rng: &mut Rng,
    #[resource] intents: &mut Intents,
    #[resource] events: &mut Events,
) {
    for Strike { attacker, at, damage, kind } in std::mem::take(&mut intents.strikes) {
        let Some(victim) = bodies.at(at) else { continue };
        let (from, by_player) = (position(world, attacker), attacker == player.0);
        let is_sneak = by_player
            && find::<Mind>(world, victim).is_some_and(|mind| mind.awareness.is_off_guard());
        let factor = match kind {
            StrikeKind::Missile if is_sneak => Gear::SNEAK_FACTOR,
            _ if is_sneak => view.gear.sneak_factor(),
            StrikeKind::Lunge => Gear::LUNGE_FACTOR,
            _ => 1,
        };
        let cause = Cause::Blow(actor(world, attacker));
        intents.harms.push(Harm {
            victim,
            amount: damage.roll(rng) * factor,
            cause,
            from,
            is_sneak,
        });

        let footing = get_mut::<Statuses>(world, attacker);
        if !by_player && footing.0[Status::Braced] == 1 {
            footing.end(Status::Braced);
        }

        let mut knocks_back =
            by_player && kind == StrikeKind::Melee && view.gear.style == WeaponStyle::KnocksBack;
        for behaviour in kind_of(world, attacker).into_iter().flat_map(|kind| &kind.behaviours) {
            match *behaviour {
                Behaviour::Inflicts(status, turns) => {
                    intents.afflictions.push(Affliction { victim, status, turns })
                }
                Behaviour::Shoves => knocks_back = true,
                Behaviour::Steals if victim == player.0 => {
                    steal(world, attacker, victim, lore, rng, events)
                }
                _ => {}
            }
        }
        if knocks_back && !get::<Statuses>(world, victim).has(Status::Braced) {
            intents.shoves.push(Shove {
                body: victim,
                heading: Direction::towards(from, at),
                tiles: 1,
                charge: None,
            });
            intents.afflictions.push(Affliction {
                victim,
                status: Status::Braced,
                turns: BRACED_TURNS,
            });
        }
    }
}

fn steal(
    world: &mut SubWorld,
    thief: Entity,
    player: Entity,
    lore: &Lore,
    rng: &mut Rng,
    events: &mut Events,
) {
    let loose: Vec<_> =
        get::<Pack>(world, player).iter().filter(|(_, stack)| !stack.is_equipped).collect();
    if get::<Monster>(world, thief).loot.is_none()
        && let Some(&(slot, stack)) = rng.pick(&loose)
    {
        let loot = get_mut::<Pack>(world, player).take_one(slot);
        let thief = get_mut::<Monster>(world, thief);
        thief.loot = loot;
        events.push(Event::Stole { thief: thief.kind, item: lore.guise(stack.kind) });
    }
}

//! Harm comes off health, and whoever survives it reacts.

use legion::system;
use legion::world::SubWorld;

use super::{actor, find, get_mut, position};
use crate::content::{Behaviour, RingPower};
use crate::game::components::{Health, Mind, Monster, Position};
use crate::game::event::{Actor, Cause, Deed, Event};
use crate::game::intents::{Birth, Events, Harm, Intents, Noise};
use crate::game::light::Light;
use crate::game::progress::Progress;
use crate::game::sight::Sight;
use crate::game::view::View;

const FIGHT_NOISE_STEPS: u32 = 6;

#[system]
#[read_component(Position)]
#[read_component(Monster)]
#[write_component(Health)]
#[write_component(Mind)]
pub fn damage(
    world: &mut SubWorld,
    #[resource] view: &View,
    #[resource] sight: &Sight,
    #[resource] light: &Light,
    #[resource] progress: &Progress,
    #[resource] intents: &mut Intents,
    #[resource] events: &mut Events,
) {
    for Harm { victim, amount, cause, from, is_sneak } in std::mem::take(&mut intents.harms) {
        if intents.deaths.iter().any(|&(dead, _)| dead == victim) {
            continue;
        }
        let at = position(world, victim);
        let monster = find::<Monster>(world, victim).copied();
        let is_blow = matches!(cause, Cause::Blow(_));
        let damage = match monster {
            None if is_blow => view.gear.softened(amount),
            None if cause == Cause::Fire && view.gear.ring(RingPower::FireWard) > 0 => continue,
            None => amount,
            Some(Monster { kind, .. }) => {
                get_mut::<Mind>(world, victim).alert(from);
                // Fire and lightning bring their own light.
                let is_in_shadow = !matches!(cause, Cause::Fire | Cause::Lightning)
                    && !sight.is_lit(at, progress.lantern, light);
                if kind.is(&Behaviour::Unkillable)
                    || (kind.is(&Behaviour::Shadowy) && is_in_shadow)
                    || (kind.is(&Behaviour::Fireproof) && cause == Cause::Fire)
                {
                    events.push(Event::Did { kind, at, deed: Deed::ShrugsOff });
                    continue;
                }
                amount
            }
        };
        events.push(Event::Hurt {
            cause,
            victim: actor(world, victim),
            from,
            at,
            damage,
            is_sneak,
        });

        let health = get_mut::<Health>(world, victim);
        // A fall hurts, but it is the way down and never the end.
        let least = if cause == Cause::Chasm { 1 } else { 0 };
        health.current = (health.current - damage).max(least);
        let is_silent_kill = is_sneak && health.current == 0;
        if is_blow && !is_silent_kill {
            intents.noises.push(Noise {
                at: if cause == Cause::Blow(Actor::Player) { from } else { at },
                steps: FIGHT_NOISE_STEPS,
            });
        }
        if health.current == 0 {
            intents.deaths.push((victim, cause));
        } else if let Some(Monster { kind, master, .. }) = monster
            && is_blow
            && health.current > 1
            && kind.is(&Behaviour::Splits)
        {
            // The halves share what was left and can never regain more, so splitting must end.
            let half = health.current / 2;
            *health = Health::full(health.current - half);
            intents.births.push(Birth { kind, near: at, health: half, master });
            events.push(Event::Did { kind, at, deed: Deed::Splits });
        }
    }
}

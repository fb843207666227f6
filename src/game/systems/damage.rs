//! Harm comes off health, and sets off whatever answers to it.

use legion::system;
use legion::world::SubWorld;

use super::{find_mut, get, get_mut, is_alive, position};
use crate::content::{Trigger, Ward};
use crate::game::action::{Death, Happening, Injury, Noise};
use crate::game::components::{Health, Position};
use crate::game::dice::Dice;
use crate::game::event::{Actor, Deed, Event};
use crate::game::light::Light;
use crate::game::mind::Mind;
use crate::game::queue::Actions;
use crate::game::sight::Sight;
use crate::game::stats::{Stats, Wards};
use crate::game::witness::Events;

const FIGHT_NOISE_STEPS: u32 = 6;

#[system]
#[read_component(Actor)]
#[read_component(Position)]
#[read_component(Stats)]
#[read_component(Wards)]
#[write_component(Health)]
#[write_component(Mind)]
pub fn damage(
    world: &mut SubWorld,
    #[resource] sight: &Sight,
    #[resource] light: &Light,
    #[resource] dice: &mut Dice,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    while let Some((source, Injury { victim, damage, cause, blow })) = actions.take() {
        if !is_alive(world, victim) {
            continue;
        }
        let (at, who, wards) =
            (position(world, victim), *get(world, victim), *get::<Wards>(world, victim));
        let mind = find_mut::<Mind>(world, victim);
        let has_mind = mind.map(|mind| mind.alert(source.at)).is_some();
        if wards.shrugs_off(cause, sight.is_lit(at, light)) {
            let would_in_light = wards.has(Ward::Everything) || wards.shrugs_off(cause, true);
            let deed = if would_in_light { Deed::ShrugsOff } else { Deed::HidesInShadow };
            if has_mind {
                events.push(Event::Did { who, at, deed });
            }
            continue;
        }

        let rolled = dice.damage(damage, who);
        let damage =
            blow.map_or(rolled, |blow| get::<Stats>(world, victim).softened(rolled * blow.factor));
        let health = get_mut::<Health>(world, victim);
        health.current = (health.current - damage).max(0);
        let (survives, is_sneak) = (health.current > 0, blow.is_some_and(|blow| blow.is_sneak));
        let (by, from) = (source.actor(), source.at);
        events.push(Event::Hurt { cause, by, victim: who, from, at, damage, is_sneak });

        if blow.is_some() && (survives || !is_sneak) {
            // Listeners make for whichever of the two is not one of their own.
            let at = if has_mind { from } else { at };
            actions.push(source, Noise { at, steps: FIGHT_NOISE_STEPS });
        }
        let attacker = source.entity();
        let mut tell = |trigger, bearer, other| {
            actions.push(source, Happening { trigger, bearer, other, blow });
        };
        if let Some(attacker) = attacker.filter(|_| blow.is_some()) {
            tell(Trigger::Hits, attacker, Some(victim));
        }
        if !survives {
            actions.push(source, Death::Fall { body: victim, cause, blow });
            continue;
        }
        if blow.is_some() {
            tell(Trigger::IsHit, victim, attacker);
        }
        tell(Trigger::IsHurt, victim, attacker);
    }
}

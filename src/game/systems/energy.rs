//! How often each monster gets to act.

use legion::world::SubWorld;
use legion::{Query, system};

use crate::content::{Instincts, Pace, Status};
use crate::game::components::{Position, Statuses};
use crate::game::light::Lantern;
use crate::game::mind::{Abilities, Awareness, Mind};
use crate::map::{Point, steps_between};

/// One that quickens gains a twelfth of a step each turn after every so many turns.
const TURNS_TO_QUICKEN: u32 = 14;
/// The energy that it gains in a turn when it wakes, and at its fastest.
const QUICKENING_FROM: u32 = 5;
const QUICKENING_TO: u32 = 15;

#[derive(Default)]
pub struct Round {
    /// Some monster has energy left.
    pub is_due: bool,
}

#[system]
pub fn energy(
    world: &mut SubWorld,
    bearers: &mut Query<(&Lantern, &Statuses)>,
    minds: &mut Query<(&Position, &Instincts, &Statuses, &mut Mind, &mut Abilities)>,
    #[resource] round: &mut Round,
) {
    // A turn is as long as the lantern's bearer needs for one.
    let turn_speed =
        bearers.iter(world).map(|(_, statuses)| speed(statuses)).next().unwrap_or(USUAL_SPEED);
    minds.for_each_mut(world, |(&Position(at), instincts, statuses, mind, abilities)| {
        if mind.awareness == Awareness::Asleep {
            return;
        }
        let gain = match instincts.pace {
            Pace::Steady => Mind::TURN,
            Pace::Slow => Mind::TURN / 2,
            Pace::Quickening => {
                (QUICKENING_FROM + mind.age / TURNS_TO_QUICKEN).min(QUICKENING_TO) as i32
            }
        };
        mind.energy += gain * speed(statuses) / turn_speed;
        mind.age += 1;
        abilities.recharge.iter_mut().for_each(|turns| *turns = turns.saturating_sub(1));
        round.is_due |= is_ready(at, instincts, mind);
    });
}

/// A slow hunter may strike a turn early, and then waits the longer.
/// Otherwise hitting it and stepping back would beat it for free.
pub(super) fn is_ready(at: Point, instincts: &Instincts, mind: &Mind) -> bool {
    let is_at_grips = matches!(mind.awareness, Awareness::Hunting { last_seen, .. } if steps_between(at, last_seen) == 1);
    mind.energy > 0 || (mind.energy == 0 && instincts.pace == Pace::Slow && is_at_grips)
}

const USUAL_SPEED: i32 = 2;

fn speed(statuses: &Statuses) -> i32 {
    match (statuses.has(Status::Hasted), statuses.has(Status::Slowed)) {
        (true, false) => USUAL_SPEED * 2,
        (false, true) => USUAL_SPEED / 2,
        _ => USUAL_SPEED,
    }
}

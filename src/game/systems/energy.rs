//! How often each monster gets to act.

use legion::world::SubWorld;
use legion::{IntoQuery, system};

use super::{get, position};
use crate::content::{Behaviour, Status};
use crate::game::bodies::Player;
use crate::game::components::{Awareness, Mind, Monster, Position, Statuses};
use crate::game::intents::Intents;
use crate::map::steps_between;

/// One that quickens gains a twelfth of a step each turn after every so many turns.
const TURNS_TO_QUICKEN: u32 = 14;
/// The energy that it gains in a turn when it wakes, and at its fastest.
const QUICKENING_FROM: u32 = 5;
const QUICKENING_TO: u32 = 15;

#[system]
#[read_component(Position)]
#[read_component(Monster)]
#[read_component(Statuses)]
#[write_component(Mind)]
pub fn energy(
    world: &mut SubWorld,
    #[resource] player: &Player,
    #[resource] intents: &mut Intents,
) {
    let player_pace = pace(get(world, player.0));
    let prey = position(world, player.0);
    for (&Position(at), monster, statuses, mind) in
        <(&Position, &Monster, &Statuses, &mut Mind)>::query().iter_mut(world)
    {
        if mind.awareness == Awareness::Asleep {
            continue;
        }
        let gain = if monster.kind.is(&Behaviour::Quickens) {
            (QUICKENING_FROM + mind.age / TURNS_TO_QUICKEN).min(QUICKENING_TO) as i32
        } else if monster.kind.is(&Behaviour::Slow) {
            Mind::TURN / 2
        } else {
            Mind::TURN
        };
        mind.energy += gain * pace(statuses) / player_pace;
        mind.cooldown = mind.cooldown.saturating_sub(1);
        mind.age += 1;
        intents.round_is_due |= is_ready(monster, mind, steps_between(at, prey));
    }
}

/// A slow hunter may strike a turn early, and then waits the longer.
/// Otherwise hitting it and stepping back would beat it for free.
pub(super) fn is_ready(monster: &Monster, mind: &Mind, steps_to_player: i32) -> bool {
    let strikes_early =
        monster.kind.is(&Behaviour::Slow) && mind.awareness.is_hunting() && steps_to_player == 1;
    mind.energy > 0 || (mind.energy == 0 && strikes_early)
}

/// In halves of the usual.
fn pace(statuses: &Statuses) -> i32 {
    match (statuses.has(Status::Hasted), statuses.has(Status::Slowed)) {
        (true, false) => 4,
        (false, true) => 1,
        _ => 2,
    }
}

//! Blows always land. This decides on whom, and how hard.

use legion::world::SubWorld;
use legion::{Entity, system};

use super::{doer_in_place, find, find_mut, get};
use crate::content::{Status, WeaponStyle};
use crate::game::action::{Attack, Blow, BlowKind, Injury, Source};
use crate::game::bodies::Bodies;
use crate::game::components::{Faction, Statuses};
use crate::game::event::Cause;
use crate::game::mind::Mind;
use crate::game::queue::Actions;
use crate::game::stats::Stats;
use crate::map::Direction;

#[system]
#[read_component(Faction)]
#[read_component(Stats)]
#[read_component(Mind)]
#[write_component(Statuses)]
pub fn combat(
    world: &mut SubWorld,
    #[resource] bodies: &Bodies,
    #[resource] actions: &mut Actions,
) {
    while let Some((source, attack)) = actions.take() {
        match attack {
            Attack::Swing(heading) => swing(world, source, heading, bodies, actions),
            Attack::Strike { at, damage, kind } => {
                let attacker = source.entity().and_then(|attacker| find::<Stats>(world, attacker));
                let (Some(&stats), Some(victim)) = (attacker, bodies.at(at)) else { continue };
                let blow = Some(blow(world, &stats, victim, kind));
                let damage = damage.unwrap_or(stats.damage);
                actions.push(source, Injury { victim, damage, cause: Cause::Blow, blow });
                lose_footing(world, source);
            }
        }
    }
}

/// A swing spares the attacker's own side.
fn swing(
    world: &SubWorld,
    source: Source,
    heading: Direction,
    bodies: &Bodies,
    actions: &mut Actions,
) {
    let Some(attacker) = doer_in_place(source, bodies) else { return };
    let ahead = |steps: i32| heading.offset() * steps;
    let aside = |quarters| heading.turned(quarters).offset();
    let offsets: &[_] = match get::<Stats>(world, attacker).style {
        WeaponStyle::Pierces => &[ahead(1), ahead(2)],
        WeaponStyle::Sweeps => &[ahead(1), aside(1), aside(2), aside(3)],
        _ => &[ahead(1)],
    };
    let is_foe = |body| get::<Faction>(world, body) != get(world, attacker);
    for at in offsets.iter().map(|&offset| source.at + offset) {
        if bodies.at(at).is_some_and(is_foe) {
            actions.push(source, Attack::Strike { at, damage: None, kind: BlowKind::Melee });
        }
    }
}

fn blow(world: &SubWorld, attacker: &Stats, victim: Entity, kind: BlowKind) -> Blow {
    let is_off_guard =
        find::<Mind>(world, victim).is_some_and(|mind| mind.awareness.is_off_guard());
    let is_sneak = is_off_guard && attacker.sneak_factor > 1;
    let factor = match kind {
        BlowKind::Missile if is_sneak => attacker.sneak_factor.min(Stats::SNEAK_FACTOR),
        _ if is_sneak => attacker.sneak_factor,
        BlowKind::Lunge => Stats::LUNGE_FACTOR,
        _ => 1,
    };
    Blow { kind, is_sneak, factor }
}

/// A hunter's last turn of bracing lasts until it strikes.
fn lose_footing(world: &mut SubWorld, source: Source) {
    let hunter = source.entity().filter(|&attacker| find::<Mind>(world, attacker).is_some());
    if let Some(statuses) = hunter.and_then(|hunter| find_mut::<Statuses>(world, hunter))
        && statuses.0[Status::Braced] == 1
    {
        statuses.end(Status::Braced);
    }
}

//! Which ability a monster uses, and on whom.

use super::{Surroundings, Thinker};
use crate::content::{Ability, Aim, Area, Condition, Effect, Status, Ward};
use crate::game::area::Ground;
use crate::game::conditions::Situation;
use crate::game::figure::Figure;
use crate::game::mind::Windup;
use crate::game::systems::MOST_MINIONS;
use crate::map::steps_between;

/// The first that is ready and has someone to aim at.
pub fn choose(me: &Thinker, prey: &Figure, around: &mut Surroundings) -> Option<Windup> {
    me.abilities.all().iter().enumerate().find_map(|(index, ability)| {
        let is_ready = me.abilities.recharge[index] == 0
            && ability.phase.contains(me.body.health.percent())
            && !is_futile(ability, me.body, around);
        let target = is_ready.then(|| target_of(ability, me.body, prey, around))??;
        let ground = Ground { map: around.map, has_body: &|at| around.crowd.contains(at) };
        let tiles = ground.tiles(ability.power.area, me.body.at, target.at, around.dice);
        // A monster cares nothing for its fellows, but an ally must not be a danger.
        let is_own_leader =
            |other: &Figure| other.faction == me.body.faction && other.lantern.is_some();
        let mut leaders = around.roster.all.iter().filter(|other| is_own_leader(other));
        if ability.power.is_harmful() && leaders.any(|leader| tiles.contains(&leader.at)) {
            return None;
        }
        let windup = Windup { ability: index, aim: target.at, tiles, turns: ability.wind_up };
        (!windup.tiles.is_empty()).then_some(windup)
    })
}

/// False if it has abilities for a foe and this one is the wrong sort for them all, as a dark one is for an archer.
pub fn has_use_for_distance(me: &Thinker, prey: &Figure, around: &mut Surroundings) -> bool {
    let mut weapons =
        me.abilities.all().iter().filter(|ability| ability.aim == Aim::Foe).peekable();
    weapons.peek().is_none()
        || weapons.any(|ability| {
            let mut tests =
                ability.conditions.iter().filter(|it| matches!(it, Condition::Target(_)));
            tests.all(|test| meets(std::slice::from_ref(test), me.body, prey, around))
        })
}

fn is_futile(ability: &Ability, me: &Figure, around: &Surroundings) -> bool {
    let minions = || around.roster.all.iter().filter(|other| other.master == Some(me.id)).count();
    let only_summons =
        ability.power.effects.iter().all(|effect| matches!(effect, Effect::Summon(_)));
    (only_summons && (me.master.is_some() || minions() >= MOST_MINIONS))
        || (ability.power.area == Area::Run && me.statuses.has(Status::Webbed))
}

fn target_of(
    ability: &Ability,
    me: &Figure,
    prey: &Figure,
    around: &mut Surroundings,
) -> Option<Figure> {
    let is_in_range = |other: &Figure| ability.range.contains(steps_between(me.at, other.at));
    if ability.aim != Aim::Ally {
        // Range and conditions look at the prey even for what a monster does to itself.
        let suits = is_in_range(prey) && meets(&ability.conditions, me, prey, around);
        return suits.then_some(if ability.aim == Aim::Foe { *prey } else { *me });
    }
    let roster = around.roster;
    let mut allies: Vec<_> = (roster.all.iter())
        .filter(|other| other.faction == me.faction && is_in_range(other))
        .filter(|ally| ally.is_hunting || ally.lantern.is_some())
        .filter(|ally| {
            !ally.wards.has(Ward::Everything) && around.sight.joins(me.at, ally.at, around.map)
        })
        .collect();
    allies.sort_unstable_by_key(|ally| (ally.health.current, ally.id));
    allies.into_iter().find(|ally| meets(&ability.conditions, me, ally, around)).copied()
}

fn meets(
    conditions: &[Condition],
    me: &Figure,
    target: &Figure,
    around: &mut Surroundings,
) -> bool {
    let ground = Ground { map: around.map, has_body: &|at| around.crowd.contains(at) };
    let Surroundings { sight, light, .. } = *around;
    Situation { bearer: me, target: Some(target), blow: None, ground, sight, light }
        .meets(conditions, around.dice)
}

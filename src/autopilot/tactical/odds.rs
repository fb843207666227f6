//! What a fight is likely to cost.

use crate::content::{Behaviour, Roll, Status};
use crate::game::{BURN_DAMAGE, SeenMonster, View};
use crate::map::steps_between;

pub fn mean(damage: Roll) -> i32 {
    (damage.least + damage.most + 1) / 2
}

/// The damage that it deals in a turn, with something added for the trouble that it makes.
pub fn menace(view: &View, monster: &SeenMonster) -> i32 {
    let trouble = |behaviour: &Behaviour| match behaviour {
        Behaviour::Summons(_) | Behaviour::Mends(_) | Behaviour::RaisesAlarm => 3,
        Behaviour::Inflicts(..) | Behaviour::Splits | Behaviour::Hurls(_) | Behaviour::Snuffs => 2,
        _ => 0,
    };
    view.gear.softened(mean(monster.kind.damage))
        + monster.kind.behaviours.iter().map(trouble).sum::<i32>()
}

/// The blows that it takes to bring `monster` down from `health`.
pub fn blows(view: &View, monster: &SeenMonster, health: i32) -> i32 {
    let regained = monster.kind.behaviours.iter().map(|behaviour| {
        if let &Behaviour::Regenerates(amount) = behaviour { amount.into() } else { 0 }
    });
    let per_blow = (mean(view.gear.damage) - regained.sum::<i32>()).max(1);
    (health.max(0) + per_blow - 1) / per_blow
}

/// The health lost in fighting them all toe to toe, the most dangerous for its toughness first.
pub fn cost<'a>(view: &View, foes: impl Iterator<Item = (&'a SeenMonster, i32)>) -> i32 {
    let mut foes: Vec<_> =
        foes.map(|(foe, health)| (menace(view, foe), blows(view, foe, health))).collect();
    foes.sort_by_key(|&(menace, blows)| blows * 100 / menace.max(1));
    let mut turns = 0;
    let each = foes.iter().map(|&(menace, blows)| {
        turns += blows;
        menace * (turns - 1).max(0)
    });
    each.sum()
}

/// The most that could be lost before the next command.
pub fn worst_next_turn(view: &View) -> i32 {
    let hit = |foe: &SeenMonster| {
        let reach = foe.kind.behaviours.iter().map(|behaviour| match *behaviour {
            Behaviour::Shoots(range) => range.into(),
            Behaviour::Reaches | Behaviour::Fast => 2,
            _ => 1,
        });
        let can_hit = steps_between(foe.at, view.at) <= reach.max().unwrap_or(1)
            && !foe.statuses.has(Status::Stunned)
            && !foe.is_winding_up;
        let blows =
            1 + i32::from(foe.statuses.has(Status::Hasted) || view.statuses.has(Status::Slowed));
        if can_hit { view.gear.softened(foe.kind.damage.most) * blows } else { 0 }
    };
    let ailments = [Status::Burning, Status::Poisoned]
        .into_iter()
        .filter(|&status| view.statuses.has(status))
        .count() as i32;
    view.hunters().map(hit).sum::<i32>() + ailments * BURN_DAMAGE
}

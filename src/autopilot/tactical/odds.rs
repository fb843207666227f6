//! What a fight is likely to cost.

use super::ground::steps_to;
use crate::content::{Behaviour, Roll, Status};
use crate::game::{BURN_DAMAGE, SeenMonster, View};

/// What a monster's tricks are reckoned to be worth, as damage in a turn.
const RINGLEADER_MENACE: i32 = 3;
const NUISANCE_MENACE: i32 = 2;
/// The steps from which a monster with a long weapon or quick feet can strike.
const LONG_REACH: i32 = 2;

pub fn mean(damage: Roll) -> i32 {
    (damage.least + damage.most + 1) / 2
}

pub fn percent(part: i32, whole: i32) -> i32 {
    100 * part / whole.max(1)
}

pub fn health_percent(view: &View) -> i32 {
    percent(view.health.current, view.health.max)
}

/// The damage that it deals in a turn, with something added for the trouble that it makes.
fn menace(view: &View, monster: &SeenMonster) -> i32 {
    let trouble = monster.kind.behaviours.iter().map(|behaviour| match behaviour {
        Behaviour::Summons(_) | Behaviour::Mends(_) | Behaviour::RaisesAlarm => RINGLEADER_MENACE,
        Behaviour::Inflicts(..) | Behaviour::Splits | Behaviour::Hurls(_) | Behaviour::Snuffs => {
            NUISANCE_MENACE
        }
        _ => 0,
    });
    view.gear.softened(mean(monster.kind.damage)) + trouble.sum::<i32>()
}

/// The blows that it takes to kill `monster`.
pub fn blows(view: &View, monster: &SeenMonster) -> i32 {
    let regained = monster.kind.behaviours.iter().map(|behaviour| match *behaviour {
        Behaviour::Regenerates(amount) if !monster.statuses.has(Status::Burning) => amount.into(),
        _ => 0,
    });
    let per_blow = (mean(view.gear.damage) - regained.sum::<i32>()).max(1);
    (monster.health.current.max(0) + per_blow - 1) / per_blow
}

/// The menace that each blow at `monster` removes. Killing the most urgent first loses least.
pub fn urgency(view: &View, monster: &SeenMonster) -> i32 {
    percent(menace(view, monster), blows(view, monster))
}

/// The percentage of its present health that the bot would lose in fighting them all toe to toe.
pub fn risk(view: &View, foes: impl Iterator<Item = SeenMonster>) -> i32 {
    let mut foes: Vec<_> = foes.filter(|foe| foe.health.current > 0).collect();
    foes.sort_by_key(|foe| -urgency(view, foe));
    let (mut turns, mut loss) = (0, 0);
    for foe in &foes {
        turns += blows(view, foe);
        loss += menace(view, foe) * (turns - 1);
    }
    percent(loss, view.health.current)
}

/// The most that could be lost before the next command.
pub fn worst_next_turn(view: &View) -> i32 {
    let ailments = [Status::Burning, Status::Poisoned]
        .into_iter()
        .filter(|&status| view.statuses.has(status))
        .map(|_| BURN_DAMAGE);
    view.hunters().map(|foe| worst_from(view, foe)).chain(ailments).sum()
}

fn worst_from(view: &View, foe: &SeenMonster) -> i32 {
    let reaches = foe.kind.behaviours.iter().map(|behaviour| match *behaviour {
        Behaviour::Shoots(range) => range.into(),
        Behaviour::Reaches | Behaviour::Fast => LONG_REACH,
        _ => 1,
    });
    let is_in_reach = steps_to(view, foe) <= reaches.max().unwrap_or(1);
    if !is_in_reach || foe.statuses.has(Status::Stunned) || foe.is_winding_up {
        return 0;
    }
    let strikes_twice = foe.statuses.has(Status::Hasted) || view.statuses.has(Status::Slowed);
    view.gear.softened(foe.kind.damage.most) * (1 + i32::from(strikes_twice))
}

//! How a monster makes up its mind. Nothing here changes the world; the `monster_ai` system does that.

mod attacks;
mod roaming;

use super::components::{Awareness, Health, Id, Mind, Monster, Statuses, Windup};
use super::hazards::Hazards;
use super::light::Lantern;
use super::sight::Sight;
use crate::content::{Behaviour, Effect, Name, Status};
use crate::map::{Direction, Map, PathFinder, Point, TileMask, steps_between};
use crate::rng::Rng;

const PERCENT_TO_STUMBLE: u32 = 60;
const PERCENT_TO_FLIT: u32 = 30;
/// How many steps farther a monster sees once it is hunting.
const HUNTERS_EDGE: i32 = 3;
/// Those that keep their distance back off inside the first of these, and close in outside the second.
const COMFORTABLE_STEPS: std::ops::RangeInclusive<i32> = 3..=5;

pub enum Decision {
    Idle,
    Step(Point),
    /// A step at no great pace, which also sets the heading of its patrol.
    Stroll(Direction),
    Strike(Point),
    Shoot,
    WindUp(Windup),
    Release(Windup),
    Web,
    Cast(Effect, Point),
    Summon(&'static Name),
    RaiseAlarm,
    Snuff,
}

/// What one monster can tell of another.
#[derive(Clone, Copy)]
pub struct Fellow {
    pub id: Id,
    pub at: Point,
    pub health: Health,
    pub statuses: Statuses,
    pub monster: Monster,
    pub is_hunting: bool,
}

/// What is the same for every monster in a round.
pub struct Scene<'a> {
    pub map: &'a Map,
    pub hazards: &'a Hazards,
    pub sight: &'a Sight,
    pub lantern: Lantern,
    pub player_statuses: Statuses,
    pub fellows: &'a [Fellow],
    /// Where bodies will stand once the steps decided so far are taken.
    pub crowd: TileMask,
    pub paths: &'a mut PathFinder,
    pub rng: &'a mut Rng,
}

/// Whether a hunter at `at` can make the player out. It sees farther than one that is not looking.
pub fn keeps_track(at: Point, sight: &Sight, player: &Statuses) -> bool {
    let range =
        if player.has(Status::Invisible) { 1 } else { sight.exposure.notice + HUNTERS_EDGE };
    sight.steps_in_line(at).is_some_and(|steps| steps <= range)
}

pub fn decide(me: &Fellow, mind: &Mind, scene: &mut Scene) -> Decision {
    let kind = me.monster.kind;
    if me.statuses.has(Status::Stunned) {
        return Decision::Idle;
    }
    if let Some(windup) = &mind.windup {
        return Decision::Release(windup.clone());
    }
    let is_confused = me.statuses.has(Status::Confused) && scene.rng.percent(PERCENT_TO_STUMBLE);
    if is_confused {
        return roaming::stumble(me, scene);
    }
    let Awareness::Hunting { last_seen, .. } = mind.awareness else {
        return roaming::patrol(me, mind.heading, scene);
    };

    let player = scene.sight.from;
    let steps = steps_between(me.at, player);
    let jab = (steps == 1).then_some(Decision::Strike(player));
    if me.statuses.has(Status::Afraid) || me.monster.loot.is_some() {
        return roaming::flee(me, last_seen, scene).or(jab).unwrap_or(Decision::Idle);
    }
    if kind.is(&Behaviour::Erratic) && scene.rng.percent(PERCENT_TO_FLIT) {
        let heading = Direction::random(scene.rng);
        return roaming::patrol(me, Some(heading), scene);
    }
    if keeps_track(me.at, scene.sight, &scene.player_statuses) {
        if let Some(special) = (0..)
            .zip(&kind.behaviours)
            .find_map(|(index, behaviour)| attacks::consider(behaviour, index, me, mind, scene))
        {
            return special;
        }
        let can_fight_from_afar = scene.sight.exposure.is_lit
            || !kind.behaviours.iter().any(|behaviour| matches!(behaviour, Behaviour::Shoots(_)));
        if kind.is(&Behaviour::KeepsDistance)
            && can_fight_from_afar
            && steps <= *COMFORTABLE_STEPS.end()
        {
            // It gives ground only every other turn, so that it can be run down.
            let backs_off = steps < *COMFORTABLE_STEPS.start() && mind.age.is_multiple_of(2);
            let retreat = if backs_off { roaming::flee(me, player, scene) } else { None };
            return retreat.or(jab).unwrap_or(Decision::Idle);
        }
    }
    jab.or_else(|| roaming::chase(me, last_seen, scene)).unwrap_or(Decision::Idle)
}

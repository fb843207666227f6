//! How a monster makes up its mind. Nothing here changes the world; the `monster_ai` system does that.

mod abilities;
mod roaming;

use super::dice::Dice;
use super::figure::{Figure, Roster};
use super::hazards::Hazards;
use super::light::Light;
use super::mind::{Abilities, Awareness, Mind, Windup};
use super::sight::Sight;
use crate::content::{Instincts, Locomotion, Status};
use crate::map::{Direction, Map, PathFinder, Point, TileMask, steps_between};

const PERCENT_TO_STUMBLE: u32 = 60;
const PERCENT_TO_FLIT: u32 = 30;
/// Those that keep their distance back off inside the first of these, and close in outside the second.
const COMFORTABLE_STEPS: std::ops::RangeInclusive<i32> = 3..=5;
/// After so many turns with nothing to do, a hunter comes on if it can, and otherwise gives up.
pub const LONGEST_STAND_OFF: u8 = 10;

pub enum Decision {
    Idle,
    /// It wants to get at its prey, and has no way to. It may still come a step nearer.
    CutOff(Option<Point>),
    /// It had given up, and sees a way after all.
    TakeHeart,
    Step(Point),
    /// A step at no great pace, which also sets the heading of its patrol.
    Stroll(Direction),
    Swing(Direction),
    /// A blow at whoever is there, friend or foe.
    LashOut(Point),
    Use(Windup),
    /// It goes on with the ability that it has aimed.
    WindOn,
}

/// The monster that is deciding.
pub struct Thinker<'a> {
    pub body: &'a Figure,
    pub mind: &'a Mind,
    pub abilities: &'a Abilities,
    pub instincts: Instincts,
    pub locomotion: Locomotion,
    pub has_loot: bool,
}

/// What is the same for every monster in a round.
pub struct Surroundings<'a> {
    pub map: &'a Map,
    pub hazards: &'a Hazards,
    pub sight: &'a Sight,
    pub light: &'a Light,
    pub roster: &'a Roster,
    /// Where bodies will stand once the steps decided so far are taken.
    pub crowd: TileMask,
    pub paths: &'a mut PathFinder,
    pub dice: &'a mut Dice,
}

/// The nearest foe that a hunter can make out. Of equals, it keeps to the one that it has.
pub fn prey_of<'a>(me: &Figure, mind: &Mind, around: &Surroundings<'a>) -> Option<&'a Figure> {
    let is_tracked = |foe: &&Figure| {
        steps_between(me.at, foe.at) <= foe.tracking_range()
            && around.sight.joins(me.at, foe.at, around.map)
    };
    let foes = around.roster.foes_of(me.faction).filter(is_tracked);
    foes.min_by_key(|foe| (steps_between(me.at, foe.at), Some(foe.id) != mind.target, foe.id))
}

pub fn decide(me: &Thinker, prey: Option<&Figure>, around: &mut Surroundings) -> Decision {
    if me.body.statuses.has(Status::Stunned) {
        return Decision::Idle;
    }
    if !me.locomotion.is_at_home_on(around.map.tile(me.body.at))
        && let Some(ground) = me.locomotion.needed_ground()
    {
        return roaming::flounder(me, ground, around);
    }
    if me.abilities.windup.is_some() {
        return Decision::WindOn;
    }
    if me.body.statuses.has(Status::Confused) && around.dice.percent(PERCENT_TO_STUMBLE) {
        return roaming::stumble(me, around);
    }
    match me.mind.awareness {
        Awareness::Hunting { last_seen, .. } => hunt(me, prey, last_seen, around),
        _ if me.mind.is_cut_off && prey.is_some_and(|prey| can_get_at(me, prey, around)) => {
            Decision::TakeHeart
        }
        _ => roaming::heel(me, around)
            .unwrap_or_else(|| roaming::patrol(me, me.mind.heading, around)),
    }
}

fn can_get_at(me: &Thinker, prey: &Figure, around: &mut Surroundings) -> bool {
    abilities::choose(me, prey, around).is_some()
        || !matches!(roaming::chase(me, prey.at, around), Decision::CutOff(_))
}

fn hunt(
    me: &Thinker,
    prey: Option<&Figure>,
    last_seen: Point,
    around: &mut Surroundings,
) -> Decision {
    let (at, quarry) = (me.body.at, prey.map_or(last_seen, |prey| prey.at));
    let steps = steps_between(at, quarry);
    let swing =
        (prey.is_some() && steps == 1).then(|| Decision::Swing(Direction::towards(at, quarry)));
    let has_waited_enough = me.mind.idle_turns >= LONGEST_STAND_OFF;
    if me.body.statuses.has(Status::Afraid) || me.has_loot {
        // One that is cornered for long gives up as well.
        let cornered = if has_waited_enough { Decision::CutOff(None) } else { Decision::Idle };
        return roaming::flee(me, quarry, around).or(swing).unwrap_or(cornered);
    }
    if me.instincts.is_erratic && around.dice.percent(PERCENT_TO_FLIT) {
        let heading = around.dice.direction();
        return roaming::patrol(me, Some(heading), around);
    }
    if let Some(prey) = prey {
        if let Some(aimed) = abilities::choose(me, prey, around) {
            return Decision::Use(aimed);
        }
        if me.instincts.keeps_distance
            && steps <= *COMFORTABLE_STEPS.end()
            && !has_waited_enough
            && abilities::has_use_for_distance(me, prey, around)
        {
            // It gives ground only every other turn, so that it can be run down.
            let backs_off = steps < *COMFORTABLE_STEPS.start() && me.mind.age.is_multiple_of(2);
            let retreat = if backs_off { roaming::flee(me, quarry, around) } else { None };
            return retreat.or(swing).unwrap_or(Decision::Idle);
        }
    }
    swing.unwrap_or_else(|| roaming::chase(me, quarry, around))
}

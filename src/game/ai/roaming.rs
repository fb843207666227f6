//! Where a monster steps.

use super::{Decision, Surroundings, Thinker};
use crate::content::Ward;
use crate::map::{Direction, Point, TileMask, TileType, steps_between};

/// How far out of its way a monster goes to get round its fellows, or round gas.
const DETOUR_STEPS: u32 = 8;
/// A fleeing monster looks for a tile this much farther from the threat.
const FLIGHT_GAIN: i32 = 3;
/// A patrol takes a turning about once in so many steps.
const STEPS_PER_TURNING: u32 = 8;
/// A minion with nothing to hunt keeps this near its master.
const HEEL_STEPS: i32 = 2;

/// A test of the tiles that `me` can cross, and would cross at a pinch.
fn passable<'a>(me: &Thinker, around: &Surroundings<'a>) -> impl Fn(Point) -> bool + use<'a> {
    let (map, hazards, locomotion) = (around.map, around.hazards, me.locomotion);
    let (interior, minds_fire) = (map.size().interior(), !me.body.wards.ignores(Ward::Fire));
    move |at| {
        locomotion.is_at_home_on(map.tile(at))
            && interior.point_in_rect(at)
            && !(minds_fire && hazards.fire.contains(at))
    }
}

pub fn chase(me: &Thinker, target: Point, around: &mut Surroundings) -> Decision {
    let (from, is_passable) = (me.body.at, passable(me, around));
    let (heading, direct) = (Direction::towards(from, target), steps_between(from, target) as u32);
    if direct == 0 {
        return Decision::Idle;
    }
    let is_target = |at| at == target;
    let is_inviting =
        |at| is_passable(at) && !around.crowd.contains(at) && !around.hazards.gas.contains(at);
    let detour = around.paths.find(from, heading, direct + DETOUR_STEPS, is_inviting, is_target);
    let route = detour.or_else(|| {
        // It will queue behind a fellow hunter, but anyone else may stand there for ever.
        let mut fixtures = TileMask::new(around.map.size());
        let others = around.roster.all.iter();
        fixtures.extend(
            others.filter(|it| it.faction == me.body.faction && !it.is_hunting).map(|it| it.at),
        );
        let is_open = |at| is_passable(at) && !fixtures.contains(at);
        around.paths.find(from, heading, u32::MAX, is_open, is_target)
    });
    // With no way through, as for an eel whose prey is ashore, it comes as near as it can.
    let to = from + route.map_or(heading, |route| route.first_step).offset();
    let step = (is_passable(to) && !around.crowd.contains(to)).then_some(to);
    match route {
        Some(_) => step.map_or(Decision::Idle, Decision::Step),
        None => Decision::CutOff(step),
    }
}

pub fn flee(me: &Thinker, threat: Point, around: &mut Surroundings) -> Option<Decision> {
    let (from, is_passable) = (me.body.at, passable(me, around));
    let is_free = |at| is_passable(at) && !around.crowd.contains(at);
    let wanted = steps_between(from, threat) + FLIGHT_GAIN;
    let is_refuge = |at| is_free(at) && steps_between(at, threat) >= wanted;
    let away = Direction::towards(threat, from);
    let route = around.paths.find(from, away, DETOUR_STEPS, is_free, is_refuge)?;
    Some(Decision::Step(from + route.first_step.offset()))
}

/// Out of its element it does nothing but make for that.
pub fn flounder(me: &Thinker, ground: TileType, around: &mut Surroundings) -> Decision {
    let is_free = |at| around.map.tile(at).is_open() && !around.crowd.contains(at);
    let is_home = |at| is_free(at) && around.map.tile(at) == ground;
    let route = around.paths.find(me.body.at, Direction::North, u32::MAX, is_free, is_home);
    Decision::CutOff(route.map(|route| me.body.at + route.first_step.offset()))
}

/// A minion follows its master, or waits beside it.
pub fn heel(me: &Thinker, around: &mut Surroundings) -> Option<Decision> {
    let id = me.body.master?;
    let master = around.roster.all.iter().find(|other| other.id == id)?.at;
    let is_far = steps_between(me.body.at, master) > HEEL_STEPS;
    Some(match is_far.then(|| chase(me, master, around)) {
        Some(step @ Decision::Step(_)) => step,
        _ => Decision::Idle,
    })
}

/// Walks on until the way is barred, and now and then takes a turning. Left to itself, it sets nothing off.
pub fn patrol(me: &Thinker, heading: Option<Direction>, around: &mut Surroundings) -> Decision {
    let is_in_danger = around.hazards.is_harmful(me.body.at);
    let Some(heading) = heading.or(is_in_danger.then_some(Direction::North)) else {
        return Decision::Idle;
    };
    let (side, takes_a_turning) = whim(me);
    let turns = if takes_a_turning { [side, 0, 4 - side, 2] } else { [0, side, 4 - side, 2] };
    let is_passable = passable(me, around);
    let is_inviting = |at| {
        is_passable(at)
            && !around.crowd.contains(at)
            && !around.map.tile(at).is_trap()
            && (is_in_danger || !around.hazards.is_harmful(at))
    };
    let mut ways = turns.into_iter().map(|quarters| heading.turned(quarters));
    ways.find(|way| is_inviting(me.body.at + way.offset())).map_or(Decision::Idle, Decision::Stroll)
}

/// The quarter turns to the side that it favours, and whether it turns there unforced.
/// It is scrambled from what can be seen and not rolled, so a patrol leaves nothing to chance.
fn whim(me: &Thinker) -> (usize, bool) {
    const SCRAMBLER: u32 = 0x9e37_79b1;
    let scramble = |bits: u32| (bits ^ bits >> 15).wrapping_mul(SCRAMBLER);
    let bits = scramble(scramble(me.body.id.0.wrapping_mul(SCRAMBLER) ^ me.mind.age)) >> 16;
    (if bits & 1 == 0 { 1 } else { 3 }, (bits >> 1).is_multiple_of(STEPS_PER_TURNING))
}

/// A confused monster lashes out at whoever is there, and will walk off a cliff.
pub fn stumble(me: &Thinker, around: &mut Surroundings) -> Decision {
    let to = me.body.at + around.dice.direction().offset();
    let tile = around.map.tile(to);
    if around.crowd.contains(to) {
        Decision::LashOut(to)
    } else if tile.has_room() && (me.locomotion.is_at_home_on(tile) || tile == TileType::Chasm) {
        Decision::Step(to)
    } else {
        Decision::Idle
    }
}

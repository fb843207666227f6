//! Where a monster steps.

use super::{Decision, Fellow, Scene};
use crate::content::Behaviour;
use crate::map::{Direction, Point, TileType, steps_between};

/// How far out of its way a monster goes to get round its fellows, or round gas.
const DETOUR_STEPS: u32 = 8;
const CHASE_STEPS: u32 = 36;
/// A fleeing monster looks for a tile this much farther from the threat.
const FLIGHT_GAIN: i32 = 3;
const PERCENT_TO_TURN: u32 = 12;

/// A test of the tiles that `me` can cross, and would cross at a pinch.
fn passable<'a>(me: &Fellow, scene: &Scene<'a>) -> impl Fn(Point) -> bool + use<'a> {
    let (map, hazards, kind) = (scene.map, scene.hazards, me.monster.kind);
    let (habitat, interior) = (kind.habitat(), map.size().interior());
    let is_fireproof = kind.is(&Behaviour::Fireproof) || kind.is(&Behaviour::Unkillable);
    move |at| {
        habitat(map.tile(at))
            && interior.point_in_rect(at)
            && (is_fireproof || !hazards.fire.contains(at))
    }
}

pub fn chase(me: &Fellow, target: Point, scene: &mut Scene) -> Option<Decision> {
    let (is_passable, heading) = (passable(me, scene), Direction::towards(me.at, target));
    let is_inviting =
        |at| is_passable(at) && !scene.crowd.contains(at) && !scene.hazards.gas.contains(at);
    let direct = steps_between(me.at, target) as u32;
    if direct == 0 {
        return None;
    }
    let is_target = |at| at == target;
    let detour = scene.paths.find(me.at, heading, direct + DETOUR_STEPS, is_inviting, is_target);
    let route =
        detour.or_else(|| scene.paths.find(me.at, heading, CHASE_STEPS, &is_passable, is_target));
    // With no way through, as for an eel whose prey is ashore, it comes as near as it can.
    let to = me.at + route.map_or(heading, |route| route.first_step).offset();
    (is_passable(to) && !scene.crowd.contains(to)).then_some(Decision::Step(to))
}

pub fn flee(me: &Fellow, threat: Point, scene: &mut Scene) -> Option<Decision> {
    let is_passable = passable(me, scene);
    let is_free = |at| is_passable(at) && !scene.crowd.contains(at);
    let wanted = steps_between(me.at, threat) + FLIGHT_GAIN;
    let is_refuge = |at| is_free(at) && steps_between(at, threat) >= wanted;
    let route = scene.paths.find(
        me.at,
        Direction::towards(threat, me.at),
        DETOUR_STEPS,
        is_free,
        is_refuge,
    )?;
    Some(Decision::Step(me.at + route.first_step.offset()))
}

/// Walks on until the way is barred, and now and then takes a turning. Left to itself, it sets nothing off.
pub fn patrol(me: &Fellow, heading: Option<Direction>, scene: &mut Scene) -> Decision {
    let is_in_danger = scene.hazards.is_harmful(me.at);
    let Some(heading) = heading.or(is_in_danger.then_some(Direction::North)) else {
        return Decision::Idle;
    };
    let side = if scene.rng.percent(50) { 1 } else { 3 };
    let turns = if scene.rng.percent(PERCENT_TO_TURN) {
        [side, 0, 4 - side, 2]
    } else {
        [0, side, 4 - side, 2]
    };
    let is_passable = passable(me, scene);
    let is_inviting = |at| {
        is_passable(at)
            && !scene.crowd.contains(at)
            && !scene.map.tile(at).is_trap()
            && (is_in_danger || !scene.hazards.is_harmful(at))
    };
    let way = turns
        .into_iter()
        .map(|quarters| heading.turned(quarters))
        .find(|way| is_inviting(me.at + way.offset()));
    way.map_or(Decision::Idle, Decision::Stroll)
}

/// A confused monster lashes out at whoever is there, and will walk off a cliff.
pub fn stumble(me: &Fellow, scene: &mut Scene) -> Decision {
    let to = me.at + Direction::random(scene.rng).offset();
    let tile = scene.map.tile(to);
    if scene.crowd.contains(to) {
        Decision::Strike(to)
    } else if tile.has_room() && (me.monster.kind.habitat()(tile) || tile == TileType::Chasm) {
        Decision::Step(to)
    } else {
        Decision::Idle
    }
}

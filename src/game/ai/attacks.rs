//! When a monster that can see the player uses each special behaviour.

use super::{Decision, Fellow, Scene};
use crate::content::{Behaviour, Effect, Spill, Status};
use crate::game::components::{Mind, Windup};
use crate::game::hazards::Hazards;
use crate::game::light::Lantern;
use crate::game::sight::flight;
use crate::map::{Direction, Point, neighbours, steps_between};

const SPELL_RANGE: i32 = 6;
const WEB_RANGE: i32 = 4;
const CHARGE_RANGE: i32 = 5;
/// How far a charge carries past its mark.
const OVERRUN: i32 = 3;
const MOST_MINIONS: usize = 3;
const HASTE_TURNS: u8 = 5;
const PERCENT_TO_SMASH: u32 = 65;

/// The shapes of a smash, as steps ahead of the player and to their side. Each leaves a different way out.
const ARCS: [[(i32, i32); 3]; 4] = [
    [(0, 0), (0, -1), (0, 1)],
    [(0, 0), (1, 0), (2, 0)],
    [(0, 0), (1, 0), (0, 1)],
    [(0, 0), (1, 0), (0, -1)],
];

pub fn consider(
    behaviour: &'static Behaviour,
    index: u8,
    me: &Fellow,
    mind: &Mind,
    scene: &mut Scene,
) -> Option<Decision> {
    let player = scene.sight.from;
    let (steps, heading) = (steps_between(me.at, player), Direction::towards(me.at, player));
    let has_shot = |scene: &Scene| flight(me.at, player, |at| scene.crowd.contains(at)) == player;
    let is_in_file = me.at + heading.offset() * steps == player;
    let wind_up = |tiles| Decision::WindUp(Windup { behaviour: index, tiles });

    match *behaviour {
        Behaviour::Reaches if steps == 2 && is_in_file => Some(Decision::Strike(player)),
        Behaviour::Snuffs if steps == 1 && scene.lantern == Lantern::Open => Some(Decision::Snuff),
        _ if mind.cooldown > 0 => None,
        Behaviour::Shoots(range)
            if (2..=range.into()).contains(&steps)
                && scene.sight.exposure.is_lit
                && has_shot(scene) =>
        {
            Some(Decision::Shoot)
        }
        Behaviour::Smashes(_) if steps == 1 && scene.rng.percent(PERCENT_TO_SMASH) => {
            smash_tiles(heading, scene).map(wind_up)
        }
        Behaviour::Charges(_)
            if is_in_file
                && (2..=CHARGE_RANGE).contains(&steps)
                && has_shot(scene)
                && !me.statuses.has(Status::Webbed) =>
        {
            let run = (1..=steps + OVERRUN).map(|step| me.at + heading.offset() * step);
            let tiles: Vec<_> = run.take_while(|&at| scene.map.tile(at).is_open()).collect();
            tiles.contains(&player).then(|| wind_up(tiles))
        }
        Behaviour::Hurls(spill) if (2..=SPELL_RANGE).contains(&steps) => {
            Some(wind_up(match spill {
                Spill::Fire(reach) => Hazards::flame_tiles(player, reach, scene.map),
                Spill::Gas(_) => vec![player],
            }))
        }
        Behaviour::Webs if (2..=WEB_RANGE).contains(&steps) && has_shot(scene) => {
            Some(Decision::Web)
        }
        Behaviour::Mends(amount) => {
            let patient = allies(me, scene)
                .filter(|ally| ally.health.missing() * 2 >= amount.into())
                .min_by_key(|ally| ally.health.current)?;
            Some(Decision::Cast(Effect::Heal(amount), patient.at))
        }
        Behaviour::Hastens => {
            let ally = allies(me, scene).find(|ally| !ally.statuses.has(Status::Hasted))?;
            Some(Decision::Cast(Effect::Afflict(Status::Hasted, HASTE_TURNS), ally.at))
        }
        Behaviour::Summons(ref minion) => {
            let minions =
                scene.fellows.iter().filter(|fellow| fellow.monster.master == Some(me.id)).count();
            (minions < MOST_MINIONS).then_some(Decision::Summon(minion))
        }
        Behaviour::RaisesAlarm => Some(Decision::RaiseAlarm),
        _ => None,
    }
}

fn allies<'a>(me: &'a Fellow, scene: &'a Scene) -> impl Iterator<Item = &'a Fellow> {
    scene.fellows.iter().filter(|fellow| {
        let is_near =
            steps_between(fellow.at, me.at) <= SPELL_RANGE && scene.sight.line.contains(fellow.at);
        fellow.id != me.id
            && fellow.is_hunting
            && is_near
            && !fellow.monster.kind.is(&Behaviour::Unkillable)
    })
}

/// An arc that leaves the player somewhere to step. Where there is none, the monster only jabs.
fn smash_tiles(heading: Direction, scene: &mut Scene) -> Option<Vec<Point>> {
    let player = scene.sight.from;
    let place = |(ahead, aside): (i32, i32)| {
        player + heading.offset() * ahead + heading.turned(1).offset() * aside
    };
    let is_way_out = |at| scene.map.tile(at).is_open() && !scene.crowd.contains(at);
    let can_be_dodged = |arc: &[Point; 3]| {
        neighbours(player).into_iter().any(|at| !arc.contains(&at) && is_way_out(at))
    };
    let arcs: Vec<_> = ARCS.iter().map(|arc| arc.map(place)).filter(can_be_dodged).collect();
    let arc = scene.rng.pick(&arcs)?;
    Some(arc.iter().copied().filter(|&at| scene.map.tile(at).has_room() || at == player).collect())
}

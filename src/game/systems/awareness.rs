//! Monsters know only what they can see or hear.

use std::cell::LazyCell;

use legion::world::SubWorld;
use legion::{Query, system};

use crate::content::{Instincts, LanternSense};
use crate::game::action::Noise;
use crate::game::components::{Faction, Health, Position};
use crate::game::event::{Actor, Deed, Event};
use crate::game::figure::{Figure, FigureParts, Roster};
use crate::game::light::Lantern;
use crate::game::mind::{Awareness, Mind};
use crate::game::queue::Actions;
use crate::game::sight::Sight;
use crate::game::witness::Events;
use crate::map::{DijkstraMap, Direction, Map, Point, steps_between};

/// A hunter that finds nobody where it last looked loses patience this many times as fast.
const COLD_TRAIL: u8 = 4;

#[system]
pub fn noticing(
    world: &mut SubWorld,
    figures: &mut Query<FigureParts>,
    minds: &mut Query<(&Actor, &Position, &Faction, &Instincts, &mut Mind, &mut Health)>,
    #[resource] map: &Map,
    #[resource] sight: &Sight,
    #[resource] events: &mut Events,
) {
    let (roster, mut deeds) = (Roster::of(world, figures), Vec::new());
    minds.for_each_mut(world, |(&who, &Position(at), &faction, instincts, mind, health)| {
        let sensed =
            roster.foes_of(faction).filter(|foe| senses(at, instincts, mind, foe, sight, map));
        let nearest = sensed.min_by_key(|foe| (steps_between(at, foe.at), foe.id));
        if let Some(foe) = nearest {
            if !mind.awareness.is_hunting() && foe.lantern.is_some() {
                deeds.push((who, at, Deed::Notices));
            }
            mind.alert(foe.at);
            mind.target = Some(foe.id);
        } else if let Awareness::Hunting { last_seen, patience } = &mut mind.awareness {
            let is_cold = *last_seen == at || instincts.lantern_sense == LanternSense::DrawnToLight;
            *patience = patience.saturating_sub(if is_cold { COLD_TRAIL } else { 1 });
            // An ally has its master to get back to.
            if *patience == 0 || faction == Faction::Hero {
                let from = *last_seen;
                deeds.extend(
                    give_up(mind, health, faction, Direction::towards(from, at))
                        .map(|deed| (who, at, deed)),
                );
                mind.is_cut_off = false;
            }
        }
    });
    deeds.sort_by_key(|(who, ..)| who.id());
    deeds.into_iter().for_each(|(who, at, deed)| events.push(Event::Did { who, at, deed }));
}

fn senses(
    at: Point,
    instincts: &Instincts,
    mind: &Mind,
    foe: &Figure,
    sight: &Sight,
    map: &Map,
) -> bool {
    let is_within = |steps| steps_between(at, foe.at) <= steps && sight.joins(at, foe.at, map);
    match (instincts.lantern_sense, foe.lantern, mind.awareness) {
        (.., Awareness::Wary) if mind.is_cut_off => false,
        (LanternSense::Unerring, Some(_), Awareness::Hunting { .. }) => true,
        (LanternSense::Unerring, Some(_), _) => is_within(i32::MAX),
        (LanternSense::DrawnToLight, Some(lantern), _) => {
            lantern == Lantern::Open && is_within(i32::MAX)
        }
        (.., Awareness::Asleep) => !instincts.is_dormant && is_within(foe.visibility().waking()),
        (.., Awareness::Unaware | Awareness::Wary) => is_within(foe.visibility().notice),
        (.., Awareness::Hunting { .. }) => is_within(foe.tracking_range()),
    }
}

/// Ends a hunt, and gives the deed to tell of, if there is one.
pub(super) fn give_up(
    mind: &mut Mind,
    health: &mut Health,
    faction: Faction,
    away: Direction,
) -> Option<Deed> {
    (mind.awareness, mind.target, mind.idle_turns) = (Awareness::Wary, None, 0);
    (faction != Faction::Hero).then(|| {
        // It licks its wounds, so that hitting and hiding gains nothing.
        *health = Health::full(health.max);
        mind.heading = Some(away);
        Deed::GivesUp
    })
}

/// Noise goes the way that feet would, and draws whoever hears it to the spot.
#[system]
pub fn hearing(
    world: &mut SubWorld,
    listeners: &mut Query<(&Position, &Instincts, &mut Mind)>,
    #[resource] map: &Map,
    #[resource] actions: &mut Actions,
) {
    while let Some((_, Noise { at: source, steps })) = actions.take() {
        let earshot = LazyCell::new(|| DijkstraMap::within(map.walkable(), source, steps));
        listeners.for_each_mut(world, |(&Position(at), instincts, mind)| {
            let is_deaf = mind.awareness == Awareness::Asleep && instincts.is_dormant;
            let hears = match steps_between(at, source) as u32 {
                direct if is_deaf || direct > steps => false,
                0 | 1 => true,
                _ => earshot.steps_to(at).is_some(),
            };
            if hears {
                mind.alert(source);
            }
        });
    }
}

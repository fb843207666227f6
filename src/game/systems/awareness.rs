//! Monsters know only what they can see or hear.

use legion::world::SubWorld;
use legion::{IntoQuery, system};

use super::get;
use crate::content::Behaviour;
use crate::game::ai::keeps_track;
use crate::game::bodies::Player;
use crate::game::components::{Awareness, Health, Id, Mind, Monster, Position, Statuses};
use crate::game::event::{Deed, Event};
use crate::game::intents::{Events, Intents, Noise};
use crate::game::light::Lantern;
use crate::game::progress::Progress;
use crate::game::sight::Sight;
use crate::map::{DijkstraMap, Direction, Map, steps_between};

/// A hunter that finds nobody where it last looked loses patience this many times as fast.
const COLD_TRAIL: u8 = 4;

#[system]
#[read_component(Id)]
#[read_component(Position)]
#[read_component(Monster)]
#[read_component(Statuses)]
#[write_component(Mind)]
#[write_component(Health)]
pub fn noticing(
    world: &mut SubWorld,
    #[resource] player: &Player,
    #[resource] sight: &Sight,
    #[resource] progress: &Progress,
    #[resource] events: &mut Events,
) {
    let player_statuses = *get::<Statuses>(world, player.0);
    let mut deeds = Vec::new();
    for (&id, &Position(at), &Monster { kind, .. }, mind, health) in
        <(&Id, &Position, &Monster, &mut Mind, &mut Health)>::query().iter_mut(world)
    {
        let steps = sight.steps_in_line(at);
        if steps.is_none() && !mind.awareness.is_hunting() {
            continue;
        }
        let is_within = |range| steps.is_some_and(|steps| steps <= range);
        let senses_player = match mind.awareness {
            _ if kind.is(&Behaviour::Relentless) => true,
            _ if kind.is(&Behaviour::Snuffs) => {
                steps.is_some() && progress.lantern == Lantern::Open
            }
            Awareness::Asleep => {
                !kind.is(&Behaviour::Dormant) && is_within(sight.exposure.waking())
            }
            Awareness::Unaware | Awareness::Wary => is_within(sight.exposure.notice),
            Awareness::Hunting { .. } => keeps_track(at, sight, &player_statuses),
        };
        if senses_player {
            if !mind.awareness.is_hunting() {
                deeds.push((id, Event::Did { kind, at, deed: Deed::Notices }));
            }
            mind.alert(sight.from);
        } else if let Awareness::Hunting { last_seen, patience } = &mut mind.awareness {
            let has_lost_interest =
                steps_between(*last_seen, at) == 0 || kind.is(&Behaviour::Snuffs);
            *patience = patience.saturating_sub(if has_lost_interest { COLD_TRAIL } else { 1 });
            if *patience == 0 {
                // It licks its wounds, so that hitting and hiding gains nothing.
                mind.awareness = Awareness::Wary;
                mind.heading = Some(Direction::towards(sight.from, at));
                *health = Health::full(health.max);
                deeds.push((id, Event::Did { kind, at, deed: Deed::GivesUp }));
            }
        }
    }
    deeds.sort_by_key(|&(id, _)| id);
    for (_, event) in deeds {
        events.push(event);
    }
}

/// Noise goes the way that feet would, and draws whoever hears it to the spot.
#[system]
#[read_component(Position)]
#[read_component(Monster)]
#[write_component(Mind)]
pub fn hearing(world: &mut SubWorld, #[resource] map: &Map, #[resource] intents: &mut Intents) {
    intents.noises.dedup_by_key(|noise| (noise.at, noise.steps));
    for Noise { at: source, steps } in intents.noises.drain(..) {
        let earshot = DijkstraMap::within(map.walkable(), source, steps);
        for (&Position(at), monster, mind) in
            <(&Position, &Monster, &mut Mind)>::query().iter_mut(world)
        {
            let is_deaf =
                mind.awareness == Awareness::Asleep && monster.kind.is(&Behaviour::Dormant);
            if earshot.steps_to(at).is_some() && !is_deaf {
                mind.alert(source);
            }
        }
    }
}

//! What the dead leave behind.

use legion::systems::CommandBuffer;
use legion::world::SubWorld;
use legion::{Entity, IntoQuery, system};

use super::{find, get, get_mut};
use crate::content::Trigger;
use crate::game::action::{Birth, Death, Happening, Source};
use crate::game::bodies::Bodies;
use crate::game::components::{Faction, Health, Id, Loot, Master, Player, Position};
use crate::game::event::{Actor, Cause, Event};
use crate::game::progress::{Killer, Outcome, Progress};
use crate::game::queue::Actions;
use crate::game::witness::Events;
use crate::map::Map;
use crate::map_builder::Placement;

#[system]
#[read_component(Id)]
#[read_component(Actor)]
#[read_component(Position)]
#[read_component(Faction)]
#[read_component(Player)]
#[read_component(Master)]
#[read_component(Loot)]
#[write_component(Health)]
pub fn death(
    world: &mut SubWorld,
    commands: &mut CommandBuffer,
    #[resource] map: &mut Map,
    #[resource] bodies: &mut Bodies,
    #[resource] progress: &mut Progress,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    let (source, body, cause, blow) = match actions.take() {
        Some((source, Death::Fall { body, cause, blow })) => (source, body, cause, blow),
        Some((_, Death::Vanish(body))) => return commands.remove(body),
        None => return,
    };
    let standing = find(world, body).filter(|&&Position(at)| bodies.at(at) == Some(body));
    let Some(&Position(at)) = standing else { return };
    get_mut::<Health>(world, body).current = 0;
    events.push(Event::Died { victim: *get(world, body), by: source.actor(), cause, at });
    if find::<Player>(world, body).is_some() {
        let killer = source.actor().and_then(Actor::kind);
        return progress.outcome =
            Outcome::Dead(killer.map_or(Killer::Hazard(cause), Killer::Monster));
    }
    bodies.leave(at, map);
    // What foes do to each other is none of the player's doing, but fire and falls may be.
    let is_foe = |entity| find::<Faction>(world, entity).is_some_and(|&side| side != Faction::Hero);
    progress.kills += u32::from(is_foe(body) && !source.entity().is_some_and(is_foe));

    let killer = source.entity().filter(|&killer| killer != body);
    if let Some(&Loot(stack)) = find(world, body) {
        actions.push(Source::nobody(at), Birth::Item { stack, at, placement: Placement::Loose });
    }
    if cause != Cause::Chasm {
        actions
            .push(source, Happening { trigger: Trigger::Dies, bearer: body, other: killer, blow });
    }
    if let Some(bearer) = killer {
        actions
            .push(source, Happening { trigger: Trigger::Kills, bearer, other: Some(body), blow });
    }
    for body in minions_of(world, *get(world, body)) {
        actions.push(Source::nobody(at), Death::Fall { body, cause: Cause::Impact, blow: None });
    }
    actions.push(source, Death::Vanish(body));
}

fn minions_of(world: &SubWorld, master: Id) -> Vec<Entity> {
    let mut query = <(&Id, Entity, &Master)>::query();
    let mut minions: Vec<_> = query.iter(world).filter(|(.., own)| own.0 == master).collect();
    minions.sort_unstable_by_key(|&(&id, ..)| id);
    minions.into_iter().map(|(_, &entity, _)| entity).collect()
}

//! Monsters and items that appear during play.

use legion::Entity;
use legion::system;
use legion::systems::CommandBuffer;
use legion::world::{Allocate, SubWorld};

use super::{find, get};
use crate::content::MonsterKind;
use crate::game::action::{Birth, Source};
use crate::game::bodies::Bodies;
use crate::game::bundle::{Body, Bundle};
use crate::game::components::Faction;
use crate::game::event::{Actor, Event};
use crate::game::memory::{Memory, RememberedItem};
use crate::game::mind::{Awareness, Mind};
use crate::game::potions::Potions;
use crate::game::progress::Progress;
use crate::game::queue::Actions;
use crate::game::witness::Events;
use crate::map::{Direction, Map, PathFinder, Point, TileType};
use crate::map_builder::MapBuilder;

/// The most that one summoner has at a time.
pub const MOST_MINIONS: usize = 3;
const SEARCH_STEPS: u32 = 6;

/// It takes one action at a time, because legion adds an entity only once the system has ended.
#[system]
#[read_component(Faction)]
#[read_component(Mind)]
pub fn births(
    world: &SubWorld,
    commands: &mut CommandBuffer,
    #[resource] builder: &MapBuilder,
    #[resource] potions: &Potions,
    #[resource] map: &mut Map,
    #[resource] bodies: &mut Bodies,
    #[resource] paths: &mut PathFinder,
    #[resource] memory: &mut Memory,
    #[resource] progress: &mut Progress,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    let hero = &builder.mode.hero;
    let mut spawn = |bundle: Bundle| -> Entity {
        let entity = Allocate::new().next().expect("names never run out");
        commands.exec_mut(move |world, _| bundle.clone().spawn(world, entity, hero));
        entity
    };
    match actions.take() {
        Some((source, Birth::Monster { kind, near, health, master })) => {
            let (faction, mind) = upbringing(world, source, kind);
            let is_foe =
                |at| bodies.at(at).is_some_and(|body| *get::<Faction>(world, body) != faction);
            let Some(at) = birthplace(kind, near, &mind, is_foe, map, bodies, paths) else {
                return;
            };
            let born = Bundle::monster(progress.next_id(), at, kind, mind);
            let body = Some(Body::unhurt(health, faction));
            bodies.enter(spawn(Bundle { body, master, ..born }), at, map);
        }
        Some((_, Birth::Item { stack, at, .. })) if map.tile(at) == TileType::Chasm => {
            events.push(Event::Lost { item: potions.show(stack), at });
        }
        Some((source, Birth::Item { stack, at, placement })) => {
            let is_open = |at| map.tile(at).is_open();
            let mut beside = || paths.find(at, Direction::North, SEARCH_STEPS, |_| true, is_open);
            let at = if is_open(at) { at } else { beside().map_or(at, |route| route.end) };
            let id = progress.next_id();
            spawn(Bundle::item(id, at, stack, placement));
            // Whoever throws a thing into the dark knows where it went.
            if source.actor() == Some(Actor::Player) && memory.knows(at) {
                memory.items.push(RememberedItem { id, at, stack, placement });
            }
        }
        None => {}
    }
}

/// Its side and its first thought. It loses a turn, as one that has just woken does.
fn upbringing(world: &SubWorld, source: Source, kind: &'static MonsterKind) -> (Faction, Mind) {
    let parent = source.entity();
    let faction =
        parent.and_then(|parent| find(world, parent).copied()).unwrap_or(Faction::of(kind));
    let (awareness, target) = match parent.map(|parent| find::<Mind>(world, parent)) {
        None => (Awareness::hunting(source.at), None),
        Some(Some(mind)) if mind.awareness.is_hunting() => (mind.awareness, mind.target),
        Some(_) => (Awareness::Wary, None),
    };
    (faction, Mind { energy: -Mind::TURN, target, ..Mind::new(awareness, None) })
}

/// It never appears on the far side of a foe, so a corridor stays a defence.
fn birthplace(
    kind: &MonsterKind,
    near: Point,
    mind: &Mind,
    is_foe: impl Fn(Point) -> bool,
    map: &Map,
    bodies: &Bodies,
    paths: &mut PathFinder,
) -> Option<Point> {
    let locomotion = kind.makeup().locomotion;
    let is_home =
        |at| map.size().interior().point_in_rect(at) && locomotion.is_at_home_on(map.tile(at));
    let is_vacant = |at| is_home(at) && bodies.is_free(at);
    if is_vacant(near) {
        return Some(near);
    }
    let heading = match mind.awareness {
        Awareness::Hunting { last_seen, .. } => Direction::towards(near, last_seen),
        _ => Direction::East,
    };
    let is_passable = |at| is_home(at) && !is_foe(at);
    paths.find(near, heading, SEARCH_STEPS, is_passable, is_vacant).map(|route| route.end)
}

//! Taking the Amulet, and getting away with it.

use legion::system;
use legion::world::SubWorld;

use super::position;
use crate::content::Escape;
use crate::game::bodies::Player;
use crate::game::components::Position;
use crate::game::event::Event;
use crate::game::intents::{Birth, Events, Intents};
use crate::game::progress::{Floor, Outcome, Progress, Quest};
use crate::map::{DijkstraMap, Map, Point, RectExt, TileType, neighbours};
use crate::map_builder::MapBuilder;

#[system]
#[read_component(Position)]
pub fn amulet(
    world: &SubWorld,
    #[resource] player: &Player,
    #[resource] builder: &MapBuilder,
    #[resource] floor: &Floor,
    #[resource] map: &mut Map,
    #[resource] progress: &mut Progress,
    #[resource] intents: &mut Intents,
    #[resource] events: &mut Events,
) {
    let objective = floor.objective(progress.quest);
    if progress.depth < floor.last_depth
        || progress.outcome != Outcome::Playing
        || position(world, player.0) != objective
    {
        return;
    }
    let Some(Escape { hunters }) =
        builder.mode.escape.as_ref().filter(|_| progress.quest == Quest::Seeking)
    else {
        progress.outcome = Outcome::Won;
        return events.push(Event::Won);
    };

    progress.quest = Quest::Escaping;
    progress.clock = progress.clock.map(|turns| turns.min(1));
    events.push(Event::AmuletTaken);
    for at in map.size().interior().points() {
        match map.tile(at) {
            TileType::Brazier => map.set(at, TileType::ColdBrazier),
            TileType::Fungus => map.set(at, TileType::Ash),
            _ => {}
        }
    }
    map.set(floor.start, TileType::Portal);

    let way = way_back(map, floor);
    for (place, hunter) in (1..).zip(hunters) {
        intents.births.push(Birth::new(
            &builder.content.monsters[hunter],
            way[way.len() * place / (hunters.len() + 1)],
        ));
    }
}

/// The tiles of a shortest way from the goal to the start.
fn way_back(map: &Map, floor: &Floor) -> Vec<Point> {
    let distances = DijkstraMap::new(map.walkable(), floor.start);
    let nearer = |&at: &Point| {
        let steps = distances.steps_to(at)?.checked_sub(1)?;
        neighbours(at).into_iter().find(|&next| distances.steps_to(next) == Some(steps))
    };
    std::iter::successors(Some(floor.goal), nearer).collect()
}

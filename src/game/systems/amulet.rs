//! Leaving a level, taking the Amulet, and getting away with it.

use legion::system;

use crate::content::Escape;
use crate::game::action::{Birth, Goal, Source};
use crate::game::event::Event;
use crate::game::progress::{Floor, Outcome, Progress, Quest};
use crate::game::queue::Actions;
use crate::game::witness::Events;
use crate::map::{DijkstraMap, Map, Point, RectExt, TileType, neighbours};
use crate::map_builder::MapBuilder;

#[system]
pub fn amulet(
    #[resource] builder: &MapBuilder,
    #[resource] floor: &Floor,
    #[resource] map: &mut Map,
    #[resource] progress: &mut Progress,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    match actions.take() {
        Some((_, Goal::Leave(exit))) => return progress.exit = Some(exit),
        Some((_, Goal::Reach(at)))
            if progress.depth >= floor.last_depth && at == floor.objective(progress.quest) => {}
        _ => return,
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
        let near = way[way.len() * place / (hunters.len() + 1)];
        actions.push(
            Source::nobody(floor.goal),
            Birth::of(&builder.content.monsters[hunter], near, None),
        );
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

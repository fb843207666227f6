//! Questions about where things stand.

use crate::game::{SeenMonster, View, flight};
use crate::map::{Direction, Point, TileType, neighbours, steps_between};

pub fn steps_to(view: &View, foe: &SeenMonster) -> i32 {
    steps_between(view.at, foe.at)
}

pub fn is_beside(view: &View, foe: &SeenMonster) -> bool {
    steps_to(view, foe) == 1
}

pub fn has_clear_shot(view: &View, foe: &SeenMonster) -> bool {
    view.in_range.contains(foe.at)
        && flight(view.at, foe.at, |at| view.monster_at(at).is_some()) == foe.at
}

pub fn is_water(view: &View, at: Point) -> bool {
    view.tile(at) == Some(TileType::Water)
}

pub fn is_tinder(view: &View, at: Point) -> bool {
    view.tile(at).is_some_and(TileType::is_flammable)
}

/// Whether fire or gas is on a tile, or fire is about to spread to it.
pub fn is_hazardous(view: &View, at: Point) -> bool {
    view.hazards.is_harmful(at)
        || (is_tinder(view, at)
            && neighbours(at).into_iter().any(|near| view.hazards.fire.contains(near)))
}

/// Whether a tile can be stepped on without harm.
pub fn is_footing(view: &View, at: Point) -> bool {
    view.tile(at).is_some_and(|tile| tile.is_open() && !tile.is_trap())
        && view.monster_at(at).is_none()
        && !view.hazards.is_harmful(at)
        && !view.marked.contains(&at)
}

/// A corridor or a doorway, where foes must come one at a time.
pub fn is_narrow(view: &View, at: Point) -> bool {
    let is_wall = |way: Direction| view.tile(at + way.offset()) == Some(TileType::Wall);
    let is_passage = (is_wall(Direction::North) && is_wall(Direction::South))
        || (is_wall(Direction::East) && is_wall(Direction::West));
    is_passage && neighbours(at).into_iter().all(|near| view.tile(near) != Some(TileType::Chasm))
}

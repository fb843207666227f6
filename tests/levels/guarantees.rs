//! The guarantees, checked with a search that shares no code with the game's.

use std::collections::{HashMap, HashSet, VecDeque};

use anyhow::{Context, Result, ensure};
use gloamkeep::content::{Mode, PrefabKind};
use gloamkeep::map::{Point, TileType};
use gloamkeep::map_builder::{Level, Placement};

pub fn steps_from_start(level: &Level) -> HashMap<Point, u32> {
    let mut steps = HashMap::from([(level.start, 0)]);
    let mut frontier = VecDeque::from([(level.start, 0)]);
    while let Some((Point { x, y }, so_far)) = frontier.pop_front() {
        for next in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].map(Point::from) {
            if level.map.tile(next).is_walkable() && !steps.contains_key(&next) {
                steps.insert(next, so_far + 1);
                frontier.push_back((next, so_far + 1));
            }
        }
    }
    steps
}

pub fn check(level: &Level, mode: &Mode) -> Result<()> {
    check_layout(level)?;
    check_ways_down(level, mode)?;
    check_supplies(level, mode)
}

fn check_ways_down(level: &Level, mode: &Mode) -> Result<()> {
    let tiles_of =
        |kind| level.map.tiles().iter().filter(move |&(_, &tile)| tile == kind).map(|(at, _)| at);
    let stairs: Vec<_> = tiles_of(TileType::Stairs).collect();
    if level.depth == mode.last_depth() {
        ensure!(stairs.is_empty(), "the last level has stairs");
        ensure!(tiles_of(TileType::Chasm).count() == 0, "the last level has a chasm");
    } else {
        ensure!(stairs == [level.goal], "the stairs are at {stairs:?}");
    }
    Ok(())
}

fn check_supplies(level: &Level, mode: &Mode) -> Result<()> {
    for supply in &mode.supplies {
        let owed = supply.depths.iter().filter(|&&depth| depth == level.depth).count();
        let loose = level.items.iter().filter(|item| item.placement == Placement::Loose);
        let placed = loose.filter(|item| item.kind.id == supply.kind).count();
        ensure!(placed >= owed, "there are {placed} of {}, not {owed}", supply.kind);
    }
    Ok(())
}

fn check_layout(level: &Level) -> Result<()> {
    let (width, height) = (level.map.size().width, level.map.size().height);
    let steps = steps_from_start(level);
    ensure!(level.map.tile(level.start).is_walkable(), "the start is not walkable");

    let to_goal = *steps.get(&level.goal).context("the goal cannot be reached")?;
    ensure!(to_goal == level.steps_to_goal, "the goal's distance is misreported");
    ensure!(
        f64::from(to_goal) >= (f64::from(width + height) / 4.0).min(60.0),
        "the goal is {to_goal} steps away"
    );

    let fortresses =
        level.prefabs.iter().filter(|placed| placed.prefab.kind == PrefabKind::Fortress).count();
    ensure!(
        fortresses == 1 || (fortresses == 0 && (width < 60 || height < 38)),
        "there are {fortresses} fortresses"
    );

    for at in (0..height).flat_map(|y| (0..width).map(move |x| Point { x, y })) {
        let on_border = at.x == 0 || at.y == 0 || at.x == width - 1 || at.y == height - 1;
        ensure!(!on_border || level.map.tile(at).symbol() == '#', "the border is open at {at:?}");
        if level.map.tile(at).is_walkable() {
            let to_here = *steps.get(&at).with_context(|| format!("{at:?} cannot be reached"))?;
            match level.prefabs.iter().any(|placed| placed.area.point_in_rect(at)) {
                true => ensure!(to_here > 20, "a prefab is {to_here} steps from the start"),
                false => ensure!(to_here <= to_goal, "{at:?} is farther than the goal"),
            }
        }
    }

    let mut occupied = HashSet::from([level.goal]);
    for monster in &level.monsters {
        let gap = monster.at - level.start;
        ensure!(steps.contains_key(&monster.at), "a monster stands in rock at {:?}", monster.at);
        ensure!(occupied.insert(monster.at), "a monster shares {:?}", monster.at);
        ensure!(f64::from(gap.x).hypot(f64::from(gap.y)) > 10.0, "a monster is near the start");
    }
    ensure!(
        level.items.iter().all(|item| steps.contains_key(&item.at)),
        "an item cannot be reached"
    );
    Ok(())
}

//! What every level guarantees, whatever its seed, architect and size.

mod descent;
mod golden;
mod guarantees;
mod modded;

use gloamkeep::content::{ArchitectKind, Content};
use gloamkeep::files::ResourceFolder;
use gloamkeep::map::{DijkstraMap, Map, Point, Rect, Size, TileType};
use gloamkeep::map_builder::{Layout, MapArchitect, MapBuilder, Steps};
use gloamkeep::rng::{Rng, Seed};
use rayon::prelude::{IntoParallelIterator, ParallelIterator};
use strum::IntoEnumIterator;

const MODES: [&str; 2] = ["classic", "descent"];

fn builder(mode: &str) -> MapBuilder {
    let content = Content::load(&ResourceFolder::default()).unwrap();
    MapBuilder::new(content, content.modes.find(&mode.into()).unwrap())
}

/// Set `GLOAMKEEP_LEVELS` for a longer run.
fn levels_per_architect() -> u64 {
    std::env::var("GLOAMKEEP_LEVELS").map_or(400, |count| count.parse().unwrap())
}

/// Goes round the mode's depths.
fn depth_for(builder: MapBuilder, index: u64) -> u32 {
    1 + index as u32 % builder.mode.last_depth()
}

fn check_every_architect(builder: MapBuilder, count: u64) {
    for architect in ArchitectKind::iter() {
        (0..count).into_par_iter().for_each(|index| {
            let seed = Seed::parse("guarantees").batch_member(index);
            let depth = depth_for(builder, index);
            let level = builder.with_architect(Some(architect)).build(&seed, depth);
            if let Err(broken) = guarantees::check(&level, builder.mode) {
                panic!("{architect} at {}, depth {depth}, seed {seed}: {broken}", builder.size());
            }
        });
    }
}

#[test]
fn classic_levels_keep_every_guarantee() {
    check_every_architect(builder("classic"), levels_per_architect());
}

#[test]
fn descent_levels_keep_every_guarantee() {
    check_every_architect(builder("descent"), levels_per_architect());
}

#[test]
fn so_do_levels_of_the_extreme_sizes() {
    for (width, height, count) in [
        (24, 20, 200),
        (37, 23, 100),
        (48, 40, 100),
        (60, 38, 200),
        (64, 64, 50),
        (1024, 20, 10),
        (24, 1024, 10),
        (1024, 1024, 1),
    ] {
        for mode in MODES {
            check_every_architect(
                builder(mode).with_size(Size::new(width, height)).unwrap(),
                count,
            );
        }
    }
}

/// Digs one cell, or nothing at all, and proposes a start off the map.
struct Idler;

impl MapArchitect for Idler {
    fn carve(&self, size: Size, rng: &mut Rng, _: &mut Steps) -> Layout {
        let mut map = Map::solid(size);
        let (x, y) = (rng.range(-9..=size.width + 9), rng.range(-9..=size.height + 9));
        map.fill(Rect::with_size(x, y, 2, 2), TileType::Floor);
        Layout { map, start: Point::new(-5, 9_999), rooms: Vec::new() }
    }
}

#[test]
fn a_hopeless_layout_is_repaired() {
    let sizes = [Size::new(24, 20), Size::new(60, 38), Size::new(80, 50)];
    for (mode, size) in MODES.into_iter().flat_map(|mode| sizes.map(|size| (mode, size))) {
        let builder = builder(mode).with_size(size).unwrap();
        for (index, like) in (0..200).zip(ArchitectKind::iter().cycle()) {
            let seed = Seed::parse("idler").batch_member(index);
            let level = builder.build_with(&Idler, like, &seed, depth_for(builder, index));
            if let Err(broken) = guarantees::check(&level, builder.mode) {
                panic!("{mode} like {like} at {size}, seed {seed}: {broken}");
            }
        }
    }
}

#[test]
fn the_goal_favours_no_corner() {
    let builder = builder("classic").with_architect(Some(ArchitectKind::Empty));
    let mut corners = [0; 4];
    for index in 0..1_000 {
        let goal = builder.build(&Seed::parse("corners").batch_member(index), 1).goal;
        corners[usize::from(goal.x > 40) + 2 * usize::from(goal.y > 25)] += 1;
    }
    assert!(corners.iter().all(|count| (200..=300).contains(count)), "{corners:?}");
}

#[test]
fn the_random_pick_uses_every_architect_about_equally() {
    let builder = builder("classic");
    let mut picks = [0; 5];
    (0..1_000).for_each(|index| {
        picks[builder.build(&Seed::parse("picks").batch_member(index), 1).architect as usize] += 1
    });
    assert!(picks.iter().all(|count| (160..=240).contains(count)), "{picks:?}");
}

#[test]
fn the_dijkstra_map_agrees_with_a_plain_search() {
    for architect in ArchitectKind::iter() {
        let level =
            builder("classic").with_architect(Some(architect)).build(&Seed::parse("steps"), 1);
        let expected = guarantees::steps_from_start(&level);
        let distances = DijkstraMap::new(level.map.walkable(), level.start);
        assert_eq!(distances.tiles().len(), expected.len());
        assert!(expected.iter().all(|(&at, &steps)| distances.steps_to(at) == Some(steps)));
    }
}

//! What the levels of a descent add to the guarantees.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use gloamkeep::content::{Name, PrefabKind};
use gloamkeep::map::TileType;
use gloamkeep::map_builder::{Level, Placement};
use gloamkeep::rng::Seed;
use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::builder;

/// The levels of many runs, each from the top down.
static RUNS: LazyLock<Vec<Vec<Level>>> = LazyLock::new(|| {
    let builder = builder("descent");
    let run = |index| {
        let seed = Seed::parse("runs").batch_member(index);
        (1..=builder.mode.last_depth()).map(|depth| builder.build(&seed, depth)).collect()
    };
    (0..150).into_par_iter().map(run).collect()
});

#[test]
fn no_architect_builds_twice_in_a_row() {
    for pair in RUNS.iter().flat_map(|run| run.windows(2)) {
        assert_ne!(pair[0].architect, pair[1].architect);
    }
}

#[test]
fn every_architect_builds_at_every_depth() {
    let pairs: HashSet<_> =
        RUNS.iter().flatten().map(|level| (level.depth, level.architect)).collect();
    assert_eq!(pairs.len(), 5 * RUNS[0].len());
}

#[test]
fn three_gifts_stand_by_the_first_start_and_no_other() {
    for level in RUNS.iter().flatten() {
        let gifts: Vec<_> =
            level.items.iter().filter(|item| item.placement == Placement::Choice(0)).collect();
        assert_eq!(gifts.len(), if level.depth == 1 { 3 } else { 0 });
        for gift in gifts {
            let gap = gift.at - level.start;
            assert_eq!((gap.x.abs(), gap.y.abs()), (1, 1));
            assert_eq!(level.map.tile(gift.at), TileType::Pedestal);
        }
    }
}

#[test]
fn many_prefabs_turn_up_in_several_orientations() {
    for (kind, least) in [(PrefabKind::Fortress, 8), (PrefabKind::Vault, 16)] {
        let mut plans: BTreeMap<&Name, HashSet<String>> = BTreeMap::new();
        let placed = RUNS.iter().flatten().flat_map(|level| &level.prefabs);
        for placed in placed.filter(|placed| placed.prefab.kind == kind) {
            plans.entry(&placed.prefab.id).or_default().insert(format!("{:?}", placed.plan));
        }
        assert!(plans.len() >= least, "only {} of {kind:?}", plans.len());
        // A symmetrical plan looks the same however it is turned.
        let turned = plans.values().filter(|orientations| orientations.len() >= 4).count();
        assert!(turned * 2 >= plans.len(), "only {turned} of {kind:?} are turned");
    }
}

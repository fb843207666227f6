//! `cargo bench`: the game's speed beside its peers', as ratios within one run on one core.

use std::hint::black_box;
use std::time::Instant;

use gloamkeep::content::{ArchitectKind, Content};
use gloamkeep::files::ResourceFolder;
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::rng::Seed;
use mapgen::filter as peer;
use rand::SeedableRng;
use strum::IntoEnumIterator;

/// The median time of `work`, in microseconds.
fn median<T>(runs: u64, mut work: impl FnMut(u64) -> T) -> f64 {
    let time = |run| {
        let start = Instant::now();
        black_box(work(run));
        start.elapsed()
    };
    let mut times: Vec<_> = (0..runs).map(time).collect();
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e6
}

/// `mapgen`'s nearest match, with its start, culling and exit.
fn mapgen_builder(architect: ArchitectKind) -> Option<mapgen::MapBuilder> {
    let mut builder = mapgen::MapBuilder::new(80, 50);
    match architect {
        ArchitectKind::Empty => return None,
        ArchitectKind::Rooms => {
            builder.with(peer::SimpleRooms::new()).with(peer::NearestCorridors::new())
        }
        ArchitectKind::Automata => {
            builder.with(peer::NoiseGenerator::uniform()).with(peer::CellularAutomata::new())
        }
        ArchitectKind::Drunkard => builder.with(peer::DrunkardsWalk::open_halls()),
        ArchitectKind::Bsp => {
            builder.with(peer::BspRooms::new()).with(peer::NearestCorridors::new())
        }
    }
    .with(peer::AreaStartingPosition::new(peer::XStart::CENTER, peer::YStart::CENTER))
    .with(peer::CullUnreachable::new())
    .with(peer::DistantExit::new());
    Some(builder)
}

fn main() -> anyhow::Result<()> {
    let content = Content::load(&ResourceFolder::default())?;
    let classic = MapBuilder::new(content, content.modes.find(&"classic".into())?);
    let seed = Seed::invent();
    println!("{:<10} {:>10} {:>10} {:>8}", "80x50", "ours, µs", "mapgen, µs", "ratio");
    for architect in ArchitectKind::iter() {
        let builder = classic.with_architect(Some(architect));
        let ours = median(2_000, |run| builder.build(&seed.batch_member(run), 1));
        print!("{architect:<10} {ours:>10.1}");
        if let Some(mut peer) = mapgen_builder(architect) {
            let theirs =
                median(500, |run| peer.build_with_rng(&mut rand::rngs::StdRng::seed_from_u64(run)));
            print!(" {theirs:>10.1} {:>7.1}x", theirs / ours);
        }
        println!();
    }
    Ok(())
}

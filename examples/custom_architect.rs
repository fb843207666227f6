//! Plugs a new architect into the level pipeline, and prints what comes out.
//!
//! `cargo run --no-default-features --example custom_architect -- SEED`

use gloamkeep::content::{ArchitectKind, Content};
use gloamkeep::map::{Map, Rect, RectExt, Size, TileType};
use gloamkeep::map_builder::{Layout, MapArchitect, MapBuilder, Steps, dig_corridor, random_point};
use gloamkeep::rng::{Rng, Seed};

/// Chambers strung along one winding passage.
struct Necklace {
    beads: u32,
}

impl MapArchitect for Necklace {
    fn carve(&self, size: Size, rng: &mut Rng, _: &mut Steps) -> Layout {
        let (mut map, mut rooms, start) = (Map::solid(size), Vec::new(), size.centre());
        let mut last = start;
        for _ in 0..self.beads {
            let centre = random_point(size.interior().grown(-4), rng);
            let chamber = Rect::around(centre, rng.range(2..=4));
            map.fill(chamber, TileType::Floor);
            dig_corridor(&mut map, last, centre, rng);
            rooms.push(chamber);
            last = centre;
        }
        Layout { map, start, rooms }
    }
}

fn main() -> anyhow::Result<()> {
    let seed = Seed::parse(&std::env::args().nth(1).unwrap_or("lantern".into()));
    let content = Content::built_in();
    let builder = MapBuilder::new(content, content.modes.find(&"descent".into())?);
    // The level is dressed and peopled as descent does for its own rooms, three floors down.
    let level = builder.build_with(&Necklace { beads: 12 }, ArchitectKind::Rooms, &seed, 3);

    println!("{}", level.map.symbols().join("\n"));
    println!("{} monsters, and {} steps to the stairs", level.monsters.len(), level.steps_to_goal);
    Ok(())
}

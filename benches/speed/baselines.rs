//! What the game is measured against.

use bracket_pathfinding::prelude::{BaseMap, DijkstraMap, SmallVec};
use gloamkeep::content::ArchitectKind;
use gloamkeep::map_builder::Level;
use mapgen::filter;

/// A level as bracket-lib sees one.
pub struct Cave {
    width: usize,
    is_open: Vec<bool>,
    start: usize,
}

impl Cave {
    pub fn of(level: &Level) -> Self {
        let width = level.map.size().width as usize;
        let is_open = level.map.rows().flatten().map(|tile| tile.is_walkable()).collect();
        Self { width, is_open, start: level.start.y as usize * width + level.start.x as usize }
    }

    /// "A Dijkstra": the unit that most targets are set in.
    pub fn dijkstra(&self) -> DijkstraMap {
        DijkstraMap::new(self.width, self.is_open.len() / self.width, &[self.start], self, 1024.0)
    }
}

impl BaseMap for Cave {
    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let mut exits = SmallVec::new();
        for next in [index - 1, index + 1, index - self.width, index + self.width] {
            if self.is_open[next] {
                exits.push((next, 1.0));
            }
        }
        exits
    }
}

/// `mapgen`'s nearest match at 80x50, with its start, culling and exit.
pub fn mapgen(architect: ArchitectKind) -> Option<mapgen::MapBuilder> {
    let mut builder = mapgen::MapBuilder::new(80, 50);
    match architect {
        ArchitectKind::Empty => return None,
        ArchitectKind::Rooms => {
            builder.with(filter::SimpleRooms::new()).with(filter::NearestCorridors::new())
        }
        ArchitectKind::Automata => {
            builder.with(filter::NoiseGenerator::uniform()).with(filter::CellularAutomata::new())
        }
        ArchitectKind::Drunkard => builder.with(filter::DrunkardsWalk::open_halls()),
        ArchitectKind::Bsp => {
            builder.with(filter::BspRooms::new()).with(filter::NearestCorridors::new())
        }
    }
    .with(filter::AreaStartingPosition::new(filter::XStart::CENTER, filter::YStart::CENTER))
    .with(filter::CullUnreachable::new())
    .with(filter::DistantExit::new());
    Some(builder)
}

//! The light that braziers, fire and fungus give.

use serde::{Deserialize, Serialize};

use super::hazards::Hazards;
use crate::map::{Grid, Map, Point, Size, TileType, cast_sight, distance_squared};

const BRAZIER_RADIUS: i32 = 3;
const FUNGUS_RADIUS: i32 = 2;
const PORTAL_RADIUS: i32 = 4;
const FLAME_RADIUS: i32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lantern {
    #[default]
    Open,
    Shuttered,
}

/// How brightly a tile is lit, the lantern apart. The rules ask only whether it is lit at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glow {
    pub warm: u8,
    pub cold: u8,
}

impl Glow {
    pub fn is_lit(self) -> bool {
        self != Self::default()
    }
}

pub struct Light {
    pub glow: Grid<Glow>,
    /// The map's revision when the glow was worked out, unless fire was part of it.
    valid_for: Option<u32>,
}

impl Light {
    pub fn new(size: Size) -> Self {
        Self { glow: Grid::new(size, Glow::default()), valid_for: None }
    }

    pub fn update(&mut self, map: &Map, hazards: &Hazards) {
        let revision = hazards.fire.is_empty().then(|| map.revision());
        if revision.is_some() && revision == self.valid_for {
            return;
        }
        self.valid_for = revision;
        self.glow.fill(map.size().bounds(), Glow::default());
        for (at, tile) in map.tiles().iter() {
            match tile {
                TileType::Brazier => self.shine(map, at, BRAZIER_RADIUS, |glow| &mut glow.warm),
                TileType::Fungus => self.shine(map, at, FUNGUS_RADIUS, |glow| &mut glow.cold),
                TileType::Portal => self.shine(map, at, PORTAL_RADIUS, |glow| &mut glow.cold),
                _ => {}
            }
        }
        for at in hazards.fire.points() {
            self.shine(map, at, FLAME_RADIUS, |glow| &mut glow.warm);
        }
    }

    fn shine(&mut self, map: &Map, source: Point, radius: i32, channel: fn(&mut Glow) -> &mut u8) {
        let reach = (radius + 1).pow(2);
        cast_sight(
            source,
            radius,
            |at| map.tile(at).blocks_sight(),
            |at| {
                let brightness = channel(&mut self.glow[at]);
                *brightness =
                    (*brightness).max((255 * (reach - distance_squared(source, at)) / reach) as u8);
            },
        );
    }
}

//! The light that braziers, fire and fungus give.

use serde::{Deserialize, Serialize};

use super::hazards::Hazards;
use crate::map::{Grid, Map, Point, Rect, RectExt, Size, TileType, cast_sight, distance_squared};

const BRAZIER_RADIUS: i32 = 3;
const FUNGUS_RADIUS: i32 = 2;
const PORTAL_RADIUS: i32 = 4;
const FLAME_RADIUS: i32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone)]
pub struct Light {
    pub glow: Grid<Glow>,
    /// The sources that count. An imagined game needs only those near the player.
    area: Rect,
    /// Tiles that are lit from no known source, which only an imagined game has.
    pub unexplained: Vec<(Point, Glow)>,
    /// The map's revision when the glow was worked out, unless fire was part of it.
    valid_for: Option<u32>,
}

impl Light {
    pub const LONGEST_REACH: i32 = PORTAL_RADIUS;

    pub fn new(size: Size) -> Self {
        Self::within(size, size.bounds())
    }

    pub fn within(size: Size, area: Rect) -> Self {
        let (glow, area) = (Grid::new(size, Glow::default()), area.clipped_to(size.bounds()));
        Self { glow, area, unexplained: Vec::new(), valid_for: None }
    }

    pub fn update(&mut self, map: &Map, hazards: &Hazards) {
        let revision = hazards.fire.is_empty().then(|| map.revision());
        if revision.is_some() && revision == self.valid_for {
            return;
        }
        self.valid_for = revision;
        self.glow.fill(map.size().bounds(), Glow::default());
        self.unexplained.iter().for_each(|&(at, glow)| self.glow[at] = glow);
        let Rect { x1, x2, y1, y2 } = self.area;
        for (y, row) in (y1..y2).zip(map.rows().skip(y1 as usize)) {
            for (x, tile) in (x1..).zip(&row[x1 as usize..x2 as usize]) {
                let at = Point { x, y };
                match tile {
                    TileType::Brazier => self.shine(map, at, BRAZIER_RADIUS, |glow| &mut glow.warm),
                    TileType::Fungus => self.shine(map, at, FUNGUS_RADIUS, |glow| &mut glow.cold),
                    TileType::Portal => self.shine(map, at, PORTAL_RADIUS, |glow| &mut glow.cold),
                    _ => {}
                }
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

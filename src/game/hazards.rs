//! Fire, gas and conjured crystal, and how they spread and fade.

use serde::{Deserialize, Serialize};

use crate::content::{Spill, Status};
use crate::map::{
    Map, Point, Rect, RectExt, Sparse, TileType, has_clear_line, neighbours, steps_between,
};

pub const BURN_DAMAGE: i32 = 3;
const FIRE_TURNS: u8 = 4;
const FRESH_DENSITY: u8 = 9;
/// What gas loses by moving a tile. It is more than it loses in a turn, so every cloud ends.
const THINNING: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cloud {
    pub status: Status,
    pub density: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Barrier {
    pub turns: u8,
    pub beneath: TileType,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hazards {
    /// The turns that each flame has left.
    pub fire: Sparse<u8>,
    pub gas: Sparse<Cloud>,
    pub barriers: Sparse<Barrier>,
}

impl Hazards {
    pub fn is_harmful(&self, at: Point) -> bool {
        self.fire.contains(at) || self.gas.contains(at)
    }

    pub(super) fn spill(&mut self, spill: Spill, at: Point, map: &mut Map) {
        match spill {
            Spill::Gas(status) => self.gas.insert(at, Cloud { status, density: FRESH_DENSITY }),
            Spill::Fire(steps) => {
                for tile in Self::flame_tiles(at, steps, map) {
                    self.ignite(tile, map);
                }
            }
        }
    }

    /// The tiles that a spill of fire covers. Walls shield what is behind them.
    fn flame_tiles(centre: Point, steps: u8, map: &Map) -> Vec<Point> {
        let is_reached = |&at: &Point| {
            steps_between(centre, at) <= steps.into()
                && has_clear_line(centre, at, |tile| map.tile(tile).blocks_sight())
        };
        let mut tiles: Vec<_> =
            Rect::around(centre, steps.into()).points().filter(is_reached).collect();
        tiles.sort_by_key(|&at| steps_between(centre, at));
        tiles
    }

    /// Fuel is used up as it catches, so every fire ends.
    pub(super) fn ignite(&mut self, at: Point, map: &mut Map) {
        let tile = map.tile(at);
        if tile.is_walkable() && tile != TileType::Water {
            if tile.is_flammable() {
                map.set(at, TileType::Ash);
            }
            if self.is_fumes(at) {
                self.gas.remove(at);
            }
            self.fire.insert(at, FIRE_TURNS);
        }
    }

    /// Poison gas burns.
    fn is_fumes(&self, at: Point) -> bool {
        self.gas.get(at).is_some_and(|cloud| cloud.status == Status::Poisoned)
    }

    /// `catches` says whether fuel beside a flame does so this turn.
    pub(super) fn advance(&mut self, map: &mut Map, mut catches: impl FnMut(Point) -> bool) {
        let beside_flames: Vec<Point> = self.fire.points().flat_map(neighbours).collect();
        self.fire.retain(|_, turns| count_down(turns));
        for at in beside_flames {
            if self.is_fumes(at) || (map.tile(at).is_flammable() && catches(at)) {
                self.ignite(at, map);
            }
        }

        let clouds: Vec<_> =
            self.gas.iter().filter(|(_, cloud)| cloud.density > 2 * THINNING).collect();
        self.gas.retain(|_, cloud| count_down(&mut cloud.density));
        for (source, cloud) in clouds {
            let thinned = Cloud { density: cloud.density - THINNING, ..cloud };
            for at in neighbours(source).into_iter().filter(|&at| !map.tile(at).blocks_sight()) {
                if self.gas.get(at).is_none_or(|there| there.density < thinned.density) {
                    self.gas.insert(at, thinned);
                }
            }
        }

        self.barriers.retain(|at, barrier| {
            let stands = count_down(&mut barrier.turns);
            // The portal may have opened in its place.
            if !stands && map.tile(at) == TileType::Crystal {
                map.set(at, barrier.beneath);
            }
            stands
        });
    }
}

/// Tells whether any turns are left.
fn count_down(turns: &mut u8) -> bool {
    *turns = turns.saturating_sub(1);
    *turns > 0
}

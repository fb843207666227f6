//! Putting monsters and items on a level.

use super::carving::random_point;
use super::level::{ItemSpawn, Level, MonsterSpawn};
use crate::content::{Cell, Chance, Content, Crowd, Mode, Name};
use crate::map::{DijkstraMap, Point, RectExt, TileMask, distance_squared};
use crate::rng::Rng;

/// Monsters start more than this many tiles from the player, in a straight line.
const SAFE_RADIUS: i32 = 10;
/// Random tiles to try for one spawn. Where room is this scarce, there are fewer spawns.
const TRIES: u32 = 40;

pub fn populate(
    level: &mut Level,
    distances: &DijkstraMap,
    content: &'static Content,
    mode: &Mode,
    rng: &mut Rng,
) {
    let mut taken = TileMask::new(level.map.size());
    taken.insert(level.start);
    taken.insert(level.goal);
    let mut spawner = Spawner { level, distances, content, mode, rng, taken };
    spawner.post_guards();
    spawner.add_crowd();
    spawner.scatter_loot();
}

struct Spawner<'a> {
    level: &'a mut Level,
    distances: &'a DijkstraMap,
    content: &'static Content,
    mode: &'a Mode,
    rng: &'a mut Rng,
    taken: TileMask,
}

impl<'a> Spawner<'a> {
    fn post_guards(&mut self) {
        for placed in self.level.prefabs.clone() {
            for (offset, _) in placed.prefab.plan.cells().filter(|&(_, cell)| cell == Cell::Guard) {
                self.add_monster(&self.mode.guards, |_| placed.area.top_left() + offset);
            }
            self.taken.fill(placed.area, true);
        }
    }

    fn add_crowd(&mut self) {
        let (table, distances) = (&self.mode.monsters, self.distances);
        match self.mode.style(self.level.architect).crowd {
            Crowd::Scattered(count) => {
                for _ in 0..self.scaled(count) {
                    self.add_monster(table, |rng| random_tile(distances, rng));
                }
            }
            Crowd::OnePerRoom => {
                for room in self.level.rooms.clone() {
                    if !room.point_in_rect(self.level.start) {
                        self.add_monster(table, |rng| random_point(room, rng));
                    }
                }
            }
        }
    }

    fn scatter_loot(&mut self) {
        let distances = self.distances;
        for _ in 0..self.scaled(self.mode.loot_count) {
            if let Some(kind) = self.roll(&self.mode.loot)
                && let Some(at) = self.claim(0, |rng| random_tile(distances, rng))
            {
                self.level.items.push(ItemSpawn { kind: &self.content.items[kind], at });
            }
        }
    }

    fn add_monster(&mut self, table: &'a [Chance], propose: impl Fn(&mut Rng) -> Point) {
        if let Some(kind) = self.roll(table)
            && let Some(at) = self.claim(SAFE_RADIUS, propose)
        {
            self.level.monsters.push(MonsterSpawn { kind: &self.content.monsters[kind], at });
        }
    }

    fn roll(&mut self, table: &'a [Chance]) -> Option<&'a Name> {
        self.rng.pick_weighted(table, |chance| chance.weight.into()).map(|chance| &chance.kind)
    }

    /// Takes the first proposed tile that is free and more than `radius` from the start.
    fn claim(&mut self, radius: i32, propose: impl Fn(&mut Rng) -> Point) -> Option<Point> {
        let at = (0..TRIES).map(|_| propose(self.rng)).find(|&at| {
            self.level.map.is_walkable(at)
                && !self.taken.contains(at)
                && distance_squared(at, self.level.start) > radius * radius
        })?;
        self.taken.insert(at);
        Some(at)
    }

    /// A count for the mode's own size, scaled to this level's area.
    fn scaled(&self, count: u8) -> i32 {
        let usual_area = self.mode.size.area();
        (i32::from(count) * self.level.map.size().area() + usual_area / 2) / usual_area
    }
}

fn random_tile(distances: &DijkstraMap, rng: &mut Rng) -> Point {
    distances.tile(rng.index(distances.tiles().len()))
}

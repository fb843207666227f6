//! Putting monsters and items on a level.

use super::carving::random_point;
use super::dressing::CLEARING;
use super::level::{ItemSpawn, Level, MonsterSpawn, PlacedPrefab, Placement, Posture};
use super::site::Site;
use crate::content::{Cell, Chance, Crowd, Group, Name, PrefabKind};
use crate::map::{DijkstraMap, Point, Rect, RectExt, TileMask, TileType, distance_squared};
use crate::rng::Rng;

/// Monsters start more than this many tiles from the player, in a straight line.
const SAFE_RADIUS: i32 = 10;
/// Random tiles to try for one spawn. Where room is this scarce, there are fewer spawns.
const TRIES: u32 = 40;
const GROUP_RADIUS: i32 = 2;
const FAVOUR: u32 = 4;
/// Treasure gains an enchantment every so many levels.
const DEPTHS_PER_ENCHANTMENT: u32 = 3;

pub fn populate(level: &mut Level, distances: &DijkstraMap, site: &Site, rng: &mut Rng) {
    let mut taken = TileMask::new(level.map.size());
    taken.insert(level.start);
    taken.insert(level.goal);
    let prefabs = level.prefabs.clone();
    let mut spawner = Spawner { level, distances, site, rng, taken };
    spawner.offer_gifts();
    for (number, placed) in (1..).zip(&prefabs) {
        spawner.stock(placed, number);
    }
    spawner.add_crowd();
    spawner.scatter_loot();
}

struct Spawner<'a> {
    level: &'a mut Level,
    distances: &'a DijkstraMap,
    site: &'a Site,
    rng: &'a mut Rng,
    taken: TileMask,
}

impl Spawner<'_> {
    /// The pedestals stand at corners of the start, so that no first step takes one by accident.
    fn offer_gifts(&mut self) {
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
            .map(|offset| self.level.start + Point::from(offset));
        for (choices, at) in
            self.site.mode.gifts.iter().zip(corners).filter(|_| self.site.depth == 1)
        {
            if let Some(gift) = self.rng.pick(choices) {
                self.level.map.set(at, TileType::Pedestal);
                self.add_item(gift, at, 0, Placement::Choice(0));
            }
        }
        self.taken.fill(Rect::around(self.level.start, CLEARING), true);
    }

    fn stock(&mut self, placed: &PlacedPrefab, number: u8) {
        let mode = self.site.mode;
        let first_item = self.level.items.len();
        for (at, cell) in placed.cells() {
            match cell {
                Cell::Terrain(_) => {}
                Cell::Guard => {
                    if let Some(guard) = self.roll(&mode.guards) {
                        let posture = if self.rng.percent(self.site.style.asleep.into()) {
                            Posture::Asleep
                        } else {
                            Posture::Watching
                        };
                        self.add_monster(guard, posture, |_| at);
                    }
                }
                Cell::Monster(letter) => {
                    self.add_monster(&placed.prefab.legend[&letter], Posture::Asleep, |_| at);
                }
                Cell::Loot => {
                    if let Some(kind) = self.roll(&mode.loot) {
                        self.add_item(kind, at, 0, Placement::Loose);
                    }
                }
                Cell::Treasure => self.add_treasure(at, Placement::Loose),
                Cell::Choice => self.add_treasure(at, Placement::Choice(number)),
                Cell::Bait => self.add_treasure(at, Placement::Bait),
            }
        }
        let heart = placed.area.center();
        let is_empty_fortress =
            placed.prefab.kind == PrefabKind::Fortress && self.level.items.len() == first_item;
        if is_empty_fortress && self.level.map.tile(heart).is_plain() {
            self.add_treasure(heart, Placement::Loose);
        }
        self.taken.fill(placed.area, true);
    }

    fn add_treasure(&mut self, at: Point, placement: Placement) {
        let table = &self.site.mode.treasure;
        // A choice between two of a kind is no choice.
        for _ in 0..TRIES {
            let Some(kind) = self.roll(table) else { return };
            if self.level.items.iter().all(|item| item.kind.id != *kind) {
                return self.add_item(
                    kind,
                    at,
                    (self.site.depth / DEPTHS_PER_ENCHANTMENT) as u8,
                    placement,
                );
            }
        }
    }

    fn add_crowd(&mut self) {
        let (site, distances) = (self.site, self.distances);
        let weight = |group: &&Group| {
            u32::from(group.weight)
                * if group.favours.contains(&site.architect) { FAVOUR } else { 1 }
        };
        let groups: Vec<_> =
            site.mode.groups.iter().filter(|group| site.is_within(group.depths)).collect();
        let homes = match site.style.crowd {
            Crowd::Scattered(count) => vec![None; site.scaled(count) as usize],
            Crowd::OnePerRoom => self
                .level
                .rooms
                .iter()
                .filter(|room| !room.point_in_rect(self.level.start))
                .map(|&room| Some(room))
                .collect(),
        };
        for home in homes {
            let propose = |rng: &mut Rng| match home {
                Some(room) => random_point(room, rng),
                None => random_tile(distances, rng),
            };
            // Swimmers find no place on a dry level, so another group gets the chance.
            for _ in 0..2 {
                if self
                    .rng
                    .pick_weighted(&groups, weight)
                    .is_none_or(|group| self.add_group(group, propose))
                {
                    break;
                }
            }
        }
    }

    fn add_group(&mut self, group: &Group, propose: impl Fn(&mut Rng) -> Point) -> bool {
        let posture = match (
            self.rng.percent(self.site.style.asleep.into()),
            self.rng.percent(self.site.style.roaming.into()),
        ) {
            (true, _) => Posture::Asleep,
            (false, true) => Posture::Roaming,
            (false, false) => Posture::Watching,
        };
        let Some(camp) =
            group.members.first().and_then(|leader| self.add_monster(leader, posture, propose))
        else {
            return false;
        };
        for member in &group.members[1..] {
            self.add_monster(member, posture, |rng| {
                random_point(Rect::around(camp, GROUP_RADIUS), rng)
            });
        }
        true
    }

    fn scatter_loot(&mut self) {
        let (site, distances) = (self.site, self.distances);
        let supplies = site.mode.supplies.iter().flat_map(|supply| {
            supply.depths.iter().filter(|&&depth| depth == site.depth).map(|_| &supply.kind)
        });
        let finds: Vec<_> = (0..site.scaled(site.mode.loot_count))
            .filter_map(|_| self.roll(&site.mode.loot))
            .collect();
        let owed = supplies.map(|kind| (kind, true));
        for (kind, is_owed) in owed.chain(finds.into_iter().map(|kind| (kind, false))) {
            let place = self.claim(TileType::is_plain, 0, |rng| random_tile(distances, rng));
            let place = if place.is_none() && is_owed { self.any_safe_tile() } else { place };
            if let Some(at) = place {
                self.add_item(kind, at, 0, Placement::Loose);
            }
        }
    }

    /// For a supply on a level so flooded or crowded that no dry, free tile came up.
    fn any_safe_tile(&mut self) -> Option<Point> {
        let Level { map, start, goal, .. } = &*self.level;
        let is_safe = |at: &Point| {
            let tile = map.tile(*at);
            (tile.is_plain() || tile == TileType::Water) && at != start && at != goal
        };
        // The farthest that is free or, failing that, the nearest to the start.
        let tiles = || self.distances.tiles().filter(is_safe);
        let at = tiles().rfind(|&at| !self.taken.contains(at)).or_else(|| tiles().next())?;
        self.taken.insert(at);
        Some(at)
    }

    fn add_monster(
        &mut self,
        kind: &Name,
        posture: Posture,
        propose: impl Fn(&mut Rng) -> Point,
    ) -> Option<Point> {
        let kind = &self.site.content.monsters[kind];
        let needed = kind.makeup().locomotion.needed_ground();
        let ground = |tile: TileType| needed.map_or(tile.is_plain(), |needed| tile == needed);
        let at = self.claim(ground, SAFE_RADIUS, propose)?;
        self.level.monsters.push(MonsterSpawn { kind, at, posture });
        Some(at)
    }

    fn add_item(&mut self, kind: &Name, at: Point, enchantment: u8, placement: Placement) {
        let kind = &self.site.content.items[kind];
        let enchantment = if kind.class.is_lasting() { enchantment } else { 0 };
        self.level.items.push(ItemSpawn { kind, at, enchantment, placement });
    }

    fn roll(&mut self, table: &'static [Chance]) -> Option<&'static Name> {
        let weight = |chance: &Chance| {
            if self.site.is_within(chance.depths) { chance.weight.into() } else { 0 }
        };
        self.rng.pick_weighted(table, weight).map(|chance| &chance.kind)
    }

    /// Takes the first proposed tile that is free, of the right ground, and more than `radius` from the start.
    fn claim(
        &mut self,
        ground: impl Fn(TileType) -> bool,
        radius: i32,
        propose: impl Fn(&mut Rng) -> Point,
    ) -> Option<Point> {
        let at = (0..TRIES).map(|_| propose(self.rng)).find(|&at| {
            ground(self.level.map.tile(at))
                && !self.taken.contains(at)
                && distance_squared(at, self.level.start) > radius * radius
        })?;
        self.taken.insert(at);
        Some(at)
    }
}

fn random_tile(distances: &DijkstraMap, rng: &mut Rng) -> Point {
    distances.tile(rng.index(distances.tiles().len()))
}

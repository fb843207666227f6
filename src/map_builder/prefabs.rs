//! Finding room for prefabs, and stamping them onto the map.

use super::carving::random_rect;
use super::level::PlacedPrefab;
use super::site::Site;
use crate::content::{Cell, Mode, Name, Prefab};
use crate::map::{DijkstraMap, Map, Point, Rect, RectExt, Size, TileMask};
use crate::rng::Rng;

/// Every walkable tile of a prefab is more steps than this from the start.
const MIN_STEPS: u32 = 20;
const RANDOM_TRIES: u32 = 60;
const MOST_VAULTS: i32 = 2;
const ORIENTATIONS: u32 = 8;

/// Places the fortress and the vaults. It fails only where a fortress is owed and there is no room for it.
pub fn place_all(
    map: &mut Map,
    start: Point,
    site: &Site,
    rng: &mut Rng,
) -> Option<Vec<PlacedPrefab>> {
    let mut reserved = TileMask::new(map.size());
    reserved.extend(DijkstraMap::within(map.walkable(), start, MIN_STEPS).tiles());
    let mut mason = Mason { map, site, reserved, placed: Vec::new() };

    let fortresses = designs(&site.mode.fortresses, site);
    let fallback = &site.content.prefabs[&site.mode.fortresses[0]];
    mason.place(rng.pick(&fortresses).copied().unwrap_or(fallback), rng);
    if mason.placed.is_empty() && site.size.covers(Mode::MIN_SIZE) {
        return None;
    }
    let mut vaults = designs(&site.mode.vaults, site);
    for _ in 0..MOST_VAULTS {
        if let Some(vault) = rng.draw(&mut vaults) {
            mason.place(vault, rng);
        }
    }
    Some(mason.placed)
}

fn designs(names: &[Name], site: &Site) -> Vec<&'static Prefab> {
    names
        .iter()
        .map(|name| &site.content.prefabs[name])
        .filter(|prefab| site.is_within(prefab.depths))
        .collect()
}

struct Mason<'a> {
    map: &'a mut Map,
    site: &'a Site,
    /// The tiles near the start, and the prefabs so far.
    reserved: TileMask,
    placed: Vec<PlacedPrefab>,
}

impl Mason<'_> {
    fn place(&mut self, prefab: &'static Prefab, rng: &mut Rng) {
        // An undressed level is meant to be plain, and keeps its prefabs as they were drawn.
        let is_plain = self.site.style.dressing.is_empty();
        let plan = prefab.plan.oriented(if is_plain { 0 } else { rng.below(ORIENTATIONS) });
        let Some(area) = self.find_room(plan.size(), rng) else { return };
        self.reserved.fill(area, true);
        let placed = PlacedPrefab { prefab, plan, area };
        let monsters = &self.site.content.monsters;
        for (at, cell) in placed.cells() {
            let needed = match cell {
                Cell::Monster(letter) => {
                    monsters[&prefab.legend[&letter]].makeup().locomotion.needed_ground()
                }
                _ => None,
            };
            let tile = needed.unwrap_or_else(|| self.site.allowed(cell.terrain()));
            self.map.set(at, tile);
        }
        self.placed.push(placed);
    }

    fn find_room(&self, size: Size, rng: &mut Rng) -> Option<Rect> {
        let interior = self.map.size().interior();
        if !Size::new(interior.width(), interior.height()).covers(size) {
            return None;
        }
        // Any way into the prefab crosses the margin first, so its own floor can open no short cut.
        // Its rim is walkable, so covering any floor at all joins it to the level.
        let suits =
            |area: &Rect| !self.reserved.any_in(area.grown(1)) && self.map.walkable().any_in(*area);
        (0..RANDOM_TRIES).map(|_| random_rect(size, interior, rng)).find(suits).or_else(|| {
            let corners = Rect {
                x2: interior.x2 - size.width + 1,
                y2: interior.y2 - size.height + 1,
                ..interior
            };
            let areas =
                corners.points().map(|at| Rect::with_size(at.x, at.y, size.width, size.height));
            rng.pick(&areas.filter(suits).collect::<Vec<_>>()).copied()
        })
    }
}

//! Finding room for prefabs, and stamping them onto the map.

use super::carving::random_rect;
use super::level::PlacedPrefab;
use crate::content::Prefab;
use crate::map::{DijkstraMap, Map, Point, Rect, RectExt, Size, TileMask};
use crate::rng::Rng;

/// Every walkable tile of a prefab is more steps than this from the start.
const MIN_STEPS: u32 = 20;
const RANDOM_TRIES: u32 = 60;

/// The places where a prefab may still go.
pub struct Sites {
    /// The tiles near the start, and the prefabs so far.
    reserved: TileMask,
}

impl Sites {
    pub fn new(map: &Map, start: Point) -> Self {
        let mut reserved = TileMask::new(map.size());
        DijkstraMap::within(map.walkable(), start, MIN_STEPS)
            .tiles()
            .for_each(|at| reserved.insert(at));
        Self { reserved }
    }

    /// Stamps `prefab` somewhere far from the start, if there is such a place.
    pub fn place(
        &mut self,
        prefab: &'static Prefab,
        map: &mut Map,
        rng: &mut Rng,
    ) -> Option<PlacedPrefab> {
        let area = self.find(prefab.plan.size(), map, rng)?;
        self.reserved.fill(area, true);
        for (offset, cell) in prefab.plan.cells() {
            map.set(area.top_left() + offset, cell.terrain());
        }
        Some(PlacedPrefab { prefab, area })
    }

    fn find(&self, size: Size, map: &Map, rng: &mut Rng) -> Option<Rect> {
        let interior = map.size().interior();
        if !Size::new(interior.width(), interior.height()).covers(size) {
            return None;
        }
        // Any way into the prefab crosses the margin first, so its own floor can open no short cut.
        // Its rim is walkable, so covering any floor at all joins it to the level.
        let suits =
            |area: &Rect| !self.reserved.any_in(area.grown(1)) && map.walkable().any_in(*area);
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

//! The level as the player believes it to be.

use std::sync::LazyLock;

use crate::content::{Colour, ItemKind, Look, Name};
use crate::game::bundle::{Body, Bundle};
use crate::game::components::{Faction, Id};
use crate::game::hazards::Hazards;
use crate::game::light::Light;
use crate::game::pack::Stack;
use crate::game::potions::Guise;
use crate::game::progress::Floor;
use crate::game::sight::HORIZON;
use crate::game::{SeenMonster, View};
use crate::map::{Map, Point, Rect, RectExt, TileType, steps_between};

/// Items farther off than this cannot be stepped on soon enough to matter.
const ITEM_STEPS: i32 = 2;
/// Nor can a monster that is only remembered be roused, and come, from farther than this.
const SLEEPER_STEPS: i32 = HORIZON;

/// Stands for an unknown potion, and for whatever a thief has.
static UNKNOWN: LazyLock<ItemKind> = LazyLock::new(|| {
    ItemKind::inert(Look { sprite: Name::default(), glyph: '!', colour: Colour::WHITE })
});

/// What each imagined turn starts from.
pub struct Premise<'a> {
    pub view: &'a View,
    pub floor: Floor,
    pub map: Map,
    pub light: Light,
    pub bundles: Vec<Bundle>,
    /// Tiles that someone unseen has marked.
    pub strange_marks: Vec<Point>,
}

impl<'a> Premise<'a> {
    pub fn of(view: &'a View) -> Self {
        // The unknown is taken for open ground, because a monster seen across it has a line across it.
        let mut map = Map::from_tiles(view.terrain.map(|&tile| match tile {
            None => TileType::Floor,
            Some(TileType::OpenDoor) => TileType::Door,
            Some(tile) => tile,
        }));
        let bundles = bundles(view);
        for bundle in bundles.iter().filter(|bundle| bundle.body.is_some()) {
            if map.tile(bundle.at) == TileType::Door {
                map.set(bundle.at, TileType::OpenDoor);
            }
        }
        // The one that is not known is put where nobody can stand.
        let objective = view.objective.unwrap_or(Point::zero());
        let floor = Floor {
            architect: view.architect,
            style: &view.mode.styles[0],
            start: objective,
            goal: objective,
            last_depth: view.last_depth,
        };
        let windups = || view.monsters.iter().filter_map(|seen| seen.abilities.windup.as_ref());
        let is_strange = |at: &Point| windups().all(|windup| !windup.tiles.contains(at));
        let strange_marks = view.marked.iter().copied().filter(is_strange).collect();
        Self { strange_marks, view, floor, light: light(view, &map, &view.hazards), map, bundles }
    }
}

fn light(view: &View, map: &Map, hazards: &Hazards) -> Light {
    let mut light =
        Light::within(view.size(), Rect::around(view.at, HORIZON + Light::LONGEST_REACH));
    light.update(map, hazards);
    let seen = view.visible.points().map(|at| (at, view.glow[at]));
    let unexplained = seen.filter(|&(at, glow)| glow.is_lit() && !light.glow[at].is_lit());
    light.unexplained = unexplained.collect();
    light.unexplained.iter().for_each(|&(at, glow)| light.glow[at] = glow);
    light
}

fn bundles(view: &View) -> Vec<Bundle> {
    let true_kind = |guise: Guise| guise.known().unwrap_or(&UNKNOWN);
    let player = Bundle {
        body: Some(Body { health: view.health, statuses: view.statuses, faction: Faction::Hero }),
        kit: Some((view.pack.map(true_kind), view.lantern)),
        ..Bundle::bare(Id::PLAYER, view.at)
    };
    let mut bundles = vec![player];
    let is_near = |sleeper: &&SeenMonster| steps_between(sleeper.at, view.at) <= SLEEPER_STEPS;
    for seen in view.monsters.iter().chain(view.sleepers.iter().filter(is_near)) {
        // A memory may be out of date, and what is seen outranks it.
        if bundles.iter().all(|other| other.at != seen.at) {
            let loot = seen.has_loot.then(|| Stack::new(&UNKNOWN, 0));
            bundles.push(Bundle { loot, ..seen.into() });
        }
    }
    let items = view.items.iter().filter(|item| steps_between(item.at, view.at) <= ITEM_STEPS);
    bundles.extend(items.map(|item| {
        Bundle::item(
            item.id,
            item.at,
            item.stack.with_kind(true_kind(item.stack.kind)),
            item.placement,
        )
    }));
    bundles
}

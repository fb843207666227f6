//! Writes the view. No other system touches it.

use legion::world::SubWorld;
use legion::{Query, system};

use crate::game::components::{Health, Player, Statuses};
use crate::game::hazards::Hazards;
use crate::game::light::{Lantern, Light};
use crate::game::memory::Memory;
use crate::game::mind::Abilities;
use crate::game::pack::Pack;
use crate::game::potions::Potions;
use crate::game::progress::{Floor, Progress};
use crate::game::sight::{Exposure, Sight};
use crate::game::stats::{Stats, Wards};
use crate::game::view::{SeenItem, View};
use crate::game::witness::Events;
use crate::map::{Map, Sparse, TileMask};

#[system]
pub fn observe(
    world: &SubWorld,
    attackers: &mut Query<&Abilities>,
    players: &mut Query<(&Player, &Health, &Statuses, &Pack, &Lantern, &Stats, &Wards, &Exposure)>,
    #[resource] floor: &Floor,
    #[resource] map: &Map,
    #[resource] sight: &Sight,
    #[resource] light: &Light,
    #[resource] hazards: &Hazards,
    #[resource] potions: &Potions,
    #[resource] memory: &Memory,
    #[resource] progress: &Progress,
    #[resource] view: &mut View,
    #[resource] events: &mut Events,
) {
    // The view is still as it was before the turn.
    events.witness(
        |at| view.visible.contains(at) || sight.shows(at, light),
        |id| view.known_monsters().chain(&memory.monsters).any(|monster| monster.id == id),
    );

    for (_, &health, &statuses, pack, &lantern, &stats, &wards, &exposure) in players.iter(world) {
        (view.health, view.statuses, view.lantern) = (health, statuses, lantern);
        (view.stats, view.wards, view.exposure) = (stats, wards, exposure);
        view.pack = pack.map(|kind| potions.guise(kind));
    }
    (view.at, view.heading, view.progress) = (sight.from, memory.heading, *progress);

    view.terrain.copy_from(&memory.terrain);
    view.discovered = memory.discovered;
    view.objective = Some(floor.objective(progress.quest)).filter(|&at| memory.knows(at));
    view.visible.clear();
    view.in_range.clear();
    for &at in sight.tiles_in_line().iter().filter(|&&at| memory.knows(at)) {
        if sight.shows(at, light) {
            view.visible.insert(at);
            view.glow[at] = light.glow[at];
        }
        if sight.can_aim_at(at, map) {
            view.in_range.insert(at);
        }
    }
    view.hazards = Hazards {
        fire: within(&hazards.fire, &view.visible),
        gas: within(&hazards.gas, &view.visible),
        barriers: within(&hazards.barriers, &view.visible),
    };

    view.marked.clear();
    attackers.for_each(world, |abilities| {
        let tiles = abilities.windup.iter().flat_map(|windup| &windup.tiles);
        view.marked.extend(tiles.filter(|&&at| view.visible.contains(at)));
    });
    view.marked.sort_unstable_by_key(|at| (at.y, at.x));
    view.marked.dedup();
    view.monsters.clone_from(&memory.monsters);
    view.sleepers.clone_from(&memory.sleepers);
    view.items.clear();
    view.items.extend(memory.items.iter().map(|item| SeenItem {
        id: item.id,
        stack: potions.show(item.stack),
        at: item.at,
        placement: item.placement,
    }));
}

fn within<T: Copy>(values: &Sparse<T>, tiles: &TileMask) -> Sparse<T> {
    values.iter().filter(|&(at, _)| tiles.contains(at)).collect()
}

//! Copies what the player can see into the view, and rewards what is new.

use legion::world::SubWorld;
use legion::{IntoQuery, system};

use super::{get, get_mut};
use crate::content::Status;
use crate::game::bodies::Player;
use crate::game::components::{Health, Id, Mind, Monster, Position, Statuses};
use crate::game::event::Event;
use crate::game::gear::Gear;
use crate::game::hazards::Hazards;
use crate::game::intents::Events;
use crate::game::light::Light;
use crate::game::lore::Lore;
use crate::game::pack::{Pack, Stack};
use crate::game::progress::{Floor, Progress, Quest};
use crate::game::sight::{AIM_RANGE, Sight};
use crate::game::view::{SeenItem, SeenMonster, View};
use crate::map::{Map, Point, TileType, neighbours, steps_between, within_radius};
use crate::map_builder::Placement;

/// Every staff gains a charge for so many newly seen tiles.
const TILES_PER_CHARGE: u32 = 180;
/// Beyond this many steps, tall grass hides a monster that is not hunting.
const GRASS_STEPS: i32 = 3;

#[system]
#[read_component(Id)]
#[read_component(Position)]
#[read_component(Health)]
#[read_component(Statuses)]
#[read_component(Monster)]
#[read_component(Mind)]
#[read_component(Stack)]
#[read_component(Placement)]
#[write_component(Pack)]
pub fn observe(
    world: &mut SubWorld,
    #[resource] player: &Player,
    #[resource] floor: &Floor,
    #[resource] map: &Map,
    #[resource] sight: &Sight,
    #[resource] light: &Light,
    #[resource] hazards: &Hazards,
    #[resource] lore: &Lore,
    #[resource] progress: &mut Progress,
    #[resource] view: &mut View,
    #[resource] events: &mut Events,
) {
    events.witness(|at| sight.visible.contains(at) || view.visible.contains(at));
    progress.discovery += survey(view, map, sight, light);
    let pack = get_mut::<Pack>(world, player.0);
    while progress.discovery >= TILES_PER_CHARGE {
        progress.discovery -= TILES_PER_CHARGE;
        for staff in pack.stacks_mut().filter(|stack| stack.charges < stack.max_charges()) {
            staff.charges += 1;
            events.push(Event::Recharged(staff.kind));
        }
    }
    events.witness(|_| true);

    view.pack = pack.map(|kind| lore.guise(kind));
    view.gear = Gear::of(pack, &view.mode.hero);
    view.health = *get(world, player.0);
    view.statuses = *get(world, player.0);
    view.at = sight.from;
    view.exposure = sight.exposure;
    view.progress = *progress;
    view.hazards.fire = hazards.fire.iter().filter(|&(at, _)| sight.visible.contains(at)).collect();
    view.hazards.gas = hazards.gas.iter().filter(|&(at, _)| sight.visible.contains(at)).collect();
    if progress.quest == Quest::Escaping {
        view.terrain[floor.start] = Some(TileType::Portal);
    }
    let objective = floor.objective(progress.quest);
    view.objective = view.tile(objective).map(|_| objective);

    spot_monsters(world, view, map, sight, light);
    view.items.clear();
    for (&id, &Position(at), &stack, &placement) in
        <(&Id, &Position, &Stack, &Placement)>::query().iter(world)
    {
        if view.terrain[at].is_some() {
            view.items.push(SeenItem { id, stack: lore.show(stack), at, placement });
        }
    }
    view.items.sort_unstable_by_key(|item| item.id);
}

/// Remembers the tiles in sight, and counts the walkable ones that are new.
fn survey(view: &mut View, map: &Map, sight: &Sight, light: &Light) -> u32 {
    let before = view.discovered;
    view.visible.clone_from(&sight.visible);
    // A pillar is seen to stand free, or it would pass for a wall until the player had walked round it.
    for &at in sight.tiles_in_line().iter().filter(|&&at| map.tile(at) == TileType::Wall) {
        if view.terrain[at].is_none()
            && sight.visible.contains(at)
            && neighbours(at).iter().all(|&near| map.tile(near).has_room())
        {
            neighbours(at).into_iter().for_each(|near| remember(near, view, map));
        }
    }
    view.in_range.clear();
    for &at in sight.tiles_in_line() {
        let tile = map.tile(at);
        if sight.visible.contains(at) {
            remember(at, view, map);
            view.glow[at] = light.glow[at];
        }
        let is_aimable = tile.has_room() || tile.is_flammable();
        if is_aimable
            && view.terrain[at].is_some()
            && at != sight.from
            && within_radius(sight.from, AIM_RANGE, at)
        {
            view.in_range.insert(at);
        }
    }
    view.discovered - before
}

fn remember(at: Point, view: &mut View, map: &Map) {
    let tile = map.tile(at);
    view.discovered += u32::from(view.terrain[at].replace(tile).is_none() && tile.is_walkable());
}

fn spot_monsters(world: &SubWorld, view: &mut View, map: &Map, sight: &Sight, light: &Light) {
    let is_in_cover =
        |at: Point| map.tile(at) == TileType::Grass && steps_between(at, sight.from) > GRASS_STEPS;
    view.sleepers.extend(view.monsters.drain(..).filter(SeenMonster::stays_put));
    view.marked.clear();
    for (&id, &Position(at), &health, &statuses, monster, mind) in
        <(&Id, &Position, &Health, &Statuses, &Monster, &Mind)>::query().iter(world)
    {
        view.marked.extend(
            mind.windup
                .iter()
                .flat_map(|windup| &windup.tiles)
                .filter(|&&tile| sight.visible.contains(tile)),
        );
        let is_hidden = || {
            (is_in_cover(at) && !mind.awareness.is_hunting())
                || (statuses.has(Status::Invisible) && steps_between(at, sight.from) > 1)
        };
        if sight.visible.contains(at) && !is_hidden() {
            view.monsters.push(SeenMonster {
                id,
                kind: monster.kind,
                at,
                health,
                statuses,
                awareness: mind.awareness,
                is_winding_up: mind.windup.is_some(),
                has_loot: monster.loot.is_some(),
                is_lit: sight.is_lit(at, view.progress.lantern, light),
            });
        }
    }
    view.marked.sort_unstable_by_key(|at| (at.y, at.x));
    view.marked.dedup();
    view.monsters
        .sort_unstable_by_key(|monster| (steps_between(monster.at, sight.from), monster.id));
    let View { sleepers, monsters, .. } = view;
    sleepers.retain(|sleeper| {
        (!sight.visible.contains(sleeper.at) || is_in_cover(sleeper.at))
            && monsters.iter().all(|seen| seen.id != sleeper.id)
    });
    sleepers.sort_unstable_by_key(|sleeper| sleeper.id);
}

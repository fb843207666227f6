//! Monsters and items that appear during play. It runs last, because legion adds entities only after a schedule.

use legion::system;
use legion::systems::CommandBuffer;
use legion::world::SubWorld;

use super::position;
use crate::game::bodies::{Bodies, Player};
use crate::game::components::{Awareness, Health, Mind, Position};
use crate::game::intents::{Birth, Intents, Litter};
use crate::game::progress::Progress;
use crate::game::spawn;
use crate::map::{Direction, Map, PathFinder, TileType};

const SEARCH_STEPS: u32 = 6;

#[system]
#[read_component(Position)]
pub fn births(
    world: &SubWorld,
    commands: &mut CommandBuffer,
    #[resource] player: &Player,
    #[resource] map: &mut Map,
    #[resource] bodies: &mut Bodies,
    #[resource] paths: &mut PathFinder,
    #[resource] progress: &mut Progress,
    #[resource] intents: &mut Intents,
) {
    for Birth { kind, near, health, master } in intents.births.drain(..) {
        let (prey, habitat) = (position(world, player.0), kind.habitat());
        let is_home = |at| map.size().interior().point_in_rect(at) && habitat(map.tile(at));
        let is_vacant = |at| is_home(at) && bodies.is_free(at);
        // It never appears on the far side of the player, so a corridor stays a defence.
        let mut nearest = || {
            paths.find(
                near,
                Direction::towards(near, prey),
                SEARCH_STEPS,
                |at| is_home(at) && at != prey,
                is_vacant,
            )
        };
        let Some(at) = is_vacant(near).then_some(near).or_else(|| Some(nearest()?.end)) else {
            continue;
        };

        let mind = Mind { energy: -Mind::TURN, ..Mind::new(Awareness::hunting(prey), None) };
        let mut monster = spawn::monster(progress.next_id(), kind, at, mind);
        (monster.2, monster.4.master) = (Health::full(health), master);
        bodies.enter(commands.push(monster), at, map);
    }

    for Litter { stack, at, placement } in
        intents.litter.drain(..).filter(|litter| map.tile(litter.at) != TileType::Chasm)
    {
        let mut beside = || {
            paths.find(at, Direction::North, SEARCH_STEPS, |_| true, |at| map.tile(at).is_open())
        };
        let at = if map.tile(at).is_open() { at } else { beside().map_or(at, |route| route.end) };
        let item: spawn::ItemBundle = (progress.next_id(), Position(at), stack, placement);
        commands.push(item);
    }
}

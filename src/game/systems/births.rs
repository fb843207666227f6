//! Monsters and items that appear during play. It runs last, because legion adds entities only after a schedule.

use legion::system;
use legion::systems::CommandBuffer;
use legion::world::SubWorld;

use super::position;
use crate::game::bodies::{Bodies, Player};
use crate::game::components::{Awareness, Health, Mind, Position};
use crate::game::intents::{Birth, Intents, Litter};
use crate::game::progress::Progress;
use crate::game::spawn::{ItemBundle, MonsterBundle};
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
        let is_passable = |at| is_home(at) && at != prey;
        let at = if is_vacant(near) {
            near
        } else {
            let heading = Direction::towards(near, prey);
            let Some(route) = paths.find(near, heading, SEARCH_STEPS, is_passable, is_vacant)
            else {
                continue;
            };
            route.end
        };

        let mind = Mind { energy: -Mind::TURN, ..Mind::new(Awareness::hunting(prey), None) };
        let mut born = MonsterBundle::new(progress.next_id(), kind, at, mind);
        born.body.health = Health::full(health);
        born.monster.master = master;
        bodies.enter(commands.push(born.into_components()), at, map);
    }

    for Litter { stack, at, placement } in
        intents.litter.drain(..).filter(|litter| map.tile(litter.at) != TileType::Chasm)
    {
        let mut beside = || {
            paths.find(at, Direction::North, SEARCH_STEPS, |_| true, |at| map.tile(at).is_open())
        };
        let at = if map.tile(at).is_open() { at } else { beside().map_or(at, |route| route.end) };
        commands
            .push(ItemBundle { id: progress.next_id(), at, stack, placement }.into_components());
    }
}

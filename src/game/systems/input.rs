//! Checks the player's command and turns it into intents.

use legion::system;
use legion::world::SubWorld;

use super::get;
use crate::game::command::{Command, Refusal};
use crate::game::components::{Health, Position};
use crate::game::pack::{Pack, Slot};
use crate::game::resources::{
    Bodies, Order, Outcome, Player, Progress, Queue, WantsToAttack, WantsToMove,
};
use crate::map::Map;

#[system]
#[read_component(Position)]
#[read_component(Health)]
#[read_component(Pack)]
pub fn input(
    world: &SubWorld,
    #[resource] order: &mut Order,
    #[resource] player: &Player,
    #[resource] map: &Map,
    #[resource] bodies: &Bodies,
    #[resource] progress: &mut Progress,
    #[resource] moves: &mut Queue<WantsToMove>,
    #[resource] attacks: &mut Queue<WantsToAttack>,
    #[resource] uses: &mut Queue<Slot>,
) {
    let Player(player) = *player;
    let health = get::<Health>(world, player);
    order.verdict = match order.command {
        _ if progress.outcome != Outcome::Playing => Err(Refusal::RunOver),
        Command::Wait => Ok(()),
        Command::Move(direction) => {
            let to = get::<Position>(world, player).0 + direction.offset();
            match bodies.0[to] {
                Some(victim) => attacks.push(WantsToAttack { attacker: player, victim }),
                None if map.is_walkable(to) => moves.push(WantsToMove { mover: player, to }),
                None => return order.verdict = Err(Refusal::Blocked),
            }
            Ok(())
        }
        Command::Use(slot) if get::<Pack>(world, player).get(slot).is_none() => {
            Err(Refusal::EmptySlot)
        }
        Command::Use(_) if health.current == health.max => Err(Refusal::Unhurt),
        Command::Use(slot) => {
            uses.push(slot);
            Ok(())
        }
    };
    progress.turn += u32::from(order.verdict.is_ok());
}

//! Drinking potions, and picking up whatever the player steps on.

use legion::systems::CommandBuffer;
use legion::world::SubWorld;
use legion::{Entity, IntoQuery, system};

use super::{get, get_mut};
use crate::content::Effect;
use crate::game::components::{Health, Position};
use crate::game::event::Event;
use crate::game::pack::{Pack, Slot, Stack};
use crate::game::resources::{Goal, Outcome, Player, Progress, Queue};

#[system]
#[read_component(Position)]
#[read_component(Stack)]
#[write_component(Pack)]
#[write_component(Health)]
pub fn items(
    world: &mut SubWorld,
    commands: &mut CommandBuffer,
    #[resource] uses: &mut Queue<Slot>,
    #[resource] player: &Player,
    #[resource] goal: &Goal,
    #[resource] progress: &mut Progress,
    #[resource] events: &mut Queue<Event>,
) {
    for slot in uses.drain() {
        if let Some(stack) = get_mut::<Pack>(world, player.0).take_one(slot) {
            let Effect::Heal(amount) = stack.kind.effect;
            events.push(Event::Healed(get_mut::<Health>(world, player.0).heal(amount.into())));
        }
    }

    let at = get::<Position>(world, player.0).0;
    let underfoot = <(Entity, &Position, &Stack)>::query().iter(world).find(|item| item.1.0 == at);
    if let Some((&entity, _, &stack)) = underfoot
        && get_mut::<Pack>(world, player.0).add(stack).is_some()
    {
        commands.remove(entity);
        events.push(Event::PickedUp(stack.kind));
    }
    if at == goal.0 {
        progress.outcome = Outcome::Won;
        events.push(Event::Won);
    }
}

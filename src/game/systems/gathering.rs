//! Picking up what lies underfoot, and what comes of it.

use legion::systems::CommandBuffer;
use legion::world::SubWorld;
use legion::{Entity, IntoQuery, system};

use super::handling::refit;
use super::{get_mut, position};
use crate::content::{Instincts, ItemClass, Locomotion};
use crate::game::action::Gathering;
use crate::game::components::{Id, Position};
use crate::game::event::Event;
use crate::game::memory::Memory;
use crate::game::mind::{Awareness, Mind};
use crate::game::pack::{Pack, Stack};
use crate::game::potions::Potions;
use crate::game::queue::Actions;
use crate::game::stats::{Stats, Traits, Wards};
use crate::game::witness::Events;
use crate::map::{Point, steps_between};
use crate::map_builder::{MapBuilder, Placement};

const BAIT_STEPS: i32 = 10;

#[system]
#[read_component(Id)]
#[read_component(Position)]
#[read_component(Stack)]
#[read_component(Placement)]
#[read_component(Instincts)]
#[write_component(Mind)]
#[write_component(Pack)]
#[write_component(Stats)]
#[write_component(Wards)]
#[write_component(Traits)]
#[write_component(Locomotion)]
pub fn gathering(
    world: &mut SubWorld,
    commands: &mut CommandBuffer,
    #[resource] builder: &MapBuilder,
    #[resource] potions: &Potions,
    #[resource] memory: &mut Memory,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    let Some((_, Gathering { gatherer, is_on_purpose })) = actions.take() else { return };
    let at = position(world, gatherer);
    let mut underfoot: Vec<_> = <(&Id, Entity, &Position, &Stack, &Placement)>::query()
        .iter(world)
        .filter(|&(_, _, place, _, &placement)| {
            place.0 == at && (is_on_purpose || placement != Placement::Dropped)
        })
        .map(|(&id, &entity, _, &stack, &placement)| (id, entity, stack, placement))
        .collect();
    underfoot.sort_by_key(|&(id, ..)| id);

    for (_, entity, stack, placement) in underfoot {
        let pack = get_mut::<Pack>(world, gatherer);
        let rival = pack.worn_like(&stack.kind.class);
        let is_by_chance = !is_on_purpose && placement == Placement::Loose;
        if is_by_chance && rival.is_some_and(|worn| stack.is_outclassed_by(worn)) {
            events.push(Event::PassedOver(potions.show(stack)));
            continue;
        }
        let Some(slot) = pack.add(stack) else {
            events.push(Event::LeftLying(potions.show(stack)));
            continue;
        };
        commands.remove(entity);
        events.push(Event::PickedUp { item: potions.show(stack), slot });
        if rival.is_none() && is_plainly_wanted(&stack.kind.class, placement) {
            pack.equip(slot);
            refit(world, gatherer, &builder.mode.hero);
            events.push(Event::Equipped(potions.guise(stack.kind)));
        }

        match placement {
            Placement::Choice(_) => {
                let mut offers = <(Entity, &Placement)>::query();
                let others = offers
                    .iter(world)
                    .filter(|&(&other, &offer)| offer == placement && other != entity);
                others.for_each(|(&other, _)| commands.remove(other));
                memory.items.retain(|item| item.placement != placement);
                events.push(Event::ChoiceMade);
            }
            Placement::Bait => {
                wake_the_dormant(world, at);
                events.push(Event::StatuesWoke);
            }
            Placement::Loose | Placement::Dropped => {}
        }
    }
}

/// Whether anyone would put it on at once. Noisy armour could wake a sleeper, so it must have been chosen.
fn is_plainly_wanted(class: &ItemClass, placement: Placement) -> bool {
    let is_silent = !matches!(class, ItemClass::Armour { noise: 1.., .. });
    class.is_worn() && (is_silent || matches!(placement, Placement::Choice(_)))
}

fn wake_the_dormant(world: &mut SubWorld, bait: Point) {
    for (&Position(at), instincts, mind) in
        <(&Position, &Instincts, &mut Mind)>::query().iter_mut(world)
    {
        let is_dormant = instincts.is_dormant && mind.awareness == Awareness::Asleep;
        if is_dormant && steps_between(at, bait) <= BAIT_STEPS {
            mind.alert(bait);
        }
    }
}

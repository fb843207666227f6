//! Picking up what lies underfoot, and what comes of it.

use legion::systems::CommandBuffer;
use legion::world::SubWorld;
use legion::{Entity, IntoQuery, system};

use super::{get_mut, position};
use crate::content::{Behaviour, ItemClass};
use crate::game::bodies::Player;
use crate::game::components::{Awareness, Id, Mind, Monster, Position};
use crate::game::event::Event;
use crate::game::intents::{Events, Gathering, Intents};
use crate::game::lore::Lore;
use crate::game::pack::{Pack, Stack};
use crate::map::steps_between;
use crate::map_builder::Placement;

const BAIT_STEPS: i32 = 10;

#[system]
#[read_component(Id)]
#[read_component(Position)]
#[read_component(Stack)]
#[read_component(Placement)]
#[read_component(Monster)]
#[write_component(Pack)]
#[write_component(Mind)]
pub fn gathering(
    world: &mut SubWorld,
    commands: &mut CommandBuffer,
    #[resource] player: &Player,
    #[resource] lore: &Lore,
    #[resource] intents: &mut Intents,
    #[resource] events: &mut Events,
) {
    let Some(gathering) = intents.gathering.take() else { return };
    let at = position(world, player.0);
    let is_picked_up =
        |placement| gathering == Gathering::OnPurpose || placement != Placement::Dropped;
    let mut underfoot: Vec<_> = <(&Id, Entity, &Position, &Stack, &Placement)>::query()
        .iter(world)
        .filter(|&(_, _, &Position(place), _, &placement)| place == at && is_picked_up(placement))
        .map(|(&id, &entity, _, &stack, &placement)| (id, entity, stack, placement))
        .collect();
    underfoot.sort_by_key(|&(id, ..)| id);

    for (_, entity, stack, placement) in underfoot {
        let pack = get_mut::<Pack>(world, player.0);
        let Some(slot) = pack.add(stack) else {
            events.push(Event::LeftLying(lore.show(stack)));
            continue;
        };
        commands.remove(entity);
        events.push(Event::PickedUp { item: lore.show(stack), slot });
        if is_plainly_wanted(stack, placement, pack) {
            pack.equip(slot);
            events.push(Event::Equipped(lore.guise(stack.kind)));
        }

        match placement {
            Placement::Choice(_) => {
                for (&other, &offer) in <(Entity, &Placement)>::query().iter(world) {
                    if offer == placement && other != entity {
                        commands.remove(other);
                    }
                }
                events.push(Event::ChoiceMade);
            }
            Placement::Bait => {
                for (&Position(place), monster, mind) in
                    <(&Position, &Monster, &mut Mind)>::query().iter_mut(world)
                {
                    if monster.kind.is(&Behaviour::Dormant)
                        && mind.awareness == Awareness::Asleep
                        && steps_between(place, at) <= BAIT_STEPS
                    {
                        mind.alert(at);
                    }
                }
                events.push(Event::StatuesWoke);
            }
            Placement::Loose | Placement::Dropped => {}
        }
    }
}

/// Whether anyone would put it on at once. Noisy armour could wake a sleeper, so it must have been chosen.
fn is_plainly_wanted(found: Stack, placement: Placement, pack: &Pack) -> bool {
    let class = &found.kind.class;
    let is_place_taken =
        pack.iter().any(|(_, held)| held.is_equipped && held.kind.class.is_like(class));
    let is_silent = !matches!(class, ItemClass::Armour { noise: 1.., .. });
    class.is_worn() && !is_place_taken && (is_silent || matches!(placement, Placement::Choice(_)))
}

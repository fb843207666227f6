//! Checks the player's command and turns it into actions. Nothing changes until the check has passed.

mod check;

use legion::world::SubWorld;
use legion::{Entity, Query, system};

use super::get_mut;
use crate::content::{Status, Ward, WeaponStyle};
use crate::game::action::{Attack, BlowKind, Exit, Gathering, Goal, Impact, Source, Step};
use crate::game::bodies::Bodies;
use crate::game::command::{Order, TimeTaken};
use crate::game::components::{Faction, Health, Player, Position, Statuses};
use crate::game::dice::Dice;
use crate::game::event::{Actor, Event};
use crate::game::hazards::Hazards;
use crate::game::light::{Lantern, Light};
use crate::game::memory::Memory;
use crate::game::mind::Mind;
use crate::game::pack::{Pack, Stack};
use crate::game::potions::Potions;
use crate::game::progress::Progress;
use crate::game::queue::Actions;
use crate::game::sight::Sight;
use crate::game::stats::{Stats, Wards};
use crate::game::witness::Events;
use crate::map::{Direction, Map, TileType};
use check::{Checked, Standpoint};

const PERCENT_TO_STUMBLE: u32 = 40;

#[system]
#[read_component(Player)]
#[read_component(Position)]
#[read_component(Health)]
#[read_component(Statuses)]
#[read_component(Faction)]
#[read_component(Stats)]
#[read_component(Wards)]
#[read_component(Mind)]
#[read_component(Pack)]
#[read_component(Stack)]
#[write_component(Lantern)]
pub fn input(
    world: &mut SubWorld,
    players: &mut Query<(&Player, Entity, &Position, &Statuses, &Lantern)>,
    #[resource] order: &mut Order,
    #[resource] map: &Map,
    #[resource] bodies: &Bodies,
    #[resource] hazards: &Hazards,
    #[resource] sight: &Sight,
    #[resource] light: &Light,
    #[resource] potions: &Potions,
    #[resource] memory: &mut Memory,
    #[resource] progress: &mut Progress,
    #[resource] dice: &mut Dice,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    let player = players.iter(world).next().filter(|_| !progress.is_level_over());
    let Some((_, &player, &Position(at), &statuses, &lantern)) = player else { return };
    let standpoint = Standpoint { world, player, at, map, bodies, sight, light, potions, memory };
    let checked = match standpoint.check(order.command) {
        Ok(checked) => checked,
        Err(refusal) => return order.verdict = Err(refusal),
    };

    let source = Source::of(player, Actor::Player, at);
    // Ducking into the dark must never cost the moment that it is meant to save.
    let is_free = matches!(checked, Checked::Lantern) && lantern == Lantern::Open;
    order.verdict = Ok(if is_free { TimeTaken::Free } else { TimeTaken::Turn });
    progress.turn += u32::from(!is_free);
    match checked {
        _ if statuses.has(Status::Stunned) && !is_free => {
            events.push(Event::Hampered(Status::Stunned))
        }
        Checked::Lantern => {
            let lantern = if is_free { Lantern::Shuttered } else { Lantern::Open };
            *get_mut(world, player) = lantern;
            events.push(Event::Lantern(lantern));
        }
        Checked::Move(heading) => {
            let stumbles = statuses.has(Status::Confused) && dice.percent(PERCENT_TO_STUMBLE);
            let taken = if stumbles { dice.direction() } else { heading };
            if taken != heading {
                events.push(Event::Hampered(Status::Confused));
            }
            if taken == heading || standpoint.would_stumble(taken, hazards) {
                standpoint.advance(taken, source, actions, events);
            }
            memory.heading = heading;
        }
        Checked::Wait => {}
        Checked::Descend => actions.push(source, Goal::Leave(Exit::Stairs)),
        Checked::PickUp => {
            actions.push(source, Gathering { gatherer: player, is_on_purpose: true })
        }
        Checked::Handle(handling) => actions.push(source, handling),
    }
}

impl Standpoint<'_, '_> {
    /// Confusion never takes a step that the player would have been asked about, or that cannot be undone.
    fn would_stumble(&self, heading: Direction, hazards: &Hazards) -> bool {
        let to = self.at + heading.offset();
        let would_burn = hazards.fire.contains(to) && !self.own::<Wards>().ignores(Ward::Fire);
        let tile = self.map.tile(to);
        self.has_foe_on(to) || (tile.is_open() && tile != TileType::Pedestal && !would_burn)
    }

    /// A move is an attack, a blow at the furniture or a step, according to what is there.
    fn advance(
        &self,
        heading: Direction,
        source: Source,
        actions: &mut Actions,
        events: &mut Events,
    ) {
        let (to, beyond) = (self.at + heading.offset(), self.at + heading.offset() * 2);
        if self.has_foe_on(to) {
            actions.push(source, Attack::Swing(heading));
        } else if !self.map.tile(to).has_room() {
            actions.push(source, Impact::Crash { at: to, heading });
        } else if self.own::<Statuses>().has(Status::Webbed) {
            events.push(Event::Hampered(Status::Webbed));
        } else {
            actions.push(source, Step(to));
            let lunges = self.own::<Stats>().style == WeaponStyle::Lunges
                && self.map.tile(to).is_open()
                && self.has_foe_on(beyond)
                && self.spots_a_body_on(beyond);
            if lunges {
                let lunge = Attack::Strike { at: beyond, damage: None, kind: BlowKind::Lunge };
                actions.push(Source { at: to, ..source }, lunge);
            }
        }
    }
}

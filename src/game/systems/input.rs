//! Checks the player's command and turns it into intents. Nothing changes until the check has passed.

use legion::{Entity, system};

use crate::content::{Effect, ItemClass, Status, WeaponStyle};
use crate::game::bodies::{Bodies, Player};
use crate::game::command::{Command, Cost, Order, Refusal, Target};
use crate::game::event::Event;
use crate::game::gear::Gear;
use crate::game::intents::{
    Events, Exit, Gathering, Handling, Impact, Intents, Step, Strike, StrikeKind,
};
use crate::game::light::Lantern;
use crate::game::pack::Slot;
use crate::game::progress::{Outcome, Progress};
use crate::game::view::View;
use crate::map::{Direction, Map, Point, TileType};
use crate::rng::Rng;

const PERCENT_TO_STUMBLE: u32 = 40;

/// A command that has passed its check.
enum Plan {
    Move(Direction),
    Wait,
    Lantern,
    Descend,
    PickUp,
    Handle(Handling),
}

#[system]
pub fn input(
    #[resource] order: &mut Order,
    #[resource] player: &Player,
    #[resource] view: &mut View,
    #[resource] map: &Map,
    #[resource] bodies: &Bodies,
    #[resource] progress: &mut Progress,
    #[resource] rng: &mut Rng,
    #[resource] intents: &mut Intents,
    #[resource] events: &mut Events,
) {
    order.verdict = check(order.command, view, map, bodies).map(|plan| {
        match plan {
            // Ducking into the dark must never cost the moment that it is meant to save.
            Plan::Lantern if progress.lantern == Lantern::Open => {
                progress.lantern = Lantern::Shuttered;
                events.push(Event::Lantern(progress.lantern));
                return Cost::Free;
            }
            _ if view.statuses.has(Status::Stunned) => {
                events.push(Event::Hampered(Status::Stunned))
            }
            Plan::Lantern => {
                progress.lantern = Lantern::Open;
                events.push(Event::Lantern(progress.lantern));
            }
            Plan::Move(heading) => {
                view.heading = heading;
                let stumbles =
                    view.statuses.has(Status::Confused) && rng.percent(PERCENT_TO_STUMBLE);
                let taken = if stumbles { Direction::random(rng) } else { heading };
                let to = view.at + taken.offset();
                if taken != heading {
                    events.push(Event::Hampered(Status::Confused));
                }
                // Confusion never takes a step that the player would have been asked about.
                if taken == heading || map.tile(to).is_open() || !bodies.is_free(to) {
                    advance(player.0, taken, view, map, bodies, intents, events);
                }
            }
            Plan::Wait => {}
            Plan::Descend => intents.exit = Some(Exit::Stairs),
            Plan::PickUp => intents.gathering = Some(Gathering::OnPurpose),
            Plan::Handle(handling) => intents.handling = Some(handling),
        }
        progress.turn += 1;
        Cost::Turn
    });
}

fn check(command: Command, view: &View, map: &Map, bodies: &Bodies) -> Result<Plan, Refusal> {
    let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
    let held = |slot: Slot| view.pack.get(slot).ok_or(Refusal::EmptySlot);
    let aim = |at: Point| require(view.in_range.contains(at), Refusal::NoLine);
    require(view.progress.outcome == Outcome::Playing, Refusal::RunOver)?;

    Ok(match command {
        Command::Wait => Plan::Wait,
        Command::Lantern => Plan::Lantern,
        Command::Move(heading) => {
            let to = view.at + heading.offset();
            let can_be_broken = matches!(map.tile(to), TileType::Barricade | TileType::Brazier);
            require(
                map.tile(to).has_room() || can_be_broken || !bodies.is_free(to),
                Refusal::Blocked,
            )?;
            Plan::Move(heading)
        }
        Command::Descend => {
            require(map.tile(view.at) == TileType::Stairs, Refusal::NoStairs)?;
            Plan::Descend
        }
        Command::PickUp => {
            let underfoot = || view.items.iter().filter(|item| item.at == view.at);
            require(underfoot().count() > 0, Refusal::NothingHere)?;
            require(underfoot().any(|item| view.has_room_for(item.stack.kind)), Refusal::PackFull)?;
            Plan::PickUp
        }
        Command::Drop(slot) => {
            held(slot)?;
            Plan::Handle(Handling::Drop(slot))
        }
        Command::Throw(slot, at) => {
            held(slot)?;
            aim(at)?;
            Plan::Handle(Handling::Throw(slot, at))
        }
        Command::Use(slot, target) => {
            // Only what the player knows of a potion is checked, so a refusal gives nothing away.
            let stack = held(slot)?;
            Plan::Handle(match (stack.kind.class(), target) {
                (Some(ItemClass::Staff { .. }), _) if stack.charges == 0 => {
                    return Err(Refusal::NoCharges);
                }
                (Some(ItemClass::Staff { power, .. }), Target::Tile(at)) => {
                    aim(at)?;
                    // Asking the world instead would make this a free probe for unseen monsters.
                    let seems_free = view.tile(at).is_some_and(TileType::is_open)
                        && view.monster_at(at).is_none();
                    require(seems_free || !power.has(Effect::Blink), Refusal::NoFooting)?;
                    Handling::Zap(slot, at)
                }
                (Some(ItemClass::Missile { .. }), Target::Tile(at)) => {
                    aim(at)?;
                    Handling::Throw(slot, at)
                }
                (Some(ItemClass::Staff { .. } | ItemClass::Missile { .. }), _) => {
                    return Err(Refusal::NeedsTile);
                }
                (Some(class), target) if class.has(Effect::Enchant) => {
                    let Target::Slot(on) = target else { return Err(Refusal::NeedsGear) };
                    require(
                        held(on)?.kind.class().is_some_and(ItemClass::is_lasting),
                        Refusal::NeedsGear,
                    )?;
                    Handling::Consume { slot, on: Some(on) }
                }
                (_, Target::Tile(_) | Target::Slot(_)) => return Err(Refusal::NeedsNoTarget),
                (Some(class), _) if class.is_worn() => Handling::Wear(slot),
                (class, _) => {
                    let only_heals = class
                        .and_then(ItemClass::power)
                        .is_some_and(|power| matches!(power.effects[..], [Effect::Heal(_)]));
                    require(!only_heals || view.health.missing() > 0, Refusal::Unhurt)?;
                    Handling::Consume { slot, on: None }
                }
            })
        }
    })
}

/// A move is an attack, a blow at the furniture or a step, according to what is there.
fn advance(
    player: Entity,
    heading: Direction,
    view: &View,
    map: &Map,
    bodies: &Bodies,
    intents: &mut Intents,
    events: &mut Events,
) {
    let (to, beyond) = (view.at + heading.offset(), view.at + heading.offset() * 2);
    let Gear { damage, style, .. } = view.gear;
    let mut strike = |at, kind| intents.strikes.push(Strike { attacker: player, at, damage, kind });
    if !bodies.is_free(to) {
        strike(to, StrikeKind::Melee);
        match style {
            WeaponStyle::Pierces => strike(beyond, StrikeKind::Melee),
            WeaponStyle::Sweeps => {
                for quarters in 1..4 {
                    strike(view.at + heading.turned(quarters).offset(), StrikeKind::Melee);
                }
            }
            _ => {}
        }
    } else if !map.tile(to).has_room() {
        intents.impacts.push(Impact::Crash { at: to, heading });
    } else if view.statuses.has(Status::Webbed) {
        events.push(Event::Hampered(Status::Webbed));
    } else {
        if style == WeaponStyle::Lunges
            && map.tile(to).is_open()
            && view.monsters.iter().any(|monster| monster.at == beyond)
        {
            strike(beyond, StrikeKind::Lunge);
        }
        intents.steps.push(Step { mover: player, to });
    }
}

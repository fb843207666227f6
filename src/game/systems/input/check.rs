//! Whether a command can be obeyed. It asks only what the player knows, so a refusal gives nothing away.

use legion::storage::Component;
use legion::world::SubWorld;
use legion::{Entity, IntoQuery};

use crate::content::{Effect, ItemClass};
use crate::game::action::Handling;
use crate::game::bodies::Bodies;
use crate::game::command::{Command, Refusal, Target};
use crate::game::components::{Faction, Health, Position, Statuses};
use crate::game::light::Light;
use crate::game::memory::Memory;
use crate::game::mind::Mind;
use crate::game::pack::{Pack, Slot, Stack};
use crate::game::potions::{Guise, Potions};
use crate::game::sight::Sight;
use crate::game::systems::{find, get};
use crate::map::{Direction, Map, Point, TileType};

/// A command that has passed its check.
pub enum Checked {
    Move(Direction),
    Wait,
    Lantern,
    Descend,
    PickUp,
    Handle(Handling),
}

/// The player, and what is around them.
pub struct Standpoint<'a, 'world> {
    pub world: &'a SubWorld<'world>,
    pub player: Entity,
    pub at: Point,
    pub map: &'a Map,
    pub bodies: &'a Bodies,
    pub sight: &'a Sight,
    pub light: &'a Light,
    pub potions: &'a Potions,
    pub memory: &'a Memory,
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Standpoint<'_, '_> {
    pub fn check(&self, command: Command) -> Result<Checked, Refusal> {
        Ok(match command {
            Command::Wait => Checked::Wait,
            Command::Lantern => Checked::Lantern,
            Command::Move(heading) => {
                let to = self.at + heading.offset();
                let tile = self.map.tile(to);
                let can_go = match self.bodies.at(to) {
                    // An ally changes places, but only where both have footing.
                    Some(_) => {
                        self.has_foe_on(to) || (tile.is_open() && self.map.tile(self.at).is_open())
                    }
                    None => {
                        tile.has_room() || matches!(tile, TileType::Barricade | TileType::Brazier)
                    }
                };
                require(can_go, Refusal::Blocked)?;
                Checked::Move(heading)
            }
            Command::Descend => {
                require(self.map.tile(self.at) == TileType::Stairs, Refusal::NoStairs)?;
                Checked::Descend
            }
            Command::PickUp => {
                let mut items = <(&Position, &Stack)>::query();
                let underfoot: Vec<_> =
                    items.iter(self.world).filter(|(at, _)| at.0 == self.at).collect();
                let fits = |stack: &Stack| self.own::<Pack>().slot_for(stack.kind).is_some();
                require(!underfoot.is_empty(), Refusal::NothingHere)?;
                require(underfoot.into_iter().any(|(_, stack)| fits(stack)), Refusal::PackFull)?;
                Checked::PickUp
            }
            Command::Drop(slot) => {
                self.held(slot).map(|_| Checked::Handle(Handling::Drop(slot)))?
            }
            Command::Throw(slot, at) => {
                self.held(slot)?;
                Checked::Handle(Handling::Throw(slot, self.aim(at)?))
            }
            Command::Use(slot, target) => Checked::Handle(self.check_use(slot, target)?),
        })
    }

    fn check_use(&self, slot: Slot, target: Target) -> Result<Handling, Refusal> {
        let stack = self.held(slot)?;
        Ok(match (stack.kind.class(), target) {
            (Some(ItemClass::Staff { .. }), _) if stack.charges == 0 => {
                return Err(Refusal::NoCharges);
            }
            (Some(ItemClass::Staff { power, .. }), Target::Tile(at)) => {
                self.aim(at)?;
                let seems_free = self.memory.terrain[at].is_some_and(TileType::is_open)
                    && !self.spots_a_body_on(at);
                require(seems_free || !power.has(Effect::Blink), Refusal::NoFooting)?;
                Handling::Zap(slot, at)
            }
            (Some(ItemClass::Missile { .. }), Target::Tile(at)) => {
                Handling::Throw(slot, self.aim(at)?)
            }
            (Some(ItemClass::Staff { .. } | ItemClass::Missile { .. }), _) => {
                return Err(Refusal::NeedsTile);
            }
            (Some(class), target) if class.has(Effect::Enchant) => {
                let Target::Slot(on) = target else { return Err(Refusal::NeedsGear) };
                let is_gear = self.held(on)?.kind.class().is_some_and(ItemClass::is_lasting);
                require(is_gear, Refusal::NeedsGear)?;
                Handling::Consume { slot, on: Some(on) }
            }
            (_, Target::Tile(_) | Target::Slot(_)) => return Err(Refusal::NeedsNoTarget),
            (Some(class), _) if class.is_worn() => Handling::Wear(slot),
            (class, _) => {
                let power = class.and_then(ItemClass::power);
                let only_heals =
                    power.is_some_and(|power| matches!(power.effects[..], [Effect::Heal(_)]));
                require(!only_heals || self.own::<Health>().missing() > 0, Refusal::Unhurt)?;
                Handling::Consume { slot, on: None }
            }
        })
    }

    pub fn own<T: Component>(&self) -> &T {
        get(self.world, self.player)
    }

    pub fn has_foe_on(&self, at: Point) -> bool {
        self.bodies.at(at).is_some_and(|body| get::<Faction>(self.world, body) != self.own())
    }

    pub fn spots_a_body_on(&self, at: Point) -> bool {
        let spots = |body| {
            let (mind, statuses) =
                (find::<Mind>(self.world, body)?, get::<Statuses>(self.world, body));
            Some(self.sight.spots(at, mind, statuses, self.map, self.light))
        };
        self.bodies.at(at).and_then(spots).unwrap_or(false)
    }

    fn held(&self, slot: Slot) -> Result<Stack<Guise>, Refusal> {
        self.own::<Pack>().get(slot).map(|stack| self.potions.show(stack)).ok_or(Refusal::EmptySlot)
    }

    fn aim(&self, at: Point) -> Result<Point, Refusal> {
        require(self.memory.knows(at) && self.sight.can_aim_at(at, self.map), Refusal::NoLine)
            .map(|()| at)
    }
}

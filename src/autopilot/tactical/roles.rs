//! What each item is for. It is judged by its effects, so the bot can use items that mods add.

use super::Tactical;
use crate::content::{Effect, ItemClass, Spill, Status};
use crate::game::{Command, Slot, Target, View};
use crate::map::Point;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Healing,
    Vigour,
    Haste,
    Invisibility,
    Teleport,
    Fear,
    Thunder,
    Blink,
    GasBomb,
    FireBomb,
    FireBolt,
    Lightning,
    Missile,
    Enchanting,
    Insight,
    Mapping,
}

impl Role {
    /// There is none for what is worn, or for what the bot has no tactic to use.
    pub fn of(class: &ItemClass) -> Option<Self> {
        if matches!(class, ItemClass::Missile { .. }) {
            return Some(Self::Missile);
        }
        class.power()?.effects.iter().find_map(|effect| match effect {
            Effect::Heal(_) => Some(Self::Healing),
            Effect::Vigour(_) => Some(Self::Vigour),
            Effect::Afflict(Status::Hasted, _) => Some(Self::Haste),
            Effect::Afflict(Status::Invisible, _) => Some(Self::Invisibility),
            Effect::Afflict(Status::Afraid, _) => Some(Self::Fear),
            Effect::Teleport => Some(Self::Teleport),
            Effect::Shove(_) => Some(Self::Thunder),
            Effect::Blink => Some(Self::Blink),
            Effect::Spill(Spill::Gas(_)) => Some(Self::GasBomb),
            Effect::Spill(Spill::Fire(_)) => Some(Self::FireBomb),
            Effect::Scorch(_) => Some(Self::FireBolt),
            Effect::Shock(_) => Some(Self::Lightning),
            Effect::Enchant => Some(Self::Enchanting),
            Effect::Identify => Some(Self::Insight),
            Effect::MapLevel => Some(Self::Mapping),
            Effect::Afflict(..) | Effect::Noise(_) | Effect::Barrier(_) => None,
        })
    }
}

impl Tactical {
    /// The first item that is ready to play `role`, if the bot allows itself any.
    pub(super) fn item_for(&self, view: &View, role: Role) -> Option<(Slot, &'static ItemClass)> {
        view.pack.iter().filter(|_| self.habits.spends_items).find_map(|(slot, stack)| {
            let stack = stack.known()?;
            let is_spent = stack.charges == 0 && stack.max_charges() > 0;
            let class = &stack.kind.class;
            (Role::of(class) == Some(role) && !is_spent).then_some((slot, class))
        })
    }

    /// Drinks or reads.
    pub(super) fn consume(&self, view: &View, role: Role) -> Option<Command> {
        let (slot, class) = self.item_for(view, role)?;
        (!class.is_lasting()).then_some(Command::Use(slot, Target::None))
    }

    /// Zaps or throws.
    pub(super) fn aim(&self, view: &View, role: Role, at: Point) -> Option<Command> {
        let (slot, class) = self.item_for(view, role)?;
        Some(if class.is_lasting() {
            Command::Use(slot, Target::Tile(at))
        } else {
            Command::Throw(slot, at)
        })
    }
}

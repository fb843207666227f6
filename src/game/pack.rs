//! What the player carries.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::stats::{Derived, Stats};
use crate::content::{ItemClass, ItemKind, Roll};

/// One of the pack's places. It is shown as its number, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

impl Slot {
    pub const COUNT: u8 = 12;

    pub fn numbered(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then(|| Self(number - 1))
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(formatter)
    }
}

/// Some items of a kind. `K` is the true kind for the rules, and the `Guise` for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack<K = &'static ItemKind> {
    pub kind: K,
    pub count: u16,
    pub enchantment: u8,
    pub charges: u8,
    pub is_equipped: bool,
}

impl<K> Stack<K> {
    pub fn with_kind<L>(self, kind: L) -> Stack<L> {
        let Self { count, enchantment, charges, is_equipped, .. } = self;
        Stack { kind, count, enchantment, charges, is_equipped }
    }
}

impl Stack {
    /// A new find: a full bundle, or a fully charged staff.
    pub fn new(kind: &'static ItemKind, enchantment: u8) -> Self {
        let count =
            if let ItemClass::Missile { bundle, .. } = kind.class { bundle.into() } else { 1 };
        let stack = Self { kind, count, enchantment, charges: 0, is_equipped: false };
        Self { charges: stack.max_charges(), ..stack }
    }

    /// Whether nobody would want it who wears `worn` in its place.
    pub fn is_outclassed_by(&self, worn: Self) -> bool {
        let strength = |stack: &Self| {
            let makeup = [(stack.kind.makeup(), stack.enchantment)];
            let Stats { damage, protection, .. } = Derived::sum(Roll::default(), 1, makeup).stats;
            damage.least + damage.most + protection
        };
        let is_no_better = self.kind == worn.kind && self.enchantment <= worn.enchantment;
        let is_comparable = self.kind.is_plain() && !matches!(self.kind.class, ItemClass::Ring(_));
        self.kind.class.is_like(&worn.kind.class)
            && (is_no_better || (is_comparable && strength(self) < strength(&worn)))
    }

    pub fn max_charges(&self) -> u8 {
        if let ItemClass::Staff { charges, .. } = self.kind.class {
            charges.saturating_add(self.enchantment)
        } else {
            0
        }
    }
}

/// Stacks keep their slots, so a number key goes on meaning the same thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack<K = &'static ItemKind>([Option<Stack<K>>; Slot::COUNT as usize]);

impl<K: Copy> Pack<K> {
    pub fn empty() -> Self {
        Self([None; Slot::COUNT as usize])
    }

    pub fn get(&self, slot: Slot) -> Option<Stack<K>> {
        self.0[usize::from(slot.0)]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Slot, Stack<K>)> {
        Slot::all().filter_map(|slot| Some((slot, self.get(slot)?)))
    }

    pub fn free_slot(&self) -> Option<Slot> {
        Slot::all().find(|&slot| self.get(slot).is_none())
    }

    pub fn map<L>(&self, change: impl Fn(K) -> L) -> Pack<L> {
        Pack(self.0.map(|place| place.map(|stack| stack.with_kind(change(stack.kind)))))
    }

    pub(crate) fn place_mut(&mut self, slot: Slot) -> &mut Option<Stack<K>> {
        &mut self.0[usize::from(slot.0)]
    }

    pub(super) fn stacks_mut(&mut self) -> impl Iterator<Item = &mut Stack<K>> {
        self.0.iter_mut().flatten()
    }
}

/// A kind of item, whether as it is or as the player knows it.
pub trait Packable: Copy + PartialEq {
    /// Whether several share a slot.
    fn stacks(self) -> bool;
}

impl Packable for &ItemKind {
    fn stacks(self) -> bool {
        !self.class.is_lasting()
    }
}

impl<K: Packable> Pack<K> {
    /// Where an item of `kind` would go, if there is room.
    pub fn slot_for(&self, kind: K) -> Option<Slot> {
        let same = self.iter().find(|(_, held)| held.kind == kind && kind.stacks());
        same.map(|(slot, _)| slot).or_else(|| self.free_slot())
    }
}

impl Pack {
    /// What is worn in the place where an item of `class` would be.
    pub fn worn_like(&self, class: &ItemClass) -> Option<Stack> {
        let mut stacks = self.iter().map(|(_, held)| held);
        stacks.find(|held| held.is_equipped && held.kind.class.is_like(class))
    }

    /// Adds `stack` and says where, unless the pack is full.
    pub(super) fn add(&mut self, stack: Stack) -> Option<Slot> {
        let slot = self.slot_for(stack.kind)?;
        let held = self.place_mut(slot).get_or_insert(Stack { count: 0, ..stack });
        held.count = held.count.saturating_add(stack.count);
        Some(slot)
    }

    pub(super) fn take_one(&mut self, slot: Slot) -> Option<Stack> {
        let stack = self.place_mut(slot).take()?;
        *self.place_mut(slot) =
            (stack.count > 1).then(|| Stack { count: stack.count - 1, ..stack });
        Some(Stack { count: 1, is_equipped: false, ..stack })
    }

    /// Puts on what is in `slot`, in place of anything like it.
    pub(super) fn equip(&mut self, slot: Slot) {
        let Some(chosen) = self.get(slot) else { return };
        self.stacks_mut()
            .filter(|held| held.kind.class.is_like(&chosen.kind.class))
            .for_each(|held| held.is_equipped = false);
        *self.place_mut(slot) = Some(Stack { is_equipped: true, ..chosen });
    }
}

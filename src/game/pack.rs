//! What the player carries.

use crate::content::ItemKind;

/// One of the pack's places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(u8);

impl Slot {
    pub const COUNT: u8 = 12;

    /// The slot that players call `number`, counting from 1.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    pub kind: &'static ItemKind,
    pub count: u32,
}

/// Stacks keep their slots, so a number key goes on meaning the same thing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pack([Option<Stack>; Slot::COUNT as usize]);

impl Pack {
    pub fn get(&self, slot: Slot) -> Option<&Stack> {
        self.0[usize::from(slot.0)].as_ref()
    }

    /// Adds `stack` and says where, unless the pack is full.
    pub fn add(&mut self, stack: Stack) -> Option<Slot> {
        let same =
            Slot::all().find(|&slot| self.get(slot).is_some_and(|held| held.kind == stack.kind));
        let slot = same.or_else(|| Slot::all().find(|&slot| self.get(slot).is_none()))?;
        self.0[usize::from(slot.0)].get_or_insert(Stack { count: 0, ..stack }).count += stack.count;
        Some(slot)
    }

    pub fn take_one(&mut self, slot: Slot) -> Option<Stack> {
        let place = &mut self.0[usize::from(slot.0)];
        let stack = place.take()?;
        *place = (stack.count > 1).then(|| Stack { count: stack.count - 1, ..stack });
        Some(Stack { count: 1, ..stack })
    }
}

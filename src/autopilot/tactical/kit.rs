//! Looking after the pack between fights.

use super::{Tactical, odds};
use crate::content::{Effect, ItemClass, RingPower, WeaponStyle};
use crate::game::{Command, Guise, Slot, Stack, Target, View};
use crate::map::{TileType, neighbours};

/// How much the bot likes a lasting item, in rough percentage points of staying alive.
fn worth(view: &View, stack: Stack) -> i32 {
    let gear = view.gear.wearing(stack);
    match &stack.kind.class {
        ItemClass::Weapon { style, .. } => {
            5 * (gear.damage.least + gear.damage.most)
                + if *style == WeaponStyle::Plain { 0 } else { 8 }
        }
        ItemClass::Armour { .. } => gear.protection - if gear.noise > 1 { 14 } else { 0 },
        ItemClass::Ring(power) => {
            3 * i32::from(stack.enchantment)
                + match power {
                    RingPower::Stealth => 16,
                    RingPower::Leech => 14,
                    RingPower::DarkSight => 10,
                    RingPower::FireWard => 5,
                }
        }
        ItemClass::Staff { power, .. }
            if power.effects.iter().any(|effect| matches!(effect, Effect::Barrier(_))) =>
        {
            0
        }
        _ => 12,
    }
}

/// What `stack` would add to the gear in use.
pub(super) fn gain(view: &View, stack: Stack<Guise>) -> i32 {
    let Some(stack) = stack.known() else { return 1 };
    let mut worn =
        view.pack.iter().filter_map(|(_, held)| held.known()).filter(|held| held.is_equipped);
    let bare = if matches!(stack.kind.class, ItemClass::Weapon { .. }) {
        10 * odds::mean(view.mode.hero.damage)
    } else {
        0
    };
    worth(view, stack)
        - worn
            .find(|held| held.kind.class.is_like(&stack.kind.class))
            .map_or(bare, |held| worth(view, held))
}

impl Tactical {
    pub(super) fn tend_kit(&mut self, view: &View) -> Option<Command> {
        let mut gear = view
            .pack
            .iter()
            .filter(|(_, stack)| stack.kind.class().is_some_and(ItemClass::is_worn));
        if let Some((slot, _)) = gear.find(|&(_, stack)| {
            if self.habits.wears_gear {
                !stack.is_equipped && gain(view, stack) > 0
            } else {
                stack.is_equipped
            }
        }) {
            return Some(Command::Use(slot, Target::None));
        }
        let is_junk = |stack: Stack<Guise>| {
            !stack.is_equipped
                && stack.kind.class().is_some_and(ItemClass::is_lasting)
                && gain(view, stack) <= 0
        };
        if let Some((slot, _)) = view.pack.iter().find(|&(_, stack)| is_junk(stack)) {
            return Some(Command::Drop(slot));
        }

        let unknown = || view.pack.iter().filter(|(_, stack)| stack.kind.known().is_none());
        let is_safe_to_taste = view.health.current * 10 >= view.health.max * 8
            && view.monsters.is_empty()
            && view.progress.clock.is_none_or(|turns| turns > 100)
            && neighbours(view.at)
                .iter()
                .all(|&at| !view.tile(at).is_some_and(TileType::is_flammable));
        let is_lost = view.objective.is_none()
            && view
                .progress
                .clock
                .is_some_and(|turns| turns < 300 || view.pack.free_slot().is_none());
        let is_hurt = view.health.current * 2 < view.health.max;
        self.enchant(view)
            .or_else(|| {
                (unknown().count() > 0)
                    .then(|| self.consume(view, |effect| *effect == Effect::Identify))?
            })
            .or_else(|| {
                (is_hurt || view.pack.free_slot().is_none())
                    .then(|| self.consume(view, |effect| matches!(effect, Effect::Vigour(_))))?
            })
            .or_else(|| {
                is_lost.then(|| self.consume(view, |effect| *effect == Effect::MapLevel))?
            })
            .or_else(|| {
                unknown()
                    .next()
                    .filter(|_| is_safe_to_taste && self.habits.spends_items)
                    .map(|(slot, _)| Command::Use(slot, Target::None))
            })
    }

    /// The weapon comes first, and the armour is kept not far behind.
    fn enchant(&self, view: &View) -> Option<Command> {
        let (scroll, _) = self.spare(view, |class| class.has(Effect::Enchant))?;
        let need = |(slot, stack): (Slot, Stack<Guise>)| match stack.kind.class()? {
            ItemClass::Weapon { .. } if stack.is_equipped => {
                Some((stack.enchantment, slot.number(), slot))
            }
            ItemClass::Armour { .. } if stack.is_equipped => {
                Some((stack.enchantment.saturating_add(3), slot.number(), slot))
            }
            _ => None,
        };
        let (.., slot) = view.pack.iter().filter_map(need).min_by_key(|need| (need.0, need.1))?;
        Some(Command::Use(scroll, Target::Slot(slot)))
    }
}

//! Looking after the pack between fights.

use super::ground::is_tinder;
use super::roles::Role;
use super::{Tactical, odds};
use crate::content::{ItemClass, RingPower, WeaponStyle};
use crate::game::{Command, Guise, Slot, Stack, Target, View};
use crate::map::neighbours;

// Worth is in rough percentage points of staying alive, as armour's protection is.
const WORTH_OF_DAMAGE: i32 = 10;
const WORTH_OF_WEAPON_STYLE: i32 = 8;
const WORTH_OF_QUIET: i32 = 14;
const WORTH_OF_RING_ENCHANTMENT: i32 = 3;
const WORTH_OF_USEFUL_ITEM: i32 = 12;

/// How many enchantments the weapon is kept ahead of the armour.
const WEAPON_LEAD: u8 = 3;
const HEALTH_PERCENT_TO_TASTE: i32 = 80;
const TURNS_TO_TASTE: u32 = 100;
const HEALTH_PERCENT_FOR_VIGOUR: i32 = 60;
/// With so few turns left and no stairs found, it reads a map.
const TURNS_WHEN_LOST: u32 = 400;

impl Tactical {
    pub(super) fn tend_kit(&self, view: &View) -> Option<Command> {
        self.change_gear(view)
            .or_else(|| drop_junk(view))
            .or_else(|| self.enchant(view))
            .or_else(|| self.identify(view))
            .or_else(|| self.use_up(view))
    }

    fn change_gear(&self, view: &View) -> Option<Command> {
        let needs_changing = |stack: Stack<Guise>| {
            if self.habits.wears_gear {
                !stack.is_equipped && gain(view, stack) > 0
            } else {
                stack.is_equipped
            }
        };
        let (slot, _) = view.pack.iter().find(|&(_, stack)| {
            stack.kind.class().is_some_and(ItemClass::is_worn) && needs_changing(stack)
        })?;
        Some(Command::Use(slot, Target::None))
    }

    fn enchant(&self, view: &View) -> Option<Command> {
        let (scroll, _) = self.item_for(view, Role::Enchanting)?;
        let standing = |(slot, stack): (Slot, Stack<Guise>)| match stack.kind.class()? {
            ItemClass::Weapon { .. } => Some((slot, stack.enchantment)),
            ItemClass::Armour { .. } => Some((slot, stack.enchantment.saturating_add(WEAPON_LEAD))),
            _ => None,
        };
        let worn = view.pack.iter().filter(|(_, stack)| stack.is_equipped);
        let (neediest, _) = worn.filter_map(standing).min_by_key(|&(_, standing)| standing)?;
        Some(Command::Use(scroll, Target::Slot(neediest)))
    }

    fn identify(&self, view: &View) -> Option<Command> {
        let (flask, _) = view.pack.iter().find(|(_, stack)| stack.kind.known().is_none())?;
        let can_taste = self.habits.spends_items && is_safe_to_taste(view);
        self.consume(view, Role::Insight).or(can_taste.then_some(Command::Use(flask, Target::None)))
    }

    /// Some things are saved for their best moment, but only while there is room for them.
    fn use_up(&self, view: &View) -> Option<Command> {
        let is_pack_full = view.pack.free_slot().is_none();
        let is_hurt = odds::health_percent(view) < HEALTH_PERCENT_FOR_VIGOUR;
        let is_lost = view.objective.is_none()
            && view.progress.clock.is_some_and(|turns| turns < TURNS_WHEN_LOST);
        [(Role::Vigour, is_hurt), (Role::Mapping, is_lost), (Role::Insight, false)]
            .into_iter()
            .filter(|&(_, is_due)| is_due || is_pack_full)
            .find_map(|(role, _)| self.consume(view, role))
    }
}

fn drop_junk(view: &View) -> Option<Command> {
    let (slot, _) = view.pack.iter().find(|&(_, stack)| {
        !stack.is_equipped
            && stack.kind.class().is_some_and(ItemClass::is_lasting)
            && gain(view, stack) <= 0
    })?;
    Some(Command::Drop(slot))
}

fn is_safe_to_taste(view: &View) -> bool {
    odds::health_percent(view) >= HEALTH_PERCENT_TO_TASTE
        && view.monsters.is_empty()
        && view.progress.clock.is_none_or(|turns| turns > TURNS_TO_TASTE)
        && !neighbours(view.at).into_iter().any(|at| is_tinder(view, at))
}

/// What `stack` would add to the gear in use.
pub fn gain(view: &View, stack: Stack<Guise>) -> i32 {
    let Some(stack) = stack.known() else { return WORTH_OF_USEFUL_ITEM };
    let mut held = view.pack.iter().filter_map(|(_, held)| held.known());
    let rival = held.find(|held| held.is_equipped && held.kind.class.is_like(&stack.kind.class));
    let given_up = match (rival, &stack.kind.class) {
        (Some(rival), _) => worth(view, rival),
        (None, ItemClass::Weapon { .. }) => WORTH_OF_DAMAGE * odds::mean(view.mode.hero.damage),
        (None, _) => 0,
    };
    worth(view, stack) - given_up
}

fn worth(view: &View, stack: Stack) -> i32 {
    let gear = view.gear.wearing(stack);
    match &stack.kind.class {
        ItemClass::Weapon { style, .. } => {
            let for_style = if *style == WeaponStyle::Plain { 0 } else { WORTH_OF_WEAPON_STYLE };
            WORTH_OF_DAMAGE * (gear.damage.least + gear.damage.most) / 2 + for_style
        }
        // A little noise wakes no sleeper while the lantern is shuttered.
        ItemClass::Armour { .. } if gear.noise > 1 => gear.protection - WORTH_OF_QUIET,
        ItemClass::Armour { .. } => gear.protection,
        ItemClass::Ring(power) => {
            ring_worth(*power) + WORTH_OF_RING_ENCHANTMENT * i32::from(stack.enchantment)
        }
        class => Role::of(class).map_or(0, |_| WORTH_OF_USEFUL_ITEM),
    }
}

fn ring_worth(power: RingPower) -> i32 {
    match power {
        RingPower::Stealth => 16,
        RingPower::Leech => 14,
        RingPower::DarkSight => 10,
        RingPower::FireWard => 5,
    }
}

//! Looking after the pack between fights.

use super::Tactical;
use crate::content::{Effect, ItemClass, Roll, WeaponStyle};
use crate::game::{Command, Guise, Slot, Stack, Stats, Target, View};
use crate::map::{TileType, neighbours};

// Worth is in rough percentage points of staying alive, as armour's protection is.
const WORTH_OF_DAMAGE: i32 = 10;
const WORTH_OF_WEAPON_STYLE: i32 = 8;
const WORTH_OF_QUIET: i32 = 14;
const WORTH_OF_SHARPER_SENSES: i32 = 7;
const WORTH_OF_TRAIT: i32 = 10;
const WORTH_OF_ANYTHING: i32 = 2;
const WORTH_OF_USEFUL_ITEM: i32 = 12;

/// How many enchantments the weapon is kept ahead of the armour.
const WEAPON_LEAD: u8 = 3;
const HEALTH_PERCENT_TO_TASTE: i32 = 80;
const TURNS_TO_TASTE: u32 = 100;
const HEALTH_PERCENT_FOR_VIGOUR: i32 = 60;
/// Where rest does not heal, a wound this deep wastes none of a potion.
const DEEP_WOUND: i32 = 20;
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
        let scroll = self.consumable(view, |effect| *effect == Effect::Enchant)?;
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
        let slot = self
            .consumable(view, |effect| *effect == Effect::Identify)
            .or(can_taste.then_some(flask))?;
        Some(Command::Use(slot, Target::None))
    }

    /// Some things are saved for their best moment, but only while there is room for them.
    fn use_up(&self, view: &View) -> Option<Command> {
        let is_pack_full = view.pack.free_slot().is_none();
        let is_hurt = view.health.percent() < HEALTH_PERCENT_FOR_VIGOUR;
        let is_lost = view.objective.is_none()
            && view.progress.clock.is_some_and(|turns| turns < TURNS_WHEN_LOST);
        let needs_healing = !view.progress.can_recover() && view.health.missing() >= DEEP_WOUND;
        let slot = self.consumable(view, |effect| match effect {
            Effect::Heal(_) => needs_healing,
            Effect::Vigour(_) => is_hurt || is_pack_full,
            Effect::MapLevel => is_lost || is_pack_full,
            Effect::Identify => is_pack_full,
            _ => false,
        })?;
        Some(Command::Use(slot, Target::None))
    }

    /// The first potion or scroll with an effect that is wanted, if the bot allows itself any.
    fn consumable(&self, view: &View, is_wanted: impl Fn(&Effect) -> bool) -> Option<Slot> {
        let suits = |class: &ItemClass| {
            !class.is_lasting()
                && class.power().is_some_and(|power| power.effects.iter().any(&is_wanted))
        };
        let mut stacks = view.pack.iter().filter(|_| self.habits.spends_items);
        stacks.find(|(_, stack)| stack.kind.class().is_some_and(suits)).map(|(slot, _)| slot)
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
    view.health.percent() >= HEALTH_PERCENT_TO_TASTE
        && view.monsters.iter().all(|monster| !monster.is_foe())
        && view.progress.clock.is_none_or(|turns| turns > TURNS_TO_TASTE)
        && !neighbours(view.at)
            .into_iter()
            .any(|at| view.tile(at).is_some_and(TileType::is_flammable))
}

/// What `stack` would add to the gear in use.
pub fn gain(view: &View, stack: Stack<Guise>) -> i32 {
    let Some(stack) = stack.known() else { return WORTH_OF_USEFUL_ITEM };
    let mut held = view.pack.iter().filter_map(|(_, held)| held.known());
    let rival = held.find(|held| held.is_equipped && held.kind.class.is_like(&stack.kind.class));
    worth(view, stack) - rival.map_or(0, |rival| worth(view, rival))
}

/// It is judged by what it adds up to, so that gear from a mod is judged too.
fn worth(view: &View, stack: Stack) -> i32 {
    if !stack.kind.class.is_worn() {
        return WORTH_OF_USEFUL_ITEM;
    }
    let (bare_hands, makeup) = (view.mode.hero.damage, stack.kind.makeup());
    let stats = Stats::with_only(stack, bare_hands);
    let twice_the_mean = |damage: Roll| damage.least + damage.most;
    let has_style = stats.style != WeaponStyle::Plain || stats.sneak_factor > Stats::SNEAK_FACTOR;
    WORTH_OF_DAMAGE * (twice_the_mean(stats.damage) - twice_the_mean(bare_hands)) / 2
        + WORTH_OF_WEAPON_STYLE * i32::from(has_style)
        + stats.protection
        // A little noise wakes no sleeper while the lantern is shuttered.
        - WORTH_OF_QUIET * i32::from(stats.noise > 1)
        + WORTH_OF_SHARPER_SENSES * (stats.dark_sight / 2 - stats.noise.min(0))
        + WORTH_OF_TRAIT * makeup.traits.len() as i32
        + WORTH_OF_ANYTHING * makeup.modifiers.len() as i32
}

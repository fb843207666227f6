//! What an item is called, and what it does.

use super::capitalised;
use super::makeup::{Bearer, makeup_rules};
use super::powers::{Whom, power_rule};
use crate::content::ItemClass;
use crate::game::{Guise, Stack, Stats};

pub fn item_name(stack: Stack<Guise>) -> String {
    let mut name = stack.kind.name().to_owned();
    if stack.enchantment > 0 {
        name += &format!(" +{}", stack.enchantment);
    }
    if stack.count > 1 {
        name += &format!(" x{}", stack.count);
    }
    if let Some(most) = stack.known().map(|stack| stack.max_charges()).filter(|&most| most > 0) {
        name += &format!(" [{}/{most}]", stack.charges);
    }
    name
}

/// What using it is called.
pub fn item_verb(item: Guise) -> &'static str {
    match item.class() {
        None | Some(ItemClass::Potion(_)) => "drink",
        Some(ItemClass::Scroll(_)) => "read",
        Some(ItemClass::Staff { .. }) => "zap",
        Some(ItemClass::Missile { .. }) => "aim",
        Some(_) => "equip",
    }
}

/// Worked out from the item's definition, so that it cannot fall out of date.
pub fn item_rule(stack: Stack<Guise>) -> String {
    let Some(stack) = stack.known() else {
        return "An unknown potion. Drink it or throw it to find out. None kills from full health."
            .into();
    };
    let rule = |power, whom| capitalised(&power_rule(power, stack.enchantment, Whom::Named(whom)));
    match &stack.kind.class {
        ItemClass::Staff { power, .. } => {
            format!("{}. Exploring recharges it.", rule(power, "the target"))
        }
        ItemClass::Potion(power) => format!("{}. Drink it, or throw it.", rule(power, "you")),
        ItemClass::Scroll(power) => format!("{}.", rule(power, "you")),
        ItemClass::Missile { damage, .. } => {
            format!(
                "Thrown for {damage}, or {} times that at a monster off guard.",
                Stats::SNEAK_FACTOR
            )
        }
        ItemClass::Weapon { .. } | ItemClass::Armour { .. } | ItemClass::Ring(_) => {
            makeup_rules(stack.kind.makeup(), Bearer::Wearer(stack.enchantment)).join(" ")
        }
    }
}

//! What an item is called, and what it does.

use crate::content::{Area, Effect, ItemClass, Power, RingPower, Spill, WeaponStyle};
use crate::game::{BURN_DAMAGE, Gear, Guise, Stack};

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
    let gear = Gear::default().wearing(stack);
    match &stack.kind.class {
        ItemClass::Weapon { style, .. } => {
            format!("Hits for {}.{}", gear.damage, style_rule(*style, &gear))
        }
        ItemClass::Armour { noise: 0, .. } => {
            format!("Stops {}% of each blow, and makes no sound.", gear.protection)
        }
        ItemClass::Armour { noise, .. } => format!(
            "Stops {}% of each blow, but you are noticed {noise} farther off.",
            gear.protection
        ),
        &ItemClass::Ring(power) => match (power, gear.ring(power)) {
            (RingPower::Stealth, strength) => {
                format!("Monsters must be {} steps nearer to notice you.", 2 * strength)
            }
            (RingPower::Leech, strength) => {
                format!("Each kill by a blow heals you by {}.", strength + 1)
            }
            (RingPower::FireWard, _) => "Fire cannot hurt you.".into(),
            (RingPower::DarkSight, strength) => {
                format!("You see {} tiles farther with the lantern shuttered.", 2 * strength)
            }
        },
        ItemClass::Staff { power, .. } => {
            format!("{} Exploring recharges it.", power_rule(power, stack.enchantment))
        }
        ItemClass::Potion(power) => format!("{} Drink it, or throw it.", power_rule(power, 0)),
        ItemClass::Scroll(power) => power_rule(power, 0),
        ItemClass::Missile { damage, .. } => format!(
            "Thrown for {damage}, or {} times that at a monster off guard.",
            Gear::SNEAK_FACTOR
        ),
    }
}

fn style_rule(style: WeaponStyle, gear: &Gear) -> String {
    match style {
        WeaponStyle::Plain => String::new(),
        WeaponStyle::Sneaky => format!(
            " Sneak attacks do {} times that, not {}.",
            gear.sneak_factor(),
            Gear::SNEAK_FACTOR
        ),
        WeaponStyle::Pierces => " It also hits whoever is behind.".into(),
        WeaponStyle::Sweeps => " It hits everything beside you.".into(),
        WeaponStyle::KnocksBack => " It knocks foes back, into walls, fire or chasms.".into(),
        WeaponStyle::Lunges => {
            format!(" Step at a foe two tiles off to lunge for {} times that.", Gear::LUNGE_FACTOR)
        }
    }
}

fn power_rule(power: &Power, enchantment: u8) -> String {
    let effects: Vec<_> =
        power.effects.iter().map(|effect| effect_rule(effect.enchanted(enchantment))).collect();
    super::capitalised(&match power.area {
        Area::Tile => format!("{}.", effects.join(", and ")),
        Area::Burst(radius) => format!("all within {radius} tiles: {}.", effects.join(", ")),
        Area::Beam => format!("all in a line: {}.", effects.join(", ")),
    })
}

fn effect_rule(effect: Effect) -> String {
    match effect {
        Effect::Heal(amount) => format!("heals {amount} and cures poison"),
        Effect::Vigour(gain) => format!("adds {gain} to full health, and heals it all"),
        Effect::Afflict(status, turns) => format!("{status} for {turns} turns"),
        Effect::Scorch(damage) => format!("scorches for {damage}"),
        Effect::Shock(damage) => format!("shocked for {damage}. Water carries it"),
        Effect::Shove(tiles) => format!("thrown back {tiles} tiles"),
        Effect::Spill(spill) => format!("lets loose {}", spill_rule(spill)),
        Effect::Noise(_) => "and it is loud".into(),
        Effect::Blink => "moves you at once to a tile in sight".into(),
        Effect::Barrier(turns) => format!("raises a wall of crystal for {turns} turns"),
        Effect::Teleport => "carries you far across the level".into(),
        Effect::MapLevel => "shows the whole level and its items".into(),
        Effect::Identify => "names every potion that you carry".into(),
        Effect::Enchant => "improves a weapon, armour, ring or staff for good".into(),
    }
}

pub(super) fn spill_rule(spill: Spill) -> String {
    match spill {
        Spill::Fire(_) => format!("fire ({BURN_DAMAGE} a turn)"),
        Spill::Gas(status) => format!("gas that leaves all in it {status}"),
    }
}

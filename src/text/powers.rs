//! What a power does, in words. There is one phrase for each effect, whoever uses it.

use crate::content::{Area, Effect, Power, Roll, Spill};
use crate::game::{BURN_DAMAGE, Stats};

/// Whom a power falls on.
#[derive(Clone, Copy)]
pub enum Whom<'a> {
    /// The player, whose armour softens its blows.
    You(&'a Stats),
    Named(&'a str),
}

/// A phrase for a subject such as "it": "heals you by 20 and cures poison".
pub fn power_rule(power: &Power, enchantment: u8, whom: Whom) -> String {
    let (first, armour) = match whom {
        Whom::You(stats) => ("you", *stats),
        Whom::Named(name) => (name, Stats::default()),
    };
    let later = if first == "you" || first == "itself" { first } else { "them" };
    let (first, later) = match (power.area, whom) {
        (Area::Burst(radius), _) => (&*format!("all within {}", count(radius, "tile")), "them"),
        (Area::Beam, _) => ("all in a line", "them"),
        (Area::Arc | Area::Run, Whom::You(_)) | (Area::Tile, _) => (first, later),
        (Area::Arc, _) => ("all on three tiles", "them"),
        (Area::Run, _) => ("all in its path", "them"),
    };
    let names = std::iter::once(first).chain(std::iter::repeat(later));
    let phrases = power.effects.iter().zip(names);
    let phrases =
        phrases.map(|(effect, whom)| effect_rule(&effect.enchanted(enchantment), whom, &armour));
    match &phrases.collect::<Vec<_>>()[..] {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{}, and {last}", earlier.join(", "))
        }
        only => only.concat(),
    }
}

fn effect_rule(effect: &Effect, whom: &str, armour: &Stats) -> String {
    let felt = |damage: Roll| damage.map(|bound| armour.softened(bound));
    match *effect {
        Effect::Strike => format!("strikes {whom}"),
        Effect::Blow(damage) => format!("hits {whom} for {}", felt(damage)),
        Effect::Charge(damage) => format!("charges {whom} for {} (a wall stuns it)", felt(damage)),
        Effect::Heal(amount) => format!("heals {whom} by {amount} and cures poison"),
        Effect::Regain(amount) => format!("heals {whom} by {amount}"),
        Effect::Vigour(gain) => format!("adds {gain} to full health, and heals it all"),
        Effect::Afflict(status, turns) => {
            format!("leaves {whom} {status} for {}", count(turns, "turn"))
        }
        Effect::Scorch(damage) => format!("scorches {whom} for {damage}"),
        Effect::Shock(damage) => format!("shocks {whom} for {damage} (water carries it)"),
        Effect::Shove(tiles) => format!("throws {whom} back {}", count(tiles, "tile")),
        Effect::KnockBack => format!("knocks {whom} back, into walls, fire or chasms"),
        Effect::Summon(_) => "calls up a minion, which dies with its master".into(),
        Effect::Split => format!("splits {whom} in two"),
        Effect::Steal => format!("robs {whom}, and runs"),
        Effect::Snuff => "snuffs the lantern".into(),
        Effect::Spill(Spill::Fire(_)) => format!("lets loose fire ({BURN_DAMAGE} a turn)"),
        Effect::Spill(Spill::Gas(status)) => {
            format!("lets loose gas that leaves all in it {status}")
        }
        Effect::Noise(steps) => format!("makes a din that carries {}", count(steps, "step")),
        Effect::Blink => "moves its user at once to a tile in sight".into(),
        Effect::Barrier(turns) => format!("raises a wall of crystal for {}", count(turns, "turn")),
        Effect::Teleport => format!("carries {whom} far across the level"),
        Effect::MapLevel => "shows the whole level and its items".into(),
        Effect::Identify => "names every potion that you carry".into(),
        Effect::Enchant => "improves a weapon, armour, ring or staff for good".into(),
    }
}

fn count(number: u8, unit: &str) -> String {
    format!("{number} {unit}{}", if number == 1 { "" } else { "s" })
}

//! Standing changes to whoever has them.

use serde::{Deserialize, Serialize};

use super::audit::{Audit, Check};
use super::effect::Status;
use super::item::WeaponStyle;
use super::values::Roll;

const PROTECTION_PER_ENCHANTMENT: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Modifier {
    /// The damage of a blow, in place of what it would be.
    Blows(Roll),
    /// Adds to the damage of a blow.
    Damage(i32),
    Style(WeaponStyle),
    /// Adds to what a sneak attack's damage is multiplied by.
    SneakFactor(i32),
    /// A percentage of each blow that is stopped.
    Protection(i32),
    /// Adds to the distance at which its bearer is noticed.
    Noise(i32),
    /// Adds to how far its bearer sees with the lantern shuttered.
    DarkSight(i32),
    Flight,
    Ignores(Ward),
}

/// Something that can be ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ward {
    Fire,
    Lightning,
    /// Those on the ground. One that is spat still holds.
    Webs,
    /// All but fire and lightning, which bring their own light.
    HarmInTheDark,
    /// All harm, every status and every shove.
    Everything,
    Status(Status),
}

impl Modifier {
    /// The modifier from an item with so many enchantments.
    pub fn enchanted(self, level: u8) -> Self {
        let level = i32::from(level);
        match self {
            Self::Blows(damage) => Self::Blows(damage.map(|bound| bound + level)),
            Self::Damage(more) => Self::Damage(more + level),
            Self::Protection(share) => Self::Protection(share + level * PROTECTION_PER_ENCHANTMENT),
            Self::Noise(steps @ ..0) => Self::Noise(steps * (1 + level)),
            Self::DarkSight(tiles) => Self::DarkSight(tiles * (1 + level)),
            other => other,
        }
    }
}

impl Check for Modifier {
    fn check(&self, audit: &mut Audit) {
        let (word, number, range) = match *self {
            Self::Damage(more) => ("Damage", more, -255..=255),
            Self::SneakFactor(more) => ("SneakFactor", more, 0..=10),
            Self::Protection(share) => ("Protection", share, 0..=99),
            Self::Noise(steps) => ("Noise", steps, -255..=255),
            Self::DarkSight(tiles) => ("DarkSight", tiles, 0..=10),
            Self::Style(style @ (WeaponStyle::Sneaky | WeaponStyle::KnocksBack)) => {
                let cause = format_args!(
                    "{style:?} is only for a weapon's class; use SneakFactor or a trait"
                );
                return audit.report("Style(", cause);
            }
            _ => return,
        };
        audit.number(&format!("{word}({number})"), word, number, range);
    }
}

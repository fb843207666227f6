//! What the player's equipment adds up to.

use super::pack::{Pack, Stack};
use crate::content::{Hero, ItemClass, RingPower, Roll, WeaponStyle};

const PROTECTION_PER_ENCHANTMENT: i32 = 5;
const MOST_PROTECTION: i32 = 75;
const SNEAKY_WEAPON_BONUS: i32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gear {
    pub damage: Roll,
    pub style: WeaponStyle,
    /// The percentage of each blow that armour stops.
    pub protection: i32,
    pub noise: i32,
    /// The ring's power, and its strength from 1 up.
    pub ring: Option<(RingPower, i32)>,
}

impl Gear {
    pub const SNEAK_FACTOR: i32 = 3;
    pub const LUNGE_FACTOR: i32 = 2;

    pub fn of(pack: &Pack, hero: &Hero) -> Self {
        let bare = Self { damage: hero.damage, ..Self::default() };
        pack.iter()
            .filter(|(_, stack)| stack.is_equipped)
            .fold(bare, |gear, (_, stack)| gear.wearing(stack))
    }

    /// This gear with `stack` put on.
    pub fn wearing(self, stack: Stack) -> Self {
        let bonus = i32::from(stack.enchantment);
        match stack.kind.class {
            ItemClass::Weapon { damage, style } => {
                Self { damage: damage.map(|bound| bound + bonus), style, ..self }
            }
            ItemClass::Armour { protection, noise } => {
                let protection = (i32::from(protection) + bonus * PROTECTION_PER_ENCHANTMENT)
                    .min(MOST_PROTECTION);
                Self { protection, noise: noise.into(), ..self }
            }
            ItemClass::Ring(power) => Self { ring: Some((power, 1 + bonus)), ..self },
            _ => self,
        }
    }

    /// The strength of the ring if it has `power`, and otherwise 0.
    pub fn ring(&self, power: RingPower) -> i32 {
        self.ring.filter(|&(worn, _)| worn == power).map_or(0, |(_, strength)| strength)
    }

    /// What the weapon's damage is multiplied by against a monster that is off guard.
    pub fn sneak_factor(&self) -> i32 {
        Self::SNEAK_FACTOR + if self.style == WeaponStyle::Sneaky { SNEAKY_WEAPON_BONUS } else { 0 }
    }

    /// What is left of a blow after armour. It is never nothing.
    pub fn softened(&self, damage: i32) -> i32 {
        ((damage * (100 - self.protection) + 50) / 100).max(damage.min(1))
    }
}

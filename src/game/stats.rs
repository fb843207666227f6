//! The components that modifiers and traits add up to, whether a body is born with them or wears them.

use enum_map::Enum;

use super::event::Cause;
use super::pack::{Pack, Stack};
use crate::content::{
    Hero, ItemClass, Locomotion, Makeup, Modifier, MonsterKind, Roll, Status, Trait, Trigger, Ward,
    WeaponStyle,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub damage: Roll,
    pub style: WeaponStyle,
    /// What its damage is multiplied by against someone off guard.
    pub sneak_factor: i32,
    /// The percentage of each blow that is stopped.
    pub protection: i32,
    pub noise: i32,
    pub dark_sight: i32,
}

impl Stats {
    /// A hero's, with no gear. Nothing that is thrown does better.
    pub const SNEAK_FACTOR: i32 = 3;
    pub const LUNGE_FACTOR: i32 = 2;
    pub const MOST_PROTECTION: i32 = 75;

    /// What an item would make of someone who had nothing else, and whose own blow is `damage`.
    pub fn with_only(item: Stack, damage: Roll) -> Self {
        Derived::sum(damage, Self::SNEAK_FACTOR, [(item.kind.makeup(), item.enchantment)]).stats
    }

    /// What is left of a blow after armour. It is never nothing.
    pub fn softened(&self, damage: i32) -> i32 {
        ((damage * (100 - self.protection) + 50) / 100).max(damage.min(1))
    }
}

/// What a body ignores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wards(u32);

impl Wards {
    pub fn has(self, ward: Ward) -> bool {
        self.0 & Self::bit(ward) != 0
    }

    /// As [`Wards::has`], but one that ignores everything ignores this too.
    pub fn ignores(self, ward: Ward) -> bool {
        self.has(ward) || self.has(Ward::Everything)
    }

    pub fn shrugs_off(self, cause: Cause, is_lit: bool) -> bool {
        match cause {
            Cause::Fire => self.ignores(Ward::Fire),
            Cause::Lightning => self.ignores(Ward::Lightning),
            _ => self.has(Ward::Everything) || (!is_lit && self.has(Ward::HarmInTheDark)),
        }
    }

    pub fn ignores_status(self, status: Status) -> bool {
        self.ignores(Ward::Status(status)) || (status == Status::Burning && self.has(Ward::Fire))
    }

    fn bit(ward: Ward) -> u32 {
        1 << match ward {
            Ward::Fire => 0,
            Ward::Lightning => 1,
            Ward::Webs => 2,
            Ward::HarmInTheDark => 3,
            Ward::Everything => 4,
            Ward::Status(status) => 5 + status.into_usize(),
        }
    }
}

/// Each trait, with the enchantment of the item that it comes from.
#[derive(Clone, Default)]
pub struct Traits(Vec<(&'static Trait, u8)>);

impl Traits {
    pub fn on(&self, trigger: Trigger) -> impl Iterator<Item = (&'static Trait, u8)> {
        self.0.iter().copied().filter(move |(rule, _)| rule.on == trigger)
    }

    pub fn answers(&self, trigger: Trigger) -> bool {
        self.on(trigger).next().is_some()
    }
}

/// All four, worked out together. They are never saved, so they follow the content in use.
#[derive(Clone)]
pub struct Derived {
    pub stats: Stats,
    pub wards: Wards,
    pub traits: Traits,
    pub locomotion: Locomotion,
}

impl Derived {
    pub fn of_monster(kind: &'static MonsterKind) -> Self {
        Self::sum(kind.damage, 1, [(kind.makeup(), 0)])
    }

    pub fn of_hero(hero: &Hero, pack: &Pack) -> Self {
        let mut worn: Vec<_> = pack.iter().filter(|(_, stack)| stack.is_equipped).collect();
        // Where two disagree the later stands, and that must not hang on their slots.
        worn.sort_by_key(|(_, stack)| match stack.kind.class {
            ItemClass::Weapon { .. } => 0,
            ItemClass::Armour { .. } => 1,
            _ => 2,
        });
        let makeups = worn.into_iter().map(|(_, stack)| (stack.kind.makeup(), stack.enchantment));
        Self::sum(hero.damage, Stats::SNEAK_FACTOR, makeups)
    }

    pub fn sum(
        damage: Roll,
        sneak_factor: i32,
        makeups: impl IntoIterator<Item = (&'static Makeup, u8)>,
    ) -> Self {
        let mut stats = Stats { damage, sneak_factor, ..Stats::default() };
        let (mut wards, mut traits, mut locomotion, mut bonus) =
            <(Wards, Traits, Locomotion, i32)>::default();
        for (makeup, level) in makeups {
            locomotion = makeup.locomotion.max(locomotion);
            traits.0.extend(makeup.traits.iter().map(|rule| (rule, level)));
            for modifier in &makeup.modifiers {
                match modifier.enchanted(level) {
                    Modifier::Blows(damage) => stats.damage = damage,
                    Modifier::Damage(more) => bonus += more,
                    Modifier::Style(WeaponStyle::Plain) => {}
                    Modifier::Style(style) => stats.style = style,
                    Modifier::SneakFactor(more) => stats.sneak_factor += more,
                    Modifier::Protection(share) => stats.protection += share,
                    Modifier::Noise(steps) => stats.noise += steps,
                    Modifier::DarkSight(tiles) => stats.dark_sight += tiles,
                    Modifier::Flight => locomotion = Locomotion::Flying.max(locomotion),
                    Modifier::Ignores(ward) => wards.0 |= Wards::bit(ward),
                }
            }
        }
        stats.damage = stats.damage.map(|bound| (bound + bonus).max(0));
        stats.protection = stats.protection.min(Stats::MOST_PROTECTION);
        Self { stats, wards, traits, locomotion }
    }
}

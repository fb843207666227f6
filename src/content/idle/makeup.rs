//! What can do nothing in a power, an ability, a trait or a modifier.

use std::fmt::Debug;

use crate::content::audit::Audit;
use crate::content::{
    Ability, Area, Condition, Effect, Modifier, Power, Trait, Trigger, WeaponStyle,
};

#[derive(Clone, Copy, PartialEq)]
pub enum User {
    Monster,
    Wearer,
    /// Whoever reads a scroll.
    Reader,
    /// Whoever drinks or throws a potion.
    Drinker,
    /// Whoever zaps a staff.
    Wielder,
}

/// `reason` follows the words "does nothing".
fn report(word: &impl Debug, reason: &str, audit: &mut Audit) {
    let written = format!("{word:?}");
    audit.report(&written, format_args!("{written} does nothing{reason}"));
}

pub fn in_power(power: &Power, user: User, audit: &mut Audit) {
    const UNAIMED: &str = ", as a scroll is not aimed";
    if user == User::Reader && matches!(power.area, Area::Beam | Area::Run) {
        report(&power.area, UNAIMED, audit);
    }
    for effect in &power.effects {
        let reason = match (effect, user) {
            (Effect::Afflict(_, 0) | Effect::Shove(0) | Effect::Regain(0), _) => "",
            (Effect::Blink, User::Reader) => UNAIMED,
            (Effect::Identify, User::Wielder) => " in a staff",
            (Effect::MapLevel, User::Monster) => " for a monster",
            (Effect::Steal, _) if user != User::Monster => " for the player",
            _ => continue,
        };
        audit.after(&["effects:".into()], |audit| report(effect, reason, audit));
    }
}

pub fn in_abilities(abilities: &[Ability], audit: &mut Audit) {
    for ability in abilities {
        audit.after(&["abilities:".into(), format!("id: \"{}\"", ability.id)], |audit| {
            in_conditions(&ability.conditions, false, true, audit);
            in_power(&ability.power, User::Monster, audit);
        });
    }
}

pub fn in_traits(traits: &[Trait], user: User, audit: &mut Audit) {
    for rule in traits {
        audit.after(&["traits:".into()], |audit| {
            if rule.on == Trigger::Dies && user == User::Wearer {
                report(&rule.on, ", as the player's death ends the run", audit);
            }
            let can_be_a_blow = matches!(
                rule.on,
                Trigger::Hits | Trigger::IsHit | Trigger::IsHurt | Trigger::Kills | Trigger::Dies
            );
            let has_a_target = !matches!(rule.on, Trigger::Steps | Trigger::TurnEnds);
            in_conditions(&rule.conditions, can_be_a_blow, has_a_target, audit);
            in_power(&rule.power, user, audit);
        });
    }
}

fn in_conditions(
    conditions: &[Condition],
    can_be_a_blow: bool,
    has_a_target: bool,
    audit: &mut Audit,
) {
    for condition in conditions {
        let can_hold = match condition {
            Condition::ByBlow | Condition::InMelee | Condition::BySneakAttack => can_be_a_blow,
            Condition::Target(_) | Condition::InFile | Condition::ClearShot => has_a_target,
            Condition::Chance(percent) => *percent > 0,
            Condition::Bearer(_) => true,
        };
        let written = format!("{condition:?}");
        audit.require(can_hold, &written, format_args!("{written} never holds here"));
    }
}

pub fn in_modifiers_of_a_monster(modifiers: &[Modifier], audit: &mut Audit) {
    for modifier in modifiers {
        if matches!(
            modifier,
            Modifier::Style(WeaponStyle::Lunges) | Modifier::Noise(_) | Modifier::DarkSight(_)
        ) {
            report(modifier, " for a monster", audit);
        }
    }
}

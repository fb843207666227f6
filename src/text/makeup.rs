//! Abilities, traits and modifiers as sentences. They are made from the data, so they cannot lie.

use super::capitalised;
use super::powers::{Whom, power_rule};
use super::terrain_rule;
use crate::content::{
    Ability, Aim, Area, Condition, LanternSense, Locomotion, Makeup, Modifier, Pace, Test, Trait,
    Trigger, Ward, WeaponStyle,
};
use crate::game::Stats;

/// Whose makeup it is.
#[derive(Clone, Copy)]
pub enum Bearer<'a> {
    /// A monster that fights the player, who has these stats.
    Foe(&'a Stats),
    Ally,
    /// The player, in wearing an item with so many enchantments.
    Wearer(u8),
}

#[derive(Clone, Copy, PartialEq)]
enum Person {
    You,
    It,
    Foe,
}

impl Person {
    fn name(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::It => "it",
            Self::Foe => "the foe",
        }
    }

    /// The person, with whichever form of a verb agrees.
    fn does(self, for_you: &str, for_others: &str) -> String {
        format!("{} {}", self.name(), if self == Self::You { for_you } else { for_others })
    }
}

pub fn makeup_rules(makeup: &Makeup, bearer: Bearer) -> Vec<String> {
    let properties = property_rules(makeup).map(String::from);
    let modifiers = makeup.modifiers.iter().filter_map(|modifier| bearer.modifier_rule(*modifier));
    let abilities = makeup.abilities.iter().map(|ability| bearer.ability_rule(ability));
    let traits = makeup.traits.iter().map(|rule| bearer.trait_rule(rule));
    let rules = properties.chain(modifiers).chain(abilities).chain(traits);
    rules.map(|rule| capitalised(&rule) + ".").collect()
}

fn property_rules(
    Makeup { locomotion, instincts, .. }: &Makeup,
) -> impl Iterator<Item = &'static str> {
    let (pace, sense) = (instincts.pace, instincts.lantern_sense);
    let rules = [
        (instincts.is_fast, "it moves two tiles a turn"),
        (pace == Pace::Slow, "it acts every other turn"),
        (pace == Pace::Quickening, "it starts slow, and gathers speed"),
        (*locomotion == Locomotion::Flying, "it flies"),
        (*locomotion == Locomotion::Swimming, "it keeps to water, and is helpless out of it"),
        (*locomotion == Locomotion::Phasing, "it walks through walls"),
        (instincts.is_erratic, "it flits about"),
        (instincts.keeps_distance, "it keeps its distance"),
        (instincts.is_dormant, "it wakes only if struck, or if its treasure is taken"),
        (sense == LanternSense::Unerring, "it always knows where you are"),
        (
            sense == LanternSense::DrawnToLight,
            "it is drawn to your lantern, and ignores you in the dark",
        ),
    ];
    rules.into_iter().filter_map(|(holds, rule)| holds.then_some(rule))
}

impl<'a> Bearer<'a> {
    fn person(self) -> Person {
        if matches!(self, Self::Wearer(_)) { Person::You } else { Person::It }
    }

    fn other(self) -> Person {
        if matches!(self, Self::Foe(_)) { Person::You } else { Person::Foe }
    }

    fn level(self) -> u8 {
        if let Self::Wearer(level) = self { level } else { 0 }
    }

    fn itself(self) -> Whom<'a> {
        Whom::Named(if self.person() == Person::You { "you" } else { "itself" })
    }

    fn foe(self) -> Whom<'a> {
        if let Self::Foe(stats) = self { Whom::You(stats) } else { Whom::Named("the foe") }
    }

    fn ability_rule(self, ability: &Ability) -> String {
        let Ability { aim, range, phase, wind_up, ref conditions, ref power, .. } = *ability;
        let mut clauses = Vec::new();
        if phase != Ability::any_phase() {
            clauses.push(format!("at {phase}% health"));
        }
        if aim == Aim::Foe && range != Ability::any_range() && range.most > 1 {
            clauses.push(format!("from {range} tiles off"));
        }
        // How it picks among its allies is no concern of the player's.
        let conditions =
            conditions.iter().filter(|it| aim == Aim::Foe || !matches!(it, Condition::Target(_)));
        clauses.extend(conditions.filter_map(|condition| self.condition_rule(condition)));
        if aim == Aim::Itself && clauses.is_empty() {
            clauses.push(format!("once it sees {}", self.other().name()));
        }
        let warning = match power.area {
            _ if wind_up == 0 => "",
            Area::Tile => "marks a tile, then ",
            Area::Arc => "marks three tiles, then ",
            Area::Beam | Area::Run => "marks a line, then ",
            Area::Burst(_) => "marks the ground, then ",
        };
        let whom = match aim {
            Aim::Foe => self.foe(),
            Aim::Ally => Whom::Named("an ally"),
            Aim::Itself => self.itself(),
        };
        clauses.push(format!("it {warning}{}", power_rule(power, 0, whom)));
        clauses.join(", ")
    }

    fn trait_rule(self, rule: &Trait) -> String {
        let when = |for_you, for_it| format!("when {}", self.person().does(for_you, for_it));
        let occasion = match rule.on {
            Trigger::Hits => when("hit", "hits"),
            Trigger::IsHit => when("take a blow", "takes a blow"),
            Trigger::IsHurt => when("are hurt", "is hurt"),
            Trigger::Kills => when("kill", "kills"),
            Trigger::Dies => when("die", "dies"),
            Trigger::Shoves => when("shove", "shoves"),
            Trigger::IsShoved => when("are shoved", "is shoved"),
            Trigger::IsHealed => when("are healed", "is healed"),
            Trigger::Gains(status) => format!("{} {status}", when("become", "becomes")),
            Trigger::Steps => "at each step".into(),
            Trigger::TurnEnds => "each turn".into(),
        };
        let whom = if rule.is_aimed_at_bearer() { self.itself() } else { self.foe() };
        let mut clauses = vec![occasion];
        clauses
            .extend(rule.conditions.iter().filter_map(|condition| self.condition_rule(condition)));
        clauses.push(format!("it {}", power_rule(&rule.power, self.level(), whom)));
        clauses.join(", ")
    }

    fn condition_rule(self, condition: &Condition) -> Option<String> {
        Some(match condition {
            Condition::Bearer(test) => test_rule(test, self.person(), false),
            Condition::Target(test) => test_rule(test, self.other(), false),
            Condition::InFile => "in a straight line".into(),
            Condition::Chance(percent) => format!("{percent}% of the time"),
            Condition::ByBlow => "with a blow".into(),
            Condition::InMelee => "hand to hand".into(),
            Condition::BySneakAttack => "in a sneak attack".into(),
            Condition::ClearShot => return None,
        })
    }

    fn modifier_rule(self, modifier: Modifier) -> Option<String> {
        let (person, name) = (self.person(), self.person().name());
        Some(match modifier.enchanted(self.level()) {
            Modifier::Blows(damage) => format!("hits for {damage}"),
            Modifier::Damage(more) => format!("blows do {more:+} damage"),
            Modifier::Style(WeaponStyle::Pierces) => "blows also hit whoever is behind".into(),
            Modifier::Style(WeaponStyle::Sweeps) => format!("blows hit every foe beside {name}"),
            Modifier::Style(WeaponStyle::Lunges) => {
                format!(
                    "a step at a foe two tiles off is a lunge, for {} times the damage",
                    Stats::LUNGE_FACTOR
                )
            }
            Modifier::SneakFactor(more) if person == Person::You => {
                format!(
                    "sneak attacks do {} times the damage, not {}",
                    Stats::SNEAK_FACTOR + more,
                    Stats::SNEAK_FACTOR
                )
            }
            Modifier::SneakFactor(_) => "it hits harder at whoever is off guard".into(),
            Modifier::Protection(share) => {
                format!("stops {}% of each blow", share.min(Stats::MOST_PROTECTION))
            }
            Modifier::Noise(steps @ 1..) => {
                format!("{} noticed {steps} farther off", person.does("are", "is"))
            }
            Modifier::Noise(steps @ ..0) => {
                format!("foes must be {} steps nearer to notice {name}", -steps)
            }
            Modifier::DarkSight(tiles) => {
                format!("{} {tiles} tiles farther in the dark", person.does("see", "sees"))
            }
            Modifier::Flight => person.does("fly", "flies"),
            Modifier::Ignores(Ward::Fire) => format!("fire cannot hurt {name}"),
            Modifier::Ignores(Ward::Lightning) => format!("lightning cannot hurt {name}"),
            Modifier::Ignores(Ward::Webs) => {
                format!("{} through webs", person.does("walk", "walks"))
            }
            Modifier::Ignores(Ward::HarmInTheDark) => format!("{name} can be hurt only in light"),
            Modifier::Ignores(Ward::Everything) => format!("nothing can hurt {name}"),
            Modifier::Ignores(Ward::Status(status)) => format!("{name} cannot be {status}"),
            Modifier::Style(_) | Modifier::Noise(0) => return None,
        })
    }
}

fn test_rule(test: &Test, person: Person, is_negated: bool) -> String {
    let state = match test {
        Test::Not(inner) => return test_rule(inner, person, !is_negated),
        Test::Has(status) => status.to_string(),
        Test::Lit => "lit".into(),
        Test::HealthBelow(percent) => format!("below {percent}% health"),
        Test::Missing(health) => format!("{health} short of full health"),
        Test::On(tile) => format!("on {}", terrain_rule(*tile).0),
        Test::LanternOpen => "holding an open lantern".into(),
        Test::Minion => "a minion".into(),
    };
    format!("{} {} {state}", if is_negated { "unless" } else { "if" }, person.does("are", "is"))
}

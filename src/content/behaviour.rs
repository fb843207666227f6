//! The short words for a monster's common rules, and the one table that says what each means.

use serde::{Deserialize, Serialize};

use super::ability::{Ability, Aim, Bolt};
use super::audit::{Audit, Check};
use super::condition::Condition::{Bearer, Chance, ClearShot, InFile, Target};
use super::condition::Test::{Has, LanternOpen, Lit, Missing};
use super::effect::{Area, Effect, Power, Spill, Status};
use super::makeup::{LanternSense, Locomotion, Makeup, Pace};
use super::modifier::{Modifier, Ward};
use super::traits::{Party, Trait, Trigger};
use super::values::{Name, Roll};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Behaviour {
    Fast,
    Slow,
    Quickens,
    Flies,
    Swims,
    Phases,
    Erratic,
    KeepsDistance,
    Relentless,
    Dormant,

    Reaches,
    Shoots(u8),
    Smashes(Roll),
    Charges(Roll),
    Hurls(Spill),
    Webs,
    Mends(u8),
    Hastens,
    Summons(Name),
    RaisesAlarm,
    Snuffs,

    Steals,
    Inflicts(Status, u8),
    Shoves,
    Bursts(Spill),
    Splits,
    Regenerates(u8),

    Fireproof,
    Shadowy,
    Unkillable,
}

impl Behaviour {
    pub(super) fn add_to(&self, makeup: &mut Makeup) {
        self.set_properties(makeup);
        makeup.traits.extend(self.as_trait());
        if let Some(mut ability) = self.as_ability() {
            // A word may be given twice, and saves must still tell the two apart.
            if makeup.abilities.iter().any(|other| other.id == ability.id) {
                ability.id = format!("{}_{}", ability.id, makeup.abilities.len()).into();
            }
            makeup.abilities.push(ability);
        }
    }

    fn set_properties(&self, Makeup { locomotion, instincts, modifiers, .. }: &mut Makeup) {
        let (pace, sense) = (&mut instincts.pace, &mut instincts.lantern_sense);
        match self {
            Self::Fast => instincts.is_fast = true,
            Self::Slow => *pace = Pace::Slow.max(*pace),
            Self::Quickens => *pace = Pace::Quickening,
            Self::Flies => *locomotion = Locomotion::Flying.max(*locomotion),
            Self::Swims => *locomotion = Locomotion::Swimming.max(*locomotion),
            Self::Phases => *locomotion = Locomotion::Phasing,
            Self::Erratic => instincts.is_erratic = true,
            Self::KeepsDistance => instincts.keeps_distance = true,
            Self::Dormant => instincts.is_dormant = true,
            Self::Relentless => *sense = LanternSense::Unerring,
            Self::Snuffs => *sense = LanternSense::DrawnToLight.max(*sense),
            Self::Webs => modifiers.push(Modifier::Ignores(Ward::Webs)),
            Self::Fireproof => modifiers.push(Modifier::Ignores(Ward::Fire)),
            Self::Shadowy => modifiers.push(Modifier::Ignores(Ward::HarmInTheDark)),
            Self::Unkillable => modifiers.push(Modifier::Ignores(Ward::Everything)),
            _ => {}
        }
    }

    fn as_trait(&self) -> Option<Trait> {
        let on_a_hit = |effect| Trait::new(Trigger::Hits, Party::Target, effect);
        Some(match *self {
            Self::Steals => on_a_hit(Effect::Steal),
            Self::Inflicts(status, turns) => on_a_hit(Effect::Afflict(status, turns)),
            Self::Shoves => on_a_hit(Effect::KnockBack),
            Self::Bursts(spill) => Trait::new(Trigger::Dies, Party::Bearer, Effect::Spill(spill)),
            Self::Splits => Trait::new(Trigger::IsHit, Party::Bearer, Effect::Split),
            Self::Regenerates(health) => {
                Trait::new(Trigger::TurnEnds, Party::Bearer, Effect::Regain(health))
                    .when(Bearer(Has(Status::Burning).negated()))
            }
            _ => return None,
        })
    }

    pub(super) fn as_ability(&self) -> Option<Ability> {
        let steps = |least, most| Roll { least, most };
        let over = |area, effect| Power { area, effects: vec![effect] };
        let spell = |id, aim, effect| Ability { aim, recharge: 4, ..Ability::new(id, effect) };
        Some(match *self {
            Self::Reaches => Ability {
                range: steps(2, 2),
                conditions: vec![InFile],
                ..Ability::new("reach", Effect::Strike)
            },
            Self::Shoots(range) => Ability {
                range: steps(2, range.into()),
                conditions: vec![Target(Lit), ClearShot],
                recharge: 2,
                missile: Some(Bolt::Arrow),
                ..Ability::new("shoot", Effect::Strike)
            },
            Self::Smashes(damage) => Ability {
                range: steps(1, 1),
                conditions: vec![Chance(65)],
                wind_up: 1,
                recharge: 3,
                ..Ability::new("smash", over(Area::Arc, Effect::Blow(damage)))
            },
            Self::Charges(damage) => Ability {
                range: steps(2, 5),
                conditions: vec![InFile, ClearShot],
                wind_up: 1,
                recharge: 4,
                ..Ability::new("charge", over(Area::Run, Effect::Charge(damage)))
            },
            Self::Hurls(spill) => Ability {
                range: steps(2, 6),
                wind_up: 1,
                recharge: 6,
                missile: Some(Bolt::Flame),
                ..Ability::new("hurl", Effect::Spill(spill))
            },
            Self::Webs => Ability {
                range: steps(2, 4),
                conditions: vec![ClearShot],
                recharge: 10,
                missile: Some(Bolt::Web),
                ..Ability::new("web", Effect::Afflict(Status::Webbed, 4))
            },
            Self::Mends(health) => Ability {
                range: steps(1, 6),
                conditions: vec![Target(Missing(health.div_ceil(2)))],
                ..spell("mend", Aim::Ally, Effect::Heal(health))
            },
            Self::Hastens => Ability {
                range: steps(1, 6),
                conditions: vec![Target(Has(Status::Hasted).negated())],
                ..spell("hasten", Aim::Ally, Effect::Afflict(Status::Hasted, 5))
            },
            Self::Summons(ref id) => spell("summon", Aim::Itself, Effect::Summon(id.clone())),
            Self::RaisesAlarm => {
                Ability { recharge: 60, ..spell("alarm", Aim::Itself, Effect::Noise(22)) }
            }
            Self::Snuffs => Ability {
                range: steps(1, 1),
                conditions: vec![Target(LanternOpen)],
                ..Ability::new("snuff", Effect::Snuff)
            },
            _ => return None,
        })
    }

    /// Whether it has a number that makes it do nothing.
    pub(super) fn is_idle(&self) -> bool {
        matches!(self, Self::Regenerates(0) | Self::Inflicts(_, 0))
    }
}

impl Check for [Behaviour] {
    fn check(&self, audit: &mut Audit) {
        audit.length("behaviours", self, 0..=16);
        let is_torn = self.contains(&Behaviour::Swims) && self.contains(&Behaviour::Phases);
        audit.require(!is_torn, "Phases", "it cannot have both Swims and Phases");
        for behaviour in self {
            match behaviour {
                Behaviour::Shoots(range) => audit.argument("Shoots", *range, 2..=20),
                Behaviour::Bursts(spill) => spill.check(audit),
                Behaviour::Hurls(Spill::Fire(1..)) => {
                    audit.report("Hurls(", "hurled fire must be Fire(0), or no step could dodge it")
                }
                Behaviour::Summons(minion) => audit.minion("Summons(", minion),
                _ => {}
            }
        }
    }
}

//! Events as the player is told and shown them.
//!
//! Replays store these and not [`Event`]s, so the rules can change without changing a file.

use serde::{Deserialize, Deserializer, Serialize};

use crate::content::{Bolt, Colour, Look, Spill};
use crate::game::{Actor, Cause, Event, Missile};
use crate::map::StoredPoint;
use crate::picture::palette;
use crate::text;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShownEvent {
    /// Its line in the log.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub says: Option<(String, Colour)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shows: Option<Cue>,
}

impl ShownEvent {
    /// Those of `events` that there is anything to say or to show of.
    pub fn all(events: &[Event]) -> Vec<Self> {
        events
            .iter()
            .map(|event| Self { says: text::describe(event), shows: Cue::of(event) })
            .filter(|shown| shown.says.is_some() || shown.shows.is_some())
            .collect()
    }

    pub fn message(&self) -> Option<String> {
        self.says.as_ref().map(|(text, _)| text.clone())
    }
}

/// Something to animate.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    Hurt {
        at: StoredPoint,
        damage: i32,
        colour: Colour,
        /// Where the blow came from, if it was one.
        from: Option<StoredPoint>,
    },
    Healed {
        at: StoredPoint,
        amount: i32,
    },
    Died {
        at: StoredPoint,
        #[serde(deserialize_with = "lasting")]
        look: &'static Look,
    },
    Spilled {
        at: StoredPoint,
        colour: Colour,
    },
    Flew {
        from: StoredPoint,
        to: StoredPoint,
        what: Projectile,
    },
    /// The picture starts afresh on another level.
    Arrived,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Projectile {
    Bolt(Colour),
    Web,
    Item(#[serde(deserialize_with = "lasting")] &'static Look),
}

/// A look from a replay lasts as long as the process, as those of the content do.
fn lasting<'de, D: Deserializer<'de>>(deserializer: D) -> Result<&'static Look, D::Error> {
    Ok(Box::leak(Box::deserialize(deserializer)?))
}

impl Cue {
    fn of(event: &Event) -> Option<Self> {
        Some(match *event {
            Event::Hurt { cause, victim, from, at, damage, is_sneak, .. } => {
                let colour = match victim {
                    Actor::Player => palette::BAD,
                    _ if is_sneak => palette::GOLD,
                    _ => Colour::WHITE,
                };
                let from = (cause == Cause::Blow).then_some(from.into());
                Self::Hurt { at: at.into(), damage, colour, from }
            }
            Event::Healed { at, amount, .. } => Self::Healed { at: at.into(), amount },
            Event::Died { victim: Actor::Monster(_, kind), at, .. } => {
                Self::Died { at: at.into(), look: &kind.look }
            }
            Event::Spilled { spill, at } => {
                let colour = match spill {
                    Spill::Fire(_) => palette::EMBER,
                    Spill::Gas(status) => palette::of_status(status),
                };
                Self::Spilled { at: at.into(), colour }
            }
            Event::Flew { missile, from, to } => {
                let what = match missile {
                    Missile::Item(item) => Projectile::Item(item.look()),
                    Missile::Bolt(Bolt::Web) => Projectile::Web,
                    Missile::Bolt(Bolt::Arrow) => Projectile::Bolt(palette::TEXT),
                    Missile::Bolt(Bolt::Flame) => Projectile::Bolt(palette::EMBER),
                    Missile::Bolt(Bolt::Lightning) => Projectile::Bolt(palette::GOLD),
                    Missile::Bolt(Bolt::Magic) => Projectile::Bolt(palette::COOL),
                };
                Self::Flew { from: from.into(), to: to.into(), what }
            }
            Event::Arrived { .. } => Self::Arrived,
            _ => return None,
        })
    }
}

//! Kinds of monster, composed from behaviours.

use serde::{Deserialize, Serialize};

use super::audit::{Audit, Check};
use super::catalogue::{Definition, identified_by_id};
use super::effect::{Spill, Status};
use super::values::{Look, Name, Roll};
use crate::map::TileType;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterKind {
    pub id: Name,
    /// What messages call it, without an article.
    pub name: String,
    pub look: Look,
    pub health: u8,
    pub damage: Roll,
    /// Where several could act, the first listed does.
    #[serde(default)]
    pub behaviours: Vec<Behaviour>,
}

/// One rule of a monster. `text::monsters` puts each into the player's words.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Behaviour {
    Fast,
    Slow,
    /// Starts slow, and gathers speed.
    Quickens,
    Flies,
    Swims,
    Phases,
    Erratic,
    KeepsDistance,
    /// Always knows where the player is.
    Relentless,
    /// Sleeps until it is struck or its treasure is taken.
    Dormant,

    Reaches,
    /// Shoots this far, at a lit player.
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

    /// Its blows give a status for so many turns.
    Inflicts(Status, u8),
    Shoves,
    Bursts(Spill),
    Splits,
    Regenerates(u8),
    Fireproof,
    /// Can be hurt only in light.
    Shadowy,
    Unkillable,
}

identified_by_id!(MonsterKind);

impl MonsterKind {
    pub fn is(&self, behaviour: &Behaviour) -> bool {
        self.behaviours.contains(behaviour)
    }

    pub fn is_airborne(&self) -> bool {
        self.is(&Behaviour::Flies) || self.is(&Behaviour::Phases)
    }

    /// A test of whether it would move onto a tile of its own accord.
    pub fn habitat(&self) -> fn(TileType) -> bool {
        if self.is(&Behaviour::Phases) {
            |_| true
        } else if self.is(&Behaviour::Swims) {
            |tile| tile == TileType::Water
        } else if self.is(&Behaviour::Flies) {
            TileType::has_room
        } else {
            TileType::is_open
        }
    }
}

impl Definition for MonsterKind {
    const SORT: &'static str = "monster";

    fn id(&self) -> &Name {
        &self.id
    }
}

impl Check for MonsterKind {
    fn check(&self, audit: &mut Audit) {
        audit.look(&self.look);
        audit.field("health", self.health, 1..=255);
        audit.length("behaviours", &self.behaviours, 0..=16);
        // A swimmer is spawned anywhere in its habitat, and that of a phaser has no edge.
        let is_unbounded = self.is(&Behaviour::Swims) && self.is(&Behaviour::Phases);
        audit.require(!is_unbounded, "Phases", "it cannot have both Swims and Phases");
        self.behaviours.iter().for_each(|behaviour| behaviour.check(audit));
    }
}

impl Check for Behaviour {
    fn check(&self, audit: &mut Audit) {
        match self {
            Self::Shoots(range) => audit.argument("Shoots", *range, 2..=20),
            Self::Bursts(spill) => spill.check(audit),
            Self::Hurls(Spill::Fire(1..)) => {
                audit.report("Hurls(", "hurled fire must be Fire(0), or no step could dodge it")
            }
            Self::Summons(name) => {
                let summons = |behaviour: &Self| matches!(behaviour, Self::Summons(_));
                if audit.monster(name).is_some_and(|minion| minion.behaviours.iter().any(summons)) {
                    audit.report(
                        "Summons(",
                        format!("its minion \"{name}\" must not summon in turn"),
                    );
                }
            }
            _ => {}
        }
    }
}

//! Kinds of monster, composed from behaviours.

use anyhow::ensure;
use serde::Deserialize;

use super::Content;
use super::catalogue::{Definition, identified_by_id};
use super::effect::{Spill, Status};
use super::values::{Look, Name, Roll};
use crate::map::TileType;

#[derive(Debug, Deserialize)]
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

/// One rule of a monster. `ui::descriptions` puts each into the player's words.
#[derive(Debug, PartialEq, Eq, Deserialize)]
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

    fn check(&self, content: &Content) -> anyhow::Result<()> {
        ensure!(self.health > 0, "health must be at least 1");
        let summons = |behaviour: &Behaviour| matches!(behaviour, Behaviour::Summons(_));
        for behaviour in &self.behaviours {
            let is_inescapable = matches!(behaviour, Behaviour::Hurls(Spill::Fire(1..)));
            ensure!(!is_inescapable, "hurled fire must be Fire(0), or no step could dodge it");
            if let Behaviour::Summons(minion) = behaviour {
                let is_endless = content.monsters.find(minion)?.behaviours.iter().any(summons);
                ensure!(!is_endless, "its minion \"{minion}\" must not summon in turn");
            }
        }
        Ok(())
    }
}

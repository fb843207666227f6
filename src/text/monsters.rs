//! A monster's rules and its state.

use super::makeup::{Bearer, makeup_rules};
use crate::content::{Colour, Status};
use crate::game::{Awareness, Id, SeenMonster, View};
use crate::picture::palette;

pub fn monster_state(monster: &SeenMonster) -> (&'static str, Colour) {
    match monster.mind.awareness {
        _ if !monster.is_foe() => ("ally", palette::GOOD),
        _ if monster.is_winding_up => ("about to strike", palette::BAD),
        Awareness::Asleep if monster.kind.makeup().instincts.is_dormant => {
            ("dormant", palette::COOL)
        }
        Awareness::Asleep => ("asleep", palette::COOL),
        Awareness::Unaware => ("unaware", palette::TEXT),
        Awareness::Wary => ("wary", palette::GOLD),
        Awareness::Hunting { .. } if monster.has_loot || monster.statuses.has(Status::Afraid) => {
            ("fleeing", palette::GOLD)
        }
        Awareness::Hunting { .. } if monster.mind.target.is_some_and(|prey| prey != Id::PLAYER) => {
            ("fighting", palette::GOLD)
        }
        Awareness::Hunting { .. } => ("hunting", palette::BAD),
    }
}

pub fn monster_rules(monster: &SeenMonster, view: &View) -> String {
    let bearer = if monster.is_foe() { Bearer::Foe(&view.stats) } else { Bearer::Ally };
    makeup_rules(monster.kind.makeup(), bearer).join(" ")
}

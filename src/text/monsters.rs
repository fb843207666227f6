//! A monster's rules, its state, and how a fight with it would go.

use super::items::spill_rule;
use crate::content::{Behaviour, Colour, Roll, Status};
use crate::game::{Awareness, SeenMonster, View};
use crate::picture::palette;

pub fn monster_state(monster: &SeenMonster) -> (&'static str, Colour) {
    match monster.awareness {
        _ if monster.is_winding_up => ("about to strike", palette::BAD),
        Awareness::Asleep if monster.kind.is(&Behaviour::Dormant) => ("dormant", palette::COOL),
        Awareness::Asleep => ("asleep", palette::COOL),
        Awareness::Unaware => ("unaware", palette::TEXT),
        Awareness::Wary => ("wary", palette::GOLD),
        Awareness::Hunting { .. } if monster.has_loot || monster.statuses.has(Status::Afraid) => {
            ("fleeing", palette::GOLD)
        }
        Awareness::Hunting { .. } => ("hunting", palette::BAD),
    }
}

pub fn monster_rules(monster: &SeenMonster, view: &View) -> String {
    let felt = |damage: Roll| damage.map(|bound| view.gear.softened(bound));
    let rule = |behaviour: &Behaviour| match *behaviour {
        Behaviour::Fast => "It moves two tiles a turn.".into(),
        Behaviour::Slow => "It acts every other turn.".into(),
        Behaviour::Quickens => "It starts slow, and gathers speed.".into(),
        Behaviour::Flies => "It flies.".into(),
        Behaviour::Swims => "It cannot leave the water.".into(),
        Behaviour::Phases => "It walks through walls.".into(),
        Behaviour::Erratic => "It flits about.".into(),
        Behaviour::KeepsDistance => "It keeps its distance.".into(),
        Behaviour::Relentless => "It always knows where you are.".into(),
        Behaviour::Dormant => "It wakes only if struck, or if its treasure is taken.".into(),
        Behaviour::Reaches => "It strikes from two tiles off, in a straight line.".into(),
        Behaviour::Shoots(range) => {
            format!("It shoots from {range} tiles, but only if you are lit.")
        }
        Behaviour::Smashes(damage) => {
            format!("It marks three tiles, then smashes them for {}.", felt(damage))
        }
        Behaviour::Charges(damage) => {
            format!("It marks a line, then charges for {}. A wall stuns it.", felt(damage))
        }
        Behaviour::Hurls(spill) => {
            format!("It marks where you stand, then hurls {}.", spill_rule(spill))
        }
        Behaviour::Webs => "It spits webs that hold you fast. Fire frees you.".into(),
        Behaviour::Mends(amount) => format!("It heals its allies by {amount}."),
        Behaviour::Hastens => "It hastes its allies.".into(),
        Behaviour::Summons(_) => "It calls up minions, which die with it.".into(),
        Behaviour::RaisesAlarm => "Once it sees you, it wakes the level.".into(),
        Behaviour::Snuffs => {
            "It is drawn to your lantern, and snuffs it. It ignores you in the dark.".into()
        }
        Behaviour::Steals => "It steals from your pack, and runs.".into(),
        Behaviour::Inflicts(status, _) => format!("Its blows leave you {status}."),
        Behaviour::Shoves => "Its blows knock you back.".into(),
        Behaviour::Bursts(spill) => format!("When it dies it bursts into {}.", spill_rule(spill)),
        Behaviour::Splits => "It splits when struck, but not when burnt.".into(),
        Behaviour::Regenerates(amount) => {
            format!("It regains {amount} a turn, unless it is burning.")
        }
        Behaviour::Fireproof => "Fire cannot hurt it.".into(),
        Behaviour::Shadowy => "It can be hurt only in light.".into(),
        Behaviour::Unkillable => "Nothing can hurt it. Leave.".into(),
    };
    monster.kind.behaviours.iter().map(rule).collect::<Vec<String>>().join(" ")
}

/// The hits to kill, both ways, and what a sneak attack would do.
pub fn monster_odds(monster: &SeenMonster, view: &View) -> Vec<String> {
    let hits = |health: i32, damage: Roll| {
        let needed = |blow: i32| (health + blow.max(1) - 1) / blow.max(1);
        let hits = Roll { least: needed(damage.most), most: needed(damage.least) };
        format!("{hits} {}", if hits.most == 1 { "hit" } else { "hits" })
    };
    let (yours, its) =
        (view.gear.damage, monster.kind.damage.map(|bound| view.gear.softened(bound)));
    let mut lines = Vec::new();
    if its.most > 0 {
        lines.push(format!("It hits for {its}: {} to kill you.", hits(view.health.current, its)));
    }
    if !monster.kind.is(&Behaviour::Unkillable) {
        lines.push(format!(
            "You hit for {yours}: {} to kill it.",
            hits(monster.health.current, yours)
        ));
    }
    if monster.awareness.is_off_guard() {
        let sneak = yours.map(|bound| bound * view.gear.sneak_factor());
        lines.push(format!(
            "A sneak attack does {sneak}{}.",
            if sneak.least >= monster.health.current { ", and kills it" } else { "" }
        ));
    }
    lines
}

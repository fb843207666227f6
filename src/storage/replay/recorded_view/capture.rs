//! From a view to its record.

use super::{Body, Fate, Item, Monster, RecordedGear, RecordedView, State};
use crate::game::{
    Awareness, Cause, Foresight, Guise, Health, Killer, Outcome, SeenMonster, Stack, Statuses, View,
};
use crate::map::Point;

impl RecordedView {
    pub fn of(view: &View, foresight: Foresight) -> Self {
        let (progress, gear) = (view.progress, view.stats);
        let rows = (0..).zip(view.symbols()).map(|(y, row)| (y, row.trim_end().to_owned()));
        let visible = view.visible.runs().map(|run| {
            ((run.xs.start - view.at.x) as i16, (run.y - view.at.y) as i16, run.xs.len() as u16)
        });
        let glow = (0..).zip(view.glow.rows().flatten()).filter(|(_, glow)| glow.is_lit());
        let in_sight = view.monsters.iter().map(|seen| (seen, true));
        let monsters = in_sight.chain(view.sleepers.iter().map(|seen| (seen, false)));
        let items = view
            .items
            .iter()
            .map(|seen| (seen.id.0, (seen.at.into(), item(seen.stack), seen.placement)));
        Self {
            mode: view.mode.id.clone(),
            place: view.place_name.clone(),
            architect: view.architect,
            size: view.size(),
            depth: progress.depth,
            last_depth: view.last_depth,
            turn: progress.turn,
            kills: progress.kills,
            clock: progress.clock,
            quest: progress.quest,
            fate: fate(progress.outcome),
            player: body(view.at, view.health, view.statuses),
            lantern: view.lantern,
            noticed_within: view.exposure.notice as i16,
            is_lit: view.exposure.is_lit,
            gear: RecordedGear {
                damage: (gear.damage.least as u16, gear.damage.most as u16),
                style: gear.style,
                protection: gear.protection as u8,
            },
            pack: view.pack.iter().map(|(slot, stack)| (slot.number(), item(stack))).collect(),
            terrain: rows.filter(|(_, row)| !row.is_empty()).collect(),
            visible: visible.collect(),
            glow: glow.map(|(place, glow)| (place, (glow.warm, glow.cold))).collect(),
            fire: view.hazards.fire.points().map(Into::into).collect(),
            gas: view.hazards.gas.iter().map(|(at, cloud)| (at.into(), cloud.status)).collect(),
            marked: view.marked.iter().map(|&at| at.into()).collect(),
            monsters: monsters.map(|(seen, is_seen)| (seen.id.0, monster(seen, is_seen))).collect(),
            items: items.collect(),
            objective: view.objective.map(Into::into),
            foresight: Some(foresight),
        }
    }
}

fn fate(outcome: Outcome) -> Fate {
    match outcome {
        Outcome::Playing => Fate::Playing,
        Outcome::Won => Fate::Won,
        Outcome::Dead(Killer::Monster(kind)) => Fate::KilledBy(kind.id.clone()),
        Outcome::Dead(Killer::Hazard(Cause::Fire)) => Fate::Burnt,
        Outcome::Dead(Killer::Hazard(Cause::Poison)) => Fate::Poisoned,
        Outcome::Dead(Killer::Hazard(Cause::Lightning)) => Fate::Shocked,
        Outcome::Dead(_) => Fate::Dashed,
    }
}

fn body(at: Point, health: Health, statuses: Statuses) -> Body {
    let (health, most) = (health.current as u32, health.max as u32);
    Body { at: at.into(), health, most, statuses: statuses.iter().collect() }
}

fn monster(seen: &SeenMonster, is_in_sight: bool) -> Monster {
    Monster {
        kind: seen.kind.id.clone(),
        body: body(seen.at, seen.health, seen.statuses),
        state: match seen.mind.awareness {
            Awareness::Asleep => State::Asleep,
            Awareness::Unaware => State::Unaware,
            Awareness::Wary => State::Wary,
            Awareness::Hunting { .. } => State::Hunting,
        },
        is_ally: !seen.is_foe(),
        is_in_sight,
        is_winding_up: seen.is_winding_up,
        has_loot: seen.has_loot,
        is_lit: seen.is_lit,
    }
}

fn item(Stack { kind, count, enchantment, charges, is_equipped }: Stack<Guise>) -> Item {
    let flask = match kind {
        Guise::Unknown(flask) | Guise::Learnt(_, flask) => Some(flask.id.clone()),
        Guise::Plain(_) => None,
    };
    let kind = kind.known().map(|kind| kind.id.clone());
    Item { kind, flask, count, enchantment, charges, is_equipped }
}

//! What the player knows, as `headless` prints it.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::game::{
    Awareness, Foresight, Guise, Lantern, Outcome, SeenMonster, Stack, Statuses, View,
};
use crate::map::Point;
use crate::rng::Seed;

type Turns = BTreeMap<String, u8>;

#[derive(Serialize)]
pub struct Observation {
    turn: u32,
    depth: u32,
    status: &'static str,
    state_hash: String,
    seed: String,
    clock: Option<u32>,
    player: Player,
    map: Vec<String>,
    goal: Option<Point>,
    marked: Vec<Point>,
    fire: Vec<Point>,
    gas: Vec<Point>,
    monsters: Vec<Monster>,
    items: Vec<Item>,
    inventory: Vec<Item>,
    #[serde(skip_serializing_if = "Option::is_none")]
    foresight: Option<Foresight>,
    messages: Vec<String>,
}

#[derive(Serialize)]
struct Player {
    x: i32,
    y: i32,
    hp: i32,
    max_hp: i32,
    lantern: &'static str,
    noticed_within: i32,
    statuses: Turns,
}

#[derive(Serialize)]
struct Monster {
    id: u32,
    kind: &'static str,
    x: i32,
    y: i32,
    hp: i32,
    max_hp: i32,
    state: &'static str,
    faction: &'static str,
    statuses: Turns,
}

#[derive(Serialize)]
struct Item {
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<u8>,
    kind: &'static str,
    #[serde(flatten)]
    at: Option<Point>,
    count: u16,
    enchantment: u8,
    charges: u8,
    equipped: bool,
}

impl Observation {
    pub fn new(
        view: &View,
        foresight: Option<Foresight>,
        seed: &Seed,
        state_hash: String,
        messages: Vec<String>,
    ) -> Self {
        Self {
            turn: view.progress.turn,
            depth: view.progress.depth,
            status: match view.progress.outcome {
                Outcome::Playing => "playing",
                Outcome::Dead(_) => "dead",
                Outcome::Won => "won",
            },
            state_hash,
            seed: seed.to_string(),
            clock: view.progress.clock,
            player: Player {
                x: view.at.x,
                y: view.at.y,
                hp: view.health.current,
                max_hp: view.health.max,
                lantern: if view.lantern == Lantern::Open { "open" } else { "shuttered" },
                noticed_within: view.exposure.notice,
                statuses: turns(&view.statuses),
            },
            map: view.symbols(),
            goal: view.objective,
            marked: view.marked.clone(),
            fire: view.hazards.fire.points().collect(),
            gas: view.hazards.gas.points().collect(),
            monsters: view.monsters.iter().map(monster).collect(),
            items: view
                .items
                .iter()
                .map(|seen| Item { at: Some(seen.at), ..item(seen.stack) })
                .collect(),
            inventory: view
                .pack
                .iter()
                .map(|(slot, stack)| Item { slot: Some(slot.number()), ..item(stack) })
                .collect(),
            foresight,
            messages,
        }
    }
}

fn turns(statuses: &Statuses) -> Turns {
    statuses.iter().map(|(status, turns)| (status.to_string(), turns)).collect()
}

fn monster(seen: &SeenMonster) -> Monster {
    let state = match seen.mind.awareness {
        Awareness::Asleep => "asleep",
        Awareness::Unaware => "unaware",
        Awareness::Wary => "wary",
        Awareness::Hunting { .. } => "hunting",
    };
    let (Point { x, y }, health) = (seen.at, seen.health);
    Monster {
        id: seen.id.0,
        kind: seen.kind.id.as_str(),
        x,
        y,
        hp: health.current,
        max_hp: health.max,
        state,
        faction: if seen.is_foe() { "foe" } else { "ally" },
        statuses: turns(&seen.statuses),
    }
}

fn item(Stack { kind, count, enchantment, charges, is_equipped }: Stack<Guise>) -> Item {
    Item {
        slot: None,
        kind: kind.id(),
        at: None,
        count,
        enchantment,
        charges,
        equipped: is_equipped,
    }
}

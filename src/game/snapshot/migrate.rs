//! From the snapshots of save formats 1 and 2, which had a list for each sort of entity,
//! one cooldown for each monster, and named an ability by its place among the behaviours.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Appearance, SavedBody, SavedBrain, SavedEntity, SavedWindup, Snapshot};
use crate::content::{Content, MonsterKind, Name, Status};
use crate::game::components::{Health, Id};
use crate::game::light::Lantern;
use crate::game::mind::{Awareness, Mind};
use crate::game::pack::Stack;
use crate::map::{Direction, Point};
use crate::map_builder::Placement;

#[derive(Deserialize)]
struct OldSnapshot {
    player: OldBody,
    pack: Vec<(u8, Stack<Name>)>,
    lantern: Lantern,
    monsters: Vec<OldMonster>,
    items: Vec<OldItem>,
    sleepers: Vec<OldSleeper>,
    known_tiles: Vec<String>,
    /// Format 1 has none.
    heading: Option<Direction>,
    #[serde(flatten)]
    unchanged: Map<String, Value>,
}

#[derive(Deserialize)]
struct OldBody {
    id: Id,
    at: Point,
    health: Health,
    statuses: Vec<(Status, u8)>,
}

#[derive(Deserialize)]
struct OldMonster {
    kind: Name,
    body: OldBody,
    mind: OldMind,
    loot: Option<Stack<Name>>,
    master: Option<Id>,
}

#[derive(Deserialize)]
struct OldMind {
    awareness: Awareness,
    heading: Option<Direction>,
    energy: i32,
    cooldown: u8,
    age: u32,
    windup: Option<OldWindup>,
}

#[derive(Deserialize)]
struct OldWindup {
    behaviour: usize,
    /// The first is the one aimed at or, for a charge, the first of the run.
    tiles: Vec<Point>,
}

#[derive(Deserialize)]
struct OldItem {
    id: Id,
    at: Point,
    stack: Stack<Name>,
    placement: Placement,
}

#[derive(Deserialize)]
struct OldSleeper {
    kind: Name,
    body: OldBody,
    awareness: Awareness,
    is_lit: bool,
    #[serde(default)]
    has_loot: bool,
}

impl Snapshot {
    /// `content` says which ability each place among a monster's behaviours stands for.
    pub fn from_format_1_or_2(json: &str, content: &Content) -> serde_json::Result<Self> {
        let old: OldSnapshot = serde_json::from_str(json)?;
        let mut entities =
            vec![SavedEntity { kit: Some((old.pack, old.lantern)), ..old.player.into() }];
        entities.extend(old.monsters.into_iter().map(|monster| monster.migrate(content)));
        entities.extend(old.items.iter().map(SavedEntity::from));
        entities.sort_by_key(|entity| entity.id);

        // Every item on a known tile used to be known.
        let is_known = |item: &&OldItem| {
            let row = old.known_tiles.get(item.at.y as usize);
            row.and_then(|row| row.as_bytes().get(item.at.x as usize))
                .is_some_and(|&tile| tile != b' ')
        };
        let sleepers = old.sleepers.into_iter().map(SavedEntity::from);
        let remembered: Vec<_> =
            sleepers.chain(old.items.iter().filter(is_known).map(Into::into)).collect();

        let mut fields = old.unchanged;
        fields.insert("entities".into(), json!(entities));
        fields.insert("remembered".into(), json!(remembered));
        fields.insert("known_tiles".into(), json!(old.known_tiles));
        fields.insert("heading".into(), json!(old.heading.unwrap_or(Direction::East)));
        serde_json::from_value(fields.into())
    }
}

fn bare(id: Id, at: Point) -> SavedEntity {
    SavedEntity {
        id,
        at,
        body: None,
        brain: None,
        kit: None,
        item: None,
        master: None,
        loot: None,
        seen: None,
    }
}

impl From<OldBody> for SavedEntity {
    fn from(OldBody { id, at, health, statuses }: OldBody) -> Self {
        Self { body: Some(SavedBody { health, statuses, faction: None }), ..bare(id, at) }
    }
}

impl From<&OldItem> for SavedEntity {
    fn from(item: &OldItem) -> Self {
        Self { item: Some((item.stack.clone(), item.placement)), ..bare(item.id, item.at) }
    }
}

impl From<OldSleeper> for SavedEntity {
    fn from(OldSleeper { kind, body, awareness, is_lit, has_loot }: OldSleeper) -> Self {
        let brain = SavedBrain {
            kind,
            mind: Mind::new(awareness, None),
            recharge: Vec::new(),
            windup: None,
        };
        Self { brain: Some(brain), seen: Some(Appearance { is_lit, has_loot }), ..body.into() }
    }
}

impl OldMonster {
    fn migrate(self, content: &Content) -> SavedEntity {
        let OldMind { awareness, heading, energy, cooldown, age, windup } = self.mind;
        let target = awareness.is_hunting().then_some(Id::PLAYER);
        let mind = Mind { energy, age, target, ..Mind::new(awareness, heading) };
        // A kind that is gone is reported when the snapshot is restored.
        let kind = content.monsters.find(&self.kind).ok();
        let abilities = kind.iter().flat_map(|kind| &kind.makeup().abilities);
        let recharging = abilities.filter(|ability| ability.recharge > 0 && cooldown > 0);
        let recharge = recharging.map(|ability| (ability.id.clone(), cooldown)).collect();
        let windup = windup.zip(kind).and_then(|(windup, kind)| windup.migrate(kind));
        let brain = Some(SavedBrain { kind: self.kind, mind, recharge, windup });
        SavedEntity { brain, master: self.master, loot: self.loot, ..self.body.into() }
    }
}

impl OldWindup {
    /// If the behaviours have been rearranged since, the first ability that winds up is the best guess.
    fn migrate(self, kind: &MonsterKind) -> Option<SavedWindup> {
        let mut candidates =
            kind.ability_of_behaviour(self.behaviour).into_iter().chain(&kind.makeup().abilities);
        let ability = candidates.find(|ability| ability.wind_up > 0)?.id.clone();
        Some(SavedWindup { ability, aim: *self.tiles.first()?, tiles: self.tiles, turns: 1 })
    }
}

//! From a game to a snapshot.

use super::{Origin, SavedBody, SavedBottling, SavedItem, SavedMonster, SavedSleeper, Snapshot};
use crate::content::Name;
use crate::game::census::Census;
use crate::game::hazards::Hazards;
use crate::game::lore::Lore;
use crate::game::pack::Stack;
use crate::game::progress::{Floor, Outcome, Progress};
use crate::game::spawn::{Body, ItemBundle, MonsterBundle};
use crate::game::{Game, SeenMonster};
use crate::map::Map;
use crate::rng::Rng;

impl Game {
    pub fn origin(&self) -> Origin {
        Origin::of(&self.builder, &self.seed)
    }

    /// A finished run has none, since there is nothing to go on from.
    pub fn snapshot(&self) -> Option<Snapshot> {
        // Naming every field makes a new one a compile error until it is saved.
        let Progress {
            turn,
            depth,
            kills,
            outcome,
            quest,
            lantern,
            clock,
            recovery,
            discovery,
            last_id,
        } = *self.fetch();
        let Floor { architect, style, start, goal, last_depth: _ } = *self.fetch();
        let Census { player, monsters, items } = Census::of(&self.world);
        let view = self.view();
        let monsters =
            monsters.into_iter().map(|MonsterBundle { body, monster, mind }| SavedMonster {
                kind: monster.kind.id.clone(),
                body: body.into(),
                mind,
                loot: monster.loot.map(by_id),
                master: monster.master,
            });
        let sleeper = |seen: &SeenMonster| SavedSleeper {
            kind: seen.kind.id.clone(),
            body: Body { id: seen.id, at: seen.at, health: seen.health, statuses: seen.statuses }
                .into(),
            awareness: seen.awareness,
            is_lit: seen.is_lit,
            is_winding_up: seen.is_winding_up,
            has_loot: seen.has_loot,
        };
        let lore = self.fetch::<Lore>();
        let flasks = lore.0.iter().map(|bottling| SavedBottling {
            potion: bottling.potion.id.clone(),
            flask: bottling.flask.id.clone(),
            is_learnt: bottling.is_learnt,
        });

        (outcome == Outcome::Playing).then(|| Snapshot {
            origin: self.origin(),
            turn,
            depth,
            kills,
            quest,
            lantern,
            clock,
            recovery,
            discovery,
            last_id,
            rng: self.fetch::<Rng>().clone(),
            flasks: flasks.collect(),
            architect,
            style: style.name.clone(),
            start,
            goal,
            tiles: self.fetch::<Map>().symbols(),
            hazards: self.fetch::<Hazards>().clone(),
            player: player.body.into(),
            pack: player.pack.iter().map(|(slot, stack)| (slot.number(), by_id(stack))).collect(),
            monsters: monsters.collect(),
            items: items
                .into_iter()
                .map(|ItemBundle { id, at, stack, placement }| SavedItem {
                    id,
                    at,
                    stack: by_id(stack),
                    placement,
                })
                .collect(),
            known_tiles: view.symbols(),
            discovered: view.discovered,
            sleepers: view.sleepers.iter().map(sleeper).collect(),
            heading: Some(view.heading),
        })
    }
}

impl From<Body> for SavedBody {
    fn from(Body { id, at, health, statuses }: Body) -> Self {
        Self { id, at, health, statuses: statuses.iter().collect() }
    }
}

fn by_id(stack: Stack) -> Stack<Name> {
    stack.with_kind(stack.kind.id.clone())
}

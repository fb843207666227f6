//! From a game to a snapshot.

use super::{
    Appearance, Origin, SavedBody, SavedBottling, SavedBrain, SavedEntity, SavedWindup, Snapshot,
};
use crate::content::Name;
use crate::game::bundle::{Body, Brain, Bundle};
use crate::game::components::Faction;
use crate::game::dice::Dice;
use crate::game::hazards::Hazards;
use crate::game::memory::{Memory, RememberedItem};
use crate::game::mind::Windup;
use crate::game::pack::Stack;
use crate::game::potions::Potions;
use crate::game::progress::{Floor, Outcome, Progress};
use crate::game::{Game, SeenMonster};
use crate::map::{Map, symbols_of};

impl Game {
    pub fn origin(&self) -> Origin {
        Origin::of(&self.builder, &self.seed)
    }

    /// A finished run has none, since there is nothing to go on from.
    pub fn snapshot(&self) -> Option<Snapshot> {
        (self.fetch::<Progress>().outcome == Outcome::Playing).then(|| self.capture())
    }

    pub(in crate::game) fn capture(&self) -> Snapshot {
        // Naming every field makes a new one a compile error until it is saved.
        let Progress {
            turn,
            depth,
            kills,
            quest,
            clock,
            recovery,
            discovery,
            last_id,
            outcome: _,
            exit: _,
        } = *self.fetch();
        let Floor { architect, style, start, goal, last_depth: _ } = *self.fetch();
        let memory = self.fetch::<Memory>();
        let Memory {
            terrain,
            discovered,
            items,
            sleepers,
            heading,
            monsters: _,
            has_read_a_map: _,
        } = &*memory;
        let Dice::Real(rng) = self.fetch::<Dice>().clone() else {
            unreachable!("nobody can ask an imagined game for a snapshot")
        };
        let potions = self.fetch::<Potions>();
        let flasks = potions.0.iter().map(|bottling| SavedBottling {
            potion: bottling.potion.id.clone(),
            flask: bottling.flask.id.clone(),
            is_learnt: bottling.is_learnt,
        });
        let remembered_item = |&RememberedItem { id, at, stack, placement }: &_| {
            SavedEntity::from(Bundle::item(id, at, stack, placement))
        };

        Snapshot {
            origin: self.origin(),
            turn,
            depth,
            kills,
            quest,
            clock,
            recovery,
            discovery,
            last_id,
            rng,
            flasks: flasks.collect(),
            architect,
            style: style.name.clone(),
            start,
            goal,
            tiles: self.fetch::<Map>().symbols(),
            hazards: self.fetch::<Hazards>().clone(),
            entities: Bundle::all_in(&self.world).into_iter().map(Into::into).collect(),
            known_tiles: symbols_of(terrain),
            discovered: *discovered,
            remembered: sleepers
                .iter()
                .map(sleeper)
                .chain(items.iter().map(remembered_item))
                .collect(),
            heading: *heading,
        }
    }
}

fn sleeper(seen: &SeenMonster) -> SavedEntity {
    let appearance = Appearance { is_lit: seen.is_lit, has_loot: seen.has_loot };
    SavedEntity { seen: Some(appearance), ..Bundle::from(seen).into() }
}

impl From<Bundle> for SavedEntity {
    fn from(Bundle { id, at, body, brain, kit, item, master, loot }: Bundle) -> Self {
        let usual_faction = brain.as_ref().map_or(Faction::Hero, |brain| Faction::of(brain.kind));
        let body = body.map(|Body { health, statuses, faction }| SavedBody {
            health,
            statuses: statuses.iter().collect(),
            faction: (faction != usual_faction).then(|| faction.name().into()),
        });
        let kit = kit.map(|(pack, lantern)| {
            (pack.iter().map(|(slot, stack)| (slot.number(), by_id(stack))).collect(), lantern)
        });
        let item = item.map(|(stack, placement)| (by_id(stack), placement));
        let (brain, loot) = (brain.map(Into::into), loot.map(by_id));
        Self { id, at, body, brain, kit, item, master, loot, seen: None }
    }
}

impl From<Brain> for SavedBrain {
    fn from(Brain { kind, mind, abilities }: Brain) -> Self {
        let all = abilities.all();
        let recharging = all.iter().zip(abilities.recharge).filter(|&(_, turns)| turns > 0);
        Self {
            kind: kind.id.clone(),
            mind,
            recharge: recharging.map(|(ability, turns)| (ability.id.clone(), turns)).collect(),
            windup: abilities.windup.map(|Windup { ability, aim, tiles, turns }| SavedWindup {
                ability: all[ability].id.clone(),
                aim,
                tiles,
                turns,
            }),
        }
    }
}

fn by_id(stack: Stack) -> Stack<Name> {
    stack.with_kind(stack.kind.id.clone())
}

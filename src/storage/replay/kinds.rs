//! The definitions that a replay carries, so that it needs no content but its own.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::content::{Clock, Definition, Escape, Flask, Hero, ItemKind, Mode, MonsterKind, Name};
use crate::game::{Guise, Killer, Outcome, View};

/// Definitions in the words of a mod, which every later release can read.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind<Monster = MonsterKind, Item = ItemKind, Bottle = Flask> {
    Mode(ModeOutline),
    Monster(Monster),
    Item(Item),
    Flask(Bottle),
}

type BorrowedKind = Kind<&'static MonsterKind, &'static ItemKind, &'static Flask>;

/// The part of a mode that shows on screen.
#[derive(Serialize, Deserialize)]
pub struct ModeOutline {
    id: Name,
    quest: String,
    hero: Hero,
    clock: Option<Clock>,
    escape: Option<Escape>,
}

impl From<&Mode> for ModeOutline {
    fn from(Mode { id, quest, hero, clock, escape, .. }: &Mode) -> Self {
        let (hero, clock, escape) = (hero.clone(), clock.clone(), escape.clone());
        Self { id: id.clone(), quest: quest.clone(), hero, clock, escape }
    }
}

impl From<ModeOutline> for Mode {
    fn from(ModeOutline { id, quest, hero, clock, escape }: ModeOutline) -> Self {
        Self {
            id,
            quest,
            hero,
            clock,
            escape,
            levels: NonZeroU8::MIN,
            size: Self::MIN_SIZE,
            styles: Vec::new(),
            fortresses: Vec::new(),
            vaults: Vec::new(),
            groups: Vec::new(),
            guards: Vec::new(),
            loot: Vec::new(),
            loot_count: 0,
            treasure: Vec::new(),
            supplies: Vec::new(),
            gifts: Vec::new(),
        }
    }
}

/// The sorts and ids that a recording has defined so far.
#[derive(Default)]
pub struct Introductions(BTreeSet<(&'static str, &'static Name)>);

impl Introductions {
    /// The definitions that `view` needs, and that have not been given before.
    pub fn needed_by(&mut self, view: &View) -> Vec<BorrowedKind> {
        let mut kinds = Vec::from_iter(self.first(view.mode).map(|mode| Kind::Mode(mode.into())));
        let killer = match view.progress.outcome {
            Outcome::Dead(Killer::Monster(kind)) => Some(kind),
            _ => None,
        };
        for monster in view.known_monsters().map(|monster| monster.kind).chain(killer) {
            kinds.extend(self.first(monster).map(Kind::Monster));
        }
        let carried = view.pack.iter().map(|(_, stack)| stack);
        for stack in carried.chain(view.items.iter().map(|item| item.stack)) {
            kinds.extend(stack.kind.known().and_then(|item| self.first(item)).map(Kind::Item));
            if let Guise::Unknown(flask) | Guise::Learnt(_, flask) = stack.kind {
                kinds.extend(self.first(flask).map(Kind::Flask));
            }
        }
        kinds
    }

    fn first<T: Definition>(&mut self, kind: &'static T) -> Option<&'static T> {
        self.0.insert((T::SORT, kind.id())).then_some(kind)
    }
}

/// Every definition in a replay. Like content, they last as long as the process.
#[derive(Default)]
pub struct RecordedKinds {
    pub modes: Versions<Mode>,
    pub monsters: Versions<MonsterKind>,
    pub items: Versions<ItemKind>,
    pub flasks: Versions<Flask>,
}

impl RecordedKinds {
    pub fn define(&mut self, kind: Kind, step: usize) {
        match kind {
            Kind::Mode(outline) => self.modes.define(outline.into(), step),
            Kind::Monster(monster) => self.monsters.define(monster, step),
            Kind::Item(item) => self.items.define(item, step),
            Kind::Flask(flask) => self.flasks.define(flask, step),
        }
    }
}

/// Definitions by id and by the step that gave them, since content can change between sittings.
pub struct Versions<T: 'static>(BTreeMap<(Name, usize), &'static T>);

impl<T> Default for Versions<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Definition> Versions<T> {
    fn define(&mut self, kind: T, step: usize) {
        self.0.insert((kind.id().clone(), step), Box::leak(Box::new(kind)));
    }

    pub fn at(&self, step: usize, id: &Name) -> Result<&'static T, String> {
        let latest = self.0.range((id.clone(), 0)..=(id.clone(), step)).next_back();
        latest
            .map(|(_, &kind)| kind)
            .ok_or_else(|| format!("the {} \"{id}\" is not defined", T::SORT))
    }
}

//! Which potions the player can tell by sight.

use super::pack::{Packable, Stack};
use crate::content::{Flask, ItemClass, ItemKind, Look};
use crate::map_builder::MapBuilder;
use crate::rng::{Purpose, Seed};

/// An item's kind, as far as the player knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guise {
    Plain(&'static ItemKind),
    Unknown(&'static Flask),
    Learnt(&'static ItemKind, &'static Flask),
}

impl Guise {
    pub fn known(self) -> Option<&'static ItemKind> {
        match self {
            Self::Plain(kind) | Self::Learnt(kind, _) => Some(kind),
            Self::Unknown(_) => None,
        }
    }

    pub fn class(self) -> Option<&'static ItemClass> {
        self.known().map(|kind| &kind.class)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Plain(kind) | Self::Learnt(kind, _) => kind.id.as_str(),
            Self::Unknown(flask) => flask.id.as_str(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Plain(kind) | Self::Learnt(kind, _) => &kind.name,
            Self::Unknown(flask) => &flask.name,
        }
    }

    pub fn look(self) -> &'static Look {
        match self {
            Self::Plain(kind) => &kind.look,
            Self::Unknown(flask) | Self::Learnt(_, flask) => &flask.look,
        }
    }
}

impl Packable for Guise {
    fn stacks(self) -> bool {
        self.known().is_none_or(Packable::stacks)
    }
}

impl Stack<Guise> {
    pub fn known(self) -> Option<Stack> {
        self.kind.known().map(|kind| self.with_kind(kind))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bottling {
    pub potion: &'static ItemKind,
    pub flask: &'static Flask,
    pub is_learnt: bool,
}

/// Each strange potion's flask in this run.
#[derive(Clone, Debug, Default)]
pub struct Potions(pub Vec<Bottling>);

impl Potions {
    /// Deals a flask to each potion that is not in the hero's kit, for as long as there are flasks.
    pub fn deal(builder: &MapBuilder, seed: &Seed) -> Self {
        let mut rng = seed.stream(Purpose::Flasks);
        let mut flasks: Vec<_> = builder.content.flasks.iter().collect();
        let is_strange = |kind: &&ItemKind| {
            matches!(kind.class, ItemClass::Potion(_)) && !builder.mode.hero.kit.contains(&kind.id)
        };
        let potions = builder.content.items.iter().filter(is_strange);
        Self(
            potions
                .map_while(|potion| {
                    Some(Bottling { potion, flask: rng.draw(&mut flasks)?, is_learnt: false })
                })
                .collect(),
        )
    }

    pub fn guise(&self, kind: &'static ItemKind) -> Guise {
        match self.0.iter().find(|bottling| std::ptr::eq(bottling.potion, kind)) {
            None => Guise::Plain(kind),
            Some(&Bottling { flask, is_learnt: false, .. }) => Guise::Unknown(flask),
            Some(&Bottling { flask, .. }) => Guise::Learnt(kind, flask),
        }
    }

    pub fn show(&self, stack: Stack) -> Stack<Guise> {
        stack.with_kind(self.guise(stack.kind))
    }

    /// Gives the potion's flask if it was unknown until now.
    pub fn learn(&mut self, kind: &ItemKind) -> Option<&'static Flask> {
        let bottling =
            self.0.iter_mut().find(|bottling| bottling.potion == kind && !bottling.is_learnt)?;
        bottling.is_learnt = true;
        Some(bottling.flask)
    }
}

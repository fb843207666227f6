//! What can do nothing in a monster, an item, a flask or a prefab.

use std::collections::BTreeSet;

use codepage_437::CP437_WINGDINGS;

use super::makeup::{self, User};
use super::{Idle, Uses};
use crate::content::audit::Audit;
use crate::content::{
    Cell, Flask, ItemClass, ItemKind, Look, MonsterKind, Name, Prefab, RingPower,
};

impl Idle for MonsterKind {
    fn find_idle(&self, uses: &Uses, audit: &mut Audit) {
        require_a_use(&self.id, &uses.monsters, audit);
        require_legible(&self.name, &self.look, audit);
        makeup::in_abilities(&self.abilities, audit);
        makeup::in_traits(&self.traits, User::Monster, audit);
        makeup::in_modifiers_of_a_monster(&self.modifiers, audit);
        for behaviour in &self.behaviours {
            if behaviour.is_idle() {
                let written = format!("{behaviour:?}");
                audit.report(&written, format_args!("{written} does nothing"));
            }
        }
    }
}

impl Idle for ItemKind {
    fn find_idle(&self, uses: &Uses, audit: &mut Audit) {
        require_a_use(&self.id, &uses.items, audit);
        require_legible(&self.name, &self.look, audit);
        makeup::in_traits(&self.traits, User::Wearer, audit);
        match &self.class {
            ItemClass::Scroll(power) => makeup::in_power(power, User::Reader, audit),
            ItemClass::Potion(power) => makeup::in_power(power, User::Drinker, audit),
            ItemClass::Staff { power, .. } => makeup::in_power(power, User::Wielder, audit),
            ItemClass::Ring(RingPower::Plain) => audit.require(
                !self.is_plain(),
                "Plain",
                "a plain ring with no traits or modifiers does nothing",
            ),
            _ => {}
        }
    }
}

impl Idle for Flask {
    fn find_idle(&self, _: &Uses, audit: &mut Audit) {
        require_legible(&self.name, &self.look, audit);
    }
}

impl Idle for Prefab {
    fn find_idle(&self, uses: &Uses, audit: &mut Audit) {
        require_a_use(&self.id, &uses.prefabs, audit);
        for &letter in self.legend.keys() {
            let is_drawn = self.plan.cells().any(|(_, cell)| cell == Cell::Monster(letter));
            let cause = format_args!("the legend's {letter:?} is nowhere in the plan");
            audit.require(is_drawn, "legend:", cause);
        }
    }
}

fn require_a_use(id: &Name, used: &BTreeSet<&Name>, audit: &mut Audit) {
    let cause = "it never appears, as nothing names it; list it in a mode or an addition";
    audit.require(used.contains(id), "id:", cause);
}

/// The font has only the characters of code page 437.
fn require_legible(name: &str, &Look { glyph, .. }: &Look, audit: &mut Audit) {
    let is_missing = |&character: &char| CP437_WINGDINGS.encode(character).is_none();
    for (field, text) in [("name:", name), ("glyph:", &glyph.to_string())] {
        if let Some(missing) = text.chars().find(is_missing) {
            audit
                .report(field, format_args!("{missing:?} is not in the font, and is drawn as '?'"));
        }
    }
    audit.require(!glyph.is_whitespace(), "glyph:", "a blank glyph cannot be seen");
}

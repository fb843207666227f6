//! Checking one definition, and noting every flaw instead of stopping at the first.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::catalogue::{Catalogue, Definition};
use super::{Content, Look, MonsterKind, Name, Roll};

/// Something that can parse and still be wrong.
pub(super) trait Check {
    /// Finds names that lead nowhere, and numbers that the rules cannot work with.
    fn check(&self, audit: &mut Audit);
}

pub(super) struct Flaw {
    /// Pieces of text that lead, each after the last, from the definition's start to the flaw.
    pub trail: Vec<String>,
    pub cause: String,
}

pub(super) struct Audit<'a> {
    pub content: &'a Content,
    pub has_sprite: &'a dyn Fn(&Name) -> bool,
    /// Whether an id is missing only because its definition did not parse, which is reported already.
    pub is_unparsed: &'a dyn Fn(&Name) -> bool,
    pub trail: Vec<String>,
    pub flaws: Vec<Flaw>,
}

impl<'a> Audit<'a> {
    /// Notes a flaw at the text `near`.
    pub fn report(&mut self, near: &str, cause: impl Display) {
        let trail = self.trail.iter().cloned().chain([near.to_owned()]).collect();
        self.flaws.push(Flaw { trail, cause: cause.to_string() });
    }

    pub fn require(&mut self, holds: bool, near: &str, cause: impl Display) {
        if !holds {
            self.report(near, cause);
        }
    }

    /// Looks for the flaws that `check` finds only after the text of `landmarks`.
    pub fn after(&mut self, landmarks: &[String], check: impl FnOnce(&mut Self)) {
        let length = self.trail.len();
        self.trail.extend_from_slice(landmarks);
        check(self);
        self.trail.truncate(length);
    }

    /// Checks a number that is written `field: 3`.
    pub fn field(&mut self, field: &str, value: impl Into<i32>, range: RangeInclusive<i32>) {
        self.number(&format!("{field}:"), field, value.into(), range);
    }

    /// Checks a number that is written `Variant(3)`.
    pub fn argument(&mut self, variant: &str, value: u8, range: RangeInclusive<i32>) {
        self.number(&format!("{variant}({value})"), variant, value.into(), range);
    }

    pub fn roll(&mut self, field: &str, roll: Roll, range: RangeInclusive<i32>) {
        let bound = if range.contains(&roll.least) { roll.most } else { roll.least };
        self.field(field, bound, range);
    }

    pub fn length<T>(&mut self, field: &str, list: &[T], range: RangeInclusive<i32>) {
        self.number(
            &format!("{field}:"),
            &format!("the number of {field}"),
            list.len() as i32,
            range,
        );
    }

    pub fn number(&mut self, near: &str, what: &str, value: i32, range: RangeInclusive<i32>) {
        let (least, most) = (range.start(), range.end());
        let cause = format_args!("{what} must be from {least} to {most}, not {value}");
        self.require(range.contains(&value), near, cause);
    }

    pub fn look(&mut self, Look { sprite, glyph, .. }: &Look) {
        let cause = format_args!("the glyph {glyph:?} would break up a map that is printed");
        self.require(!is_unprintable(*glyph), "glyph:", cause);
        let is_drawn = sprite.as_str().is_empty() || (self.has_sprite)(sprite);
        let cause = format_args!(
            "missing sprite \"{sprite}\": no tileset has it; leave `sprite` out to use only the glyph"
        );
        self.require(is_drawn, "sprite:", cause);
    }

    pub fn monster(&mut self, name: &Name) -> Option<&'a MonsterKind> {
        self.find(&self.content.monsters, name)
    }

    /// A minion that summoned in turn could fill the level.
    pub fn minion(&mut self, near: &str, name: &Name) {
        let summons =
            self.monster(name).is_some_and(|kind| kind.makeup().minions().next().is_some());
        self.require(!summons, near, format_args!("its minion \"{name}\" must not summon in turn"));
    }

    /// Checks a list of abilities, traits or modifiers.
    pub fn each(&mut self, field: &str, list: &[impl Check]) {
        self.length(field, list, 0..=8);
        self.after(&[format!("{field}:")], |audit| {
            list.iter().for_each(|entry| entry.check(audit))
        });
    }

    pub fn item(&mut self, name: &Name) {
        self.find(&self.content.items, name);
    }

    pub fn find<T: Definition>(&mut self, among: &'a Catalogue<T>, name: &Name) -> Option<&'a T> {
        let found = among.find(name);
        if let Err(unknown) = &found
            && !(self.is_unparsed)(name)
        {
            self.report(&format!("\"{name}\""), unknown);
        }
        found.ok()
    }
}

/// A control character, or one of Unicode's own line breaks.
pub(super) fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}

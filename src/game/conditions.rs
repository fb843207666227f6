//! Whether the conditions of an ability or a trait hold.

use super::action::{Blow, BlowKind};
use super::area::Ground;
use super::dice::Dice;
use super::figure::Figure;
use super::light::{Lantern, Light};
use super::sight::Sight;
use crate::content::{Condition, Status, Test};

pub struct Situation<'a> {
    pub bearer: &'a Figure,
    pub target: Option<&'a Figure>,
    /// The blow that it came of, if it did.
    pub blow: Option<Blow>,
    pub ground: Ground<'a>,
    pub sight: &'a Sight,
    pub light: &'a Light,
}

impl Situation<'_> {
    /// They are tried in order, so no die is rolled once one has failed.
    pub fn meets(&self, conditions: &[Condition], dice: &mut Dice) -> bool {
        let (from, to) = (self.bearer.at, self.target.map(|target| target.at));
        conditions.iter().all(|condition| match condition {
            Condition::Bearer(test) => self.passes(self.bearer, test),
            Condition::Target(test) => self.target.is_some_and(|target| self.passes(target, test)),
            Condition::InFile => to.is_some_and(|to| to.x == from.x || to.y == from.y),
            Condition::ClearShot => to.is_some_and(|to| self.ground.first_hit(from, to) == to),
            Condition::Chance(percent) => dice.percent((*percent).into()),
            Condition::ByBlow => self.blow.is_some(),
            Condition::InMelee => self.blow.is_some_and(|blow| blow.kind != BlowKind::Missile),
            Condition::BySneakAttack => self.blow.is_some_and(|blow| blow.is_sneak),
        })
    }

    fn passes(&self, figure: &Figure, test: &Test) -> bool {
        match *test {
            Test::Has(status) => figure.statuses.has(status),
            Test::Lit => {
                self.sight.is_lit(figure.at, self.light) && !figure.statuses.has(Status::Invisible)
            }
            Test::HealthBelow(percent) => {
                figure.health.current * 100 < figure.health.max * i32::from(percent)
            }
            Test::Missing(health) => figure.health.missing() >= health.into(),
            Test::On(tile) => self.ground.map.tile(figure.at) == tile,
            Test::LanternOpen => figure.lantern == Some(Lantern::Open),
            Test::Minion => figure.master.is_some(),
            Test::Not(ref test) => !self.passes(figure, test),
        }
    }
}

//! Events, put into words.

use super::palette;
use crate::content::Colour;
use crate::game::{Actor, Event};

pub fn describe(event: &Event) -> (String, Colour) {
    match *event {
        Event::Noticed(kind) => (format!("The {} wakes!", kind.name), palette::GOLD),
        Event::Hit { attacker: Actor::Monster(kind), damage, .. } => {
            (format!("The {} hits you for {damage}.", kind.name), palette::BAD)
        }
        Event::Hit { victim: Actor::Monster(kind), damage, .. } => {
            (format!("You hit the {} for {damage}.", kind.name), palette::TEXT)
        }
        Event::Hit { damage, .. } => (format!("You are hurt for {damage}."), palette::BAD),
        Event::Died(Actor::Monster(kind)) => (format!("The {} dies.", kind.name), palette::GOOD),
        Event::Died(Actor::Player) => ("You die.".into(), palette::BAD),
        Event::PickedUp(kind) => (format!("You pick up the {}.", kind.name), palette::COOL),
        Event::Healed(amount) => (format!("You regain {amount} health."), palette::GOOD),
        Event::Won => ("You take the Amulet!".into(), palette::GOLD),
    }
}

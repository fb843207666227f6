//! The game, put into words.

mod events;
mod forecast;
mod items;
mod makeup;
mod monsters;
mod powers;
mod terrain;

pub(crate) use events::{describe, epitaph};
pub(crate) use forecast::{harm_forecast, monster_odds, shot_forecast};
pub use items::item_rule;
pub(crate) use items::{item_name, item_verb};
pub use monsters::monster_rules;
pub(crate) use monsters::monster_state;
pub(crate) use terrain::terrain_rule;

use crate::game::Actor;

/// A player's text, made safe for one line of a title or a file.
pub fn printable(text: &str) -> String {
    text.chars().map(|character| if character.is_control() { ' ' } else { character }).collect()
}

/// "you", "the rat" or "something".
fn the(who: Actor) -> String {
    match who {
        Actor::Player => "you".into(),
        Actor::Monster(_, kind) => format!("the {}", kind.name),
        Actor::Unseen => "something".into(),
    }
}

fn with_article(name: &str) -> String {
    format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

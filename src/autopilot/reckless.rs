//! A bot that explores, and bumps whatever it meets.

use super::Bot;
use super::navigator::{AutoMove, Caution, Navigator};
use crate::game::{Command, Quest, View};
use crate::map::{Direction, steps_between};

/// It takes whichever gift it can reach in its first few turns.
const TURNS_FOR_GIFT: u32 = 3;
const STEPS_TO_GIFT: i32 = 2;

#[derive(Default)]
pub struct Reckless(Navigator);

impl Bot for Reckless {
    fn command(&mut self, view: &View) -> Command {
        if let Some(foe) = view
            .monsters
            .iter()
            .find(|foe| foe.is_foe() && steps_between(foe.at, view.at) == 1 && foe.can_be_hurt())
        {
            return Command::Move(Direction::towards(view.at, foe.at));
        }
        let gift = view.items.iter().find(|item| {
            view.progress.turn < TURNS_FOR_GIFT && steps_between(item.at, view.at) <= STEPS_TO_GIFT
        });
        let first = match view.progress.quest {
            Quest::Seeking => gift.map_or(AutoMove::Explore, |gift| AutoMove::GoTo(gift.at)),
            Quest::Escaping => AutoMove::Onward,
        };
        [first, AutoMove::Onward]
            .into_iter()
            .find_map(|auto_move| self.0.travel(view, auto_move, Caution::Bold).ok())
            .unwrap_or(Command::Wait)
    }
}

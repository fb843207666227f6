//! Every way in which chance has a say. The real game rolls, and an imagined one chooses.

use super::event::Actor;
use crate::content::Roll;
use crate::map::Direction;
use crate::rng::Rng;

/// A choice among more than this is not followed every way.
const MOST_BRANCHES: usize = 4;

#[derive(Clone)]
pub enum Dice {
    Real(Rng),
    Imagined(Tape),
}

/// How imagined damage falls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Luck {
    /// The most to the player, and the least to anyone else.
    #[default]
    Bad,
    /// The least to the player, and the most to anyone else.
    Good,
    /// Halfway, but rounded against the player.
    Middling,
}

/// The choices of one way that a turn could go.
#[derive(Clone, Default)]
pub struct Tape {
    luck: Luck,
    /// Each choice made, and how many it was among. Past its end, the first is taken.
    choices: Vec<(usize, usize)>,
    played: usize,
    /// Chance has had a say that the choices do not cover.
    pub is_in_doubt: bool,
}

impl Dice {
    /// An imagined game tries `false` first.
    pub fn percent(&mut self, chance: u32) -> bool {
        match self {
            Self::Real(rng) => rng.percent(chance),
            Self::Imagined(_) if chance == 0 || chance >= 100 => chance > 0,
            Self::Imagined(tape) => tape.choose(2) == 1,
        }
    }

    /// As [`Dice::percent`], for what cannot bear on anyone this turn. An imagined game takes it to happen.
    pub fn idle_percent(&mut self, chance: u32) -> bool {
        match self {
            Self::Real(rng) => rng.percent(chance),
            Self::Imagined(_) => true,
        }
    }

    pub fn pick<'a, T>(&mut self, among: &'a [T]) -> Option<&'a T> {
        match self {
            Self::Real(rng) => rng.pick(among),
            Self::Imagined(tape) => among.get(tape.choose(among.len())),
        }
    }

    pub fn direction(&mut self) -> Direction {
        *self.pick(&Direction::ALL).expect("there are directions")
    }

    /// The choices made so far. Real dice have none.
    pub fn take_tape(&mut self) -> Tape {
        if let Self::Imagined(tape) = self { std::mem::take(tape) } else { Tape::default() }
    }

    pub fn damage(&mut self, roll: Roll, victim: Actor) -> i32 {
        let tape = match self {
            Self::Real(rng) => return roll.roll(rng),
            Self::Imagined(_) if roll.least == roll.most => return roll.least,
            Self::Imagined(tape) => tape,
        };
        if tape.luck == Luck::Middling {
            return (roll.least + roll.most + i32::from(victim == Actor::Player)) / 2;
        }
        let mut is_high = (victim == Actor::Player) == (tape.luck == Luck::Bad);
        if victim == Actor::Player {
            tape.is_in_doubt = true;
        } else {
            // A kill can be the worse for the player, so both ends are tried.
            is_high ^= tape.choose(2) == 1;
        }
        if is_high { roll.most } else { roll.least }
    }
}

impl Tape {
    pub fn new(luck: Luck) -> Self {
        Self { luck, ..Self::default() }
    }

    /// Winds on to the next way that the turn could have gone, and tells whether there is one.
    pub fn next_way(&mut self) -> bool {
        self.choices.truncate(std::mem::take(&mut self.played));
        while let Some((choice, among)) = self.choices.pop() {
            if choice + 1 < among {
                self.choices.push((choice + 1, among));
                return true;
            }
        }
        false
    }

    fn choose(&mut self, among: usize) -> usize {
        self.is_in_doubt |= among > MOST_BRANCHES;
        if !(2..=MOST_BRANCHES).contains(&among) {
            return 0;
        }
        if self.played == self.choices.len() {
            self.choices.push((0, among));
        }
        self.played += 1;
        self.choices[self.played - 1].0
    }
}

//! Keys, and the actions that they are bound to.

use std::fmt;

use crate::game::Slot;
use crate::map::Direction;

/// A key press, named by what it means on the player's layout and not by where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Arrow(Direction),
    Numpad(u8),
    Function(u8),
    Enter,
    Escape,
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => formatter.write_str("Space"),
            Self::Char(character) => write!(formatter, "{character}"),
            Self::Arrow(direction) => {
                formatter.write_str(["Up", "Right", "Down", "Left"][*direction as usize])
            }
            Self::Numpad(digit) => write!(formatter, "Num{digit}"),
            Self::Function(number) => write!(formatter, "F{number}"),
            Self::Enter => formatter.write_str("Enter"),
            Self::Escape => formatter.write_str("Esc"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Wait,
    UseSlot(Slot),
    Help,
    Restart,
    NextTileset,
    Confirm,
    Back,
}

pub struct KeyMap(Vec<(Key, Action)>);

impl Default for KeyMap {
    fn default() -> Self {
        use Direction::{East, North, South, West};
        let mut bindings = Vec::new();
        for (direction, wasd, vi, numpad) in
            [(North, 'w', 'k', 8), (South, 's', 'j', 2), (West, 'a', 'h', 4), (East, 'd', 'l', 6)]
        {
            let keys = [Key::Arrow(direction), Key::Char(wasd), Key::Char(vi), Key::Numpad(numpad)];
            bindings.extend(keys.map(|key| (key, Action::Move(direction))));
        }
        bindings.extend(
            ('1'..='9')
                .zip(Slot::all())
                .map(|(digit, slot)| (Key::Char(digit), Action::UseSlot(slot))),
        );
        bindings.extend([
            (Key::Char(' '), Action::Wait),
            (Key::Char('.'), Action::Wait),
            (Key::Numpad(5), Action::Wait),
            (Key::Char('?'), Action::Help),
            (Key::Function(1), Action::Help),
            (Key::Char('r'), Action::Restart),
            (Key::Function(2), Action::NextTileset),
            (Key::Char('y'), Action::Confirm),
            (Key::Escape, Action::Back),
        ]);
        Self(bindings)
    }
}

impl KeyMap {
    /// Caps Lock makes no difference.
    pub fn action(&self, key: Key) -> Option<Action> {
        let key = if let Key::Char(character) = key {
            Key::Char(character.to_ascii_lowercase())
        } else {
            key
        };
        self.0.iter().find(|binding| binding.0 == key).map(|binding| binding.1)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |binding| binding.1 == action).map(|binding| binding.0)
    }
}

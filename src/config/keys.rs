//! Keys, and their names in `config.ron`.

use std::fmt;
use std::str::FromStr;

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
    Tab,
    Backspace,
}

impl Key {
    /// Shift and Caps Lock make no difference to a letter.
    pub(super) fn folded(self) -> Self {
        if let Self::Char(character) = self {
            Self::Char(character.to_lowercase().next().unwrap_or(character))
        } else {
            self
        }
    }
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
            Self::Escape => formatter.write_str("Esc"),
            Self::Enter | Self::Tab | Self::Backspace => write!(formatter, "{self:?}"),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let mut named = [Self::Char(' '), Self::Enter, Self::Escape, Self::Tab, Self::Backspace]
            .into_iter()
            .chain(Direction::ALL.map(Self::Arrow))
            .chain((0..=9).map(Self::Numpad))
            .chain((1..=12).map(Self::Function));
        let key = name
            .parse()
            .ok()
            .map(Self::Char)
            .or_else(|| named.find(|key| key.to_string().eq_ignore_ascii_case(name.trim())));
        key.map(Self::folded).ok_or_else(|| {
            format!("unknown key {name:?}; use one character, or Space, Enter, Esc, Tab, Backspace, Up, Down, Left, Right, Num0-Num9 or F1-F12")
        })
    }
}

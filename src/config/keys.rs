//! Keys, and the actions that they are bound to.

use std::fmt;
use std::str::FromStr;

use crate::game::Slot;
use crate::map::Direction::{self, East, North, South, West};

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
    fn folded(self) -> Self {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Move(Direction),
    Wait,
    Rest,
    Explore,
    Stairs,
    Lantern,
    Inventory,
    UseSlot(Slot),
    Throw,
    PickUp,
    Drop,
    Look,
    NextTarget,
    Map,
    History,
    Help,
    Restart,
    OtherMode,
    NextTileset,
    ZoomIn,
    ZoomOut,
    Fullscreen,
    Confirm,
    Yes,
    Back,
}

/// As `config.ron` names it.
impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(direction) => formatter.write_str(direction.into()),
            Self::UseSlot(slot) => write!(formatter, "slot_{slot}"),
            other => formatter.write_str(other.into()),
        }
    }
}

const DEFAULTS: [(Action, &str); 27] = [
    (Action::Move(North), "Up w k Num8"),
    (Action::Move(South), "Down s j Num2"),
    (Action::Move(West), "Left a h Num4"),
    (Action::Move(East), "Right d l Num6"),
    (Action::Wait, "Space . Num5"),
    (Action::Rest, "z"),
    (Action::Explore, "x"),
    (Action::Stairs, ">"),
    (Action::Lantern, "f"),
    (Action::Inventory, "i"),
    (Action::Throw, "t"),
    (Action::PickUp, "g"),
    (Action::Drop, "q"),
    (Action::Look, "v"),
    (Action::NextTarget, "Tab"),
    (Action::Map, "m"),
    (Action::History, "p"),
    (Action::Help, "? F1"),
    (Action::Restart, "r"),
    (Action::OtherMode, "c"),
    (Action::NextTileset, "F2"),
    (Action::ZoomIn, "+ ="),
    (Action::ZoomOut, "-"),
    (Action::Fullscreen, "F11"),
    (Action::Confirm, "Enter"),
    (Action::Yes, "y"),
    (Action::Back, "Esc"),
];

/// Every action, with its keys.
#[derive(Clone)]
pub struct KeyMap(Vec<(Action, Vec<Key>)>);

/// What is wrong with the bindings of the action named `action`.
pub struct BindingError {
    pub action: String,
    pub cause: String,
}

impl Default for KeyMap {
    fn default() -> Self {
        let parse = |names: &str| {
            names.split(' ').map(|name| name.parse().expect("the default keys are valid")).collect()
        };
        let slots = Slot::all().map(|slot| {
            (
                Action::UseSlot(slot),
                Vec::from_iter(
                    "1234567890".chars().nth(usize::from(slot.number() - 1)).map(Key::Char),
                ),
            )
        });
        Self(
            DEFAULTS
                .into_iter()
                .map(|(action, names)| (action, parse(names)))
                .chain(slots)
                .collect(),
        )
    }
}

impl KeyMap {
    /// The defaults, with the keys of each named action replaced.
    pub fn with_changes(changes: &[(String, Vec<String>)]) -> Result<Self, BindingError> {
        let mut map = Self::default();
        let mut changed = Vec::new();
        for (name, keys) in changes {
            let fail = |cause| BindingError { action: name.clone(), cause };
            let known: Vec<_> = map.0.iter().map(|(action, _)| action.to_string()).collect();
            let index = known.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
            let index = index.ok_or_else(|| {
                fail(format!("unknown action {name:?}; the known ones are {}", known.join(", ")))
            })?;
            if changed.contains(&index) {
                return Err(fail(format!("the keys of {name:?} are given twice")));
            }
            changed.push(index);
            map.0[index].1 =
                keys.iter().map(|key| key.parse()).collect::<Result<_, _>>().map_err(fail)?;
        }
        for (action, keys) in changed.into_iter().map(|index| &map.0[index]) {
            for key in keys {
                if let Some((rival, _)) =
                    map.0.iter().find(|(other, theirs)| other != action && theirs.contains(key))
                {
                    let cause = format!(
                        "the key \"{key}\" is bound to both \"{action}\" and \"{rival}\"; give one of them other keys"
                    );
                    return Err(BindingError { action: action.to_string(), cause });
                }
            }
        }
        Ok(map)
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|(_, keys)| keys.contains(&key.folded())).map(|&(action, _)| action)
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        self.0.iter().find(|(bound, _)| *bound == action).map_or(&[], |(_, keys)| keys)
    }

    /// The name of the action's first key, or nothing if it has none.
    pub fn label(&self, action: Action) -> String {
        self.keys(action).first().map(Key::to_string).unwrap_or_default()
    }
}

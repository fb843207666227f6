//! What the player can do, and which keys do it.

use std::fmt;

use super::keys::Key;
use crate::game::Slot;
use crate::map::Direction::{self, East, North, South, West};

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
            let digit = "1234567890".chars().nth(usize::from(slot.number() - 1));
            (Action::UseSlot(slot), Vec::from_iter(digit.map(Key::Char)))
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

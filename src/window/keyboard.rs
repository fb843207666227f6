//! From bracket-lib's events to keys, one for each press.

use bracket_lib::prelude::{BEvent, VirtualKeyCode};

use crate::config::Key;
use crate::map::Direction;

/// Printable keys are taken from the characters that they type, which is right on every layout.
#[derive(Default)]
pub struct Keyboard {
    /// The digit that a numpad key has already been reported for, and is about to type as well.
    echo: Option<char>,
}

impl Keyboard {
    pub fn translate(&mut self, event: &BEvent) -> Option<Key> {
        match *event {
            BEvent::Character { c } => {
                (self.echo.take() != Some(c) && !c.is_control()).then_some(Key::Char(c))
            }
            BEvent::KeyboardInput { key, pressed: true, .. } => {
                let key = unprintable(key);
                self.echo = if let Some(Key::Numpad(digit)) = key {
                    char::from_digit(digit.into(), 10)
                } else {
                    None
                };
                key
            }
            _ => None,
        }
    }
}

fn unprintable(code: VirtualKeyCode) -> Option<Key> {
    use VirtualKeyCode as Code;
    let counted_from = |first: Code| (code as u32 - first as u32) as u8;
    Some(match code {
        Code::Up => Key::Arrow(Direction::North),
        Code::Right => Key::Arrow(Direction::East),
        Code::Down => Key::Arrow(Direction::South),
        Code::Left => Key::Arrow(Direction::West),
        Code::Return | Code::NumpadEnter => Key::Enter,
        Code::Escape => Key::Escape,
        _ if (Code::Numpad0..=Code::Numpad9).contains(&code) => {
            Key::Numpad(counted_from(Code::Numpad0))
        }
        _ if (Code::F1..=Code::F12).contains(&code) => Key::Function(counted_from(Code::F1) + 1),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_numpad_digit_is_one_key_and_not_a_slot_as_well() {
        let press = |key| BEvent::KeyboardInput { key, scan_code: 0, pressed: true };
        let typed = BEvent::Character { c: '2' };
        let events =
            [press(VirtualKeyCode::Numpad2), typed.clone(), press(VirtualKeyCode::Key2), typed];
        let mut keyboard = Keyboard::default();
        let keys: Vec<_> = events.iter().filter_map(|event| keyboard.translate(event)).collect();
        assert_eq!(keys, [Key::Numpad(2), Key::Char('2')]);
    }
}

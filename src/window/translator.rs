//! From bracket-lib's events to the interface's input, one for each press.

use bracket_lib::prelude::{BEvent, VirtualKeyCode};

use crate::config::Key;
use crate::map::Direction;
use crate::ui::Input;

/// What the numpad's middle key is made to type with NumLock off, when it has no code of its own.
pub const NUMPAD_MIDDLE: char = '\x1e';

/// Printable keys are taken from the characters that they type, which is right on every layout.
#[derive(Default)]
pub struct Translator {
    /// The digit that a numpad key has already been reported for, and is about to type as well.
    echo: Option<char>,
    /// The scan code of the last key to go down, while it stays down.
    held: Option<u32>,
    /// Whether the character to come is from a key that was down already.
    is_repeat: bool,
}

impl Translator {
    /// The input in one frame's events. Repeats must not pile up behind a slow
    /// frame, so only the last is kept, and only if its key is still down.
    pub fn translate(&mut self, events: &[BEvent]) -> Vec<Input> {
        let inputs: Vec<_> = events.iter().filter_map(|event| self.translate_one(event)).collect();
        let is_current = |index: usize| self.held.is_some() && index + 1 == inputs.len();
        let kept = inputs
            .iter()
            .enumerate()
            .filter(|&(index, input)| !matches!(input, Input::Repeat(_)) || is_current(index));
        kept.map(|(_, &input)| input).collect()
    }

    fn translate_one(&mut self, event: &BEvent) -> Option<Input> {
        let (key, is_repeat) = match *event {
            BEvent::Character { c: NUMPAD_MIDDLE } => (Key::Numpad(5), false),
            BEvent::Character { c } => {
                let is_repeat = std::mem::take(&mut self.is_repeat);
                if self.echo.take() == Some(c) || c.is_control() {
                    return None;
                }
                (Key::Char(c), is_repeat)
            }
            BEvent::KeyboardInput { key, scan_code, pressed: true } => {
                let key = unprintable(key);
                self.is_repeat = self.held.replace(scan_code) == Some(scan_code);
                self.echo = if let Some(Key::Numpad(digit)) = key {
                    char::from_digit(digit.into(), 10)
                } else {
                    None
                };
                (key?, self.is_repeat)
            }
            BEvent::KeyboardInput { scan_code, .. } if self.held != Some(scan_code) => return None,
            BEvent::KeyboardInput { .. } | BEvent::Focused { focused: false } => {
                *self = Self::default();
                return None;
            }
            BEvent::CursorMoved { position } => return Some(Input::Point(Some(position))),
            BEvent::CursorLeft => return Some(Input::Point(None)),
            BEvent::MouseButtonDown { button: 0 } => return Some(Input::Click),
            BEvent::MouseButtonDown { button: 1 } => return Some(Input::RightClick),
            _ => return None,
        };
        Some(if is_repeat { Input::Repeat(key) } else { Input::Press(key) })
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
        Code::Tab => Key::Tab,
        Code::Back => Key::Backspace,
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

    fn key(key: VirtualKeyCode, pressed: bool) -> BEvent {
        BEvent::KeyboardInput { key, scan_code: key as u32, pressed }
    }

    #[test]
    fn a_numpad_digit_is_one_key_and_not_a_slot_as_well() {
        let typed = BEvent::Character { c: '2' };
        let events = [
            key(VirtualKeyCode::Numpad2, true),
            typed.clone(),
            key(VirtualKeyCode::Key2, true),
            typed,
        ];
        assert_eq!(
            Translator::default().translate(&events),
            [Key::Numpad(2), Key::Char('2')].map(Input::Press)
        );
    }

    #[test]
    fn repeats_do_not_pile_up_or_outlast_their_key() {
        let (down, up, north) = (
            key(VirtualKeyCode::Up, true),
            key(VirtualKeyCode::Up, false),
            Key::Arrow(Direction::North),
        );
        let mut translator = Translator::default();
        assert_eq!(
            translator.translate(&vec![down.clone(); 5]),
            [Input::Press(north), Input::Repeat(north)]
        );
        assert_eq!(translator.translate(&[down.clone(), down.clone(), up]), []);
        assert_eq!(translator.translate(&[down]), [Input::Press(north)]);
    }
}

//! The message log.

use super::palette;
use super::pen::Pen;
use crate::content::Colour;

struct Message {
    text: String,
    colour: Colour,
    times: u32,
}

#[derive(Default)]
pub struct Log {
    messages: Vec<Message>,
    /// Messages before this one belong to earlier turns.
    first_fresh: usize,
}

impl Log {
    /// Adds a message, or counts it if it only repeats the last.
    pub fn add(&mut self, text: String, colour: Colour) {
        match self.messages.last_mut() {
            Some(last) if last.text == text => last.times += 1,
            _ => self.messages.push(Message { text, colour, times: 1 }),
        }
        self.first_fresh = self.first_fresh.min(self.messages.len() - 1);
    }

    pub fn start_turn(&mut self) {
        self.first_fresh = self.messages.len();
    }

    /// Draws as many of the latest lines as fit, with earlier turns faded.
    pub fn draw(&self, pen: &mut Pen) {
        let columns = pen.columns().max(1);
        let newest_first = self.messages.iter().enumerate().rev().flat_map(|(index, message)| {
            let text = if message.times > 1 {
                format!("{} (x{})", message.text, message.times)
            } else {
                message.text.clone()
            };
            let colour = message
                .colour
                .mix(palette::PANEL, if index < self.first_fresh { 0.4 } else { 0.0 });
            let lines: Vec<_> = textwrap::wrap(&text, columns)
                .iter()
                .map(|line| (line.to_string(), colour))
                .collect();
            lines.into_iter().rev()
        });
        let lines: Vec<_> = newest_first.take(pen.lines()).collect();
        lines.iter().rev().for_each(|(line, colour)| pen.line(line, *colour));
    }
}

//! The message log.

use std::collections::VecDeque;

use super::pen::Pen;
use crate::content::Colour;
use crate::cues::ShownEvent;
use crate::picture::palette;

pub const MOST_MESSAGES: usize = 500;

struct Message {
    text: String,
    colour: Colour,
    times: u32,
    /// The number of the command that it last came from.
    moment: u32,
}

impl Message {
    fn folded(&self) -> String {
        if self.times > 1 { format!("{} (x{})", self.text, self.times) } else { self.text.clone() }
    }
}

#[derive(Default)]
pub struct Log {
    messages: VecDeque<Message>,
    moment: u32,
}

impl Log {
    /// Adds a message, or counts it if it only repeats the last.
    pub fn add(&mut self, text: impl Into<String>, colour: Colour) {
        let (text, moment) = (text.into(), self.moment);
        match self.messages.back_mut() {
            Some(last) if last.text == text => {
                last.times += 1;
                last.moment = moment;
            }
            _ => self.messages.push_back(Message { text, colour, times: 1, moment }),
        }
        if self.messages.len() > MOST_MESSAGES {
            self.messages.pop_front();
        }
    }

    pub fn start_moment(&mut self) {
        self.moment += 1;
    }

    /// Adds the messages of one command.
    pub fn add_moment(&mut self, events: &[ShownEvent]) {
        self.start_moment();
        for (text, colour) in events.iter().filter_map(|event| event.says.as_ref()) {
            self.add(text, *colour);
        }
    }

    pub fn len(&self) -> usize {
        self.messages.len()
    }

    /// Draws as many lines as fit, ending `skipped` messages before the latest. A turn's messages share
    /// lines, so that a busy turn still fits, and earlier turns are faded.
    pub fn draw(&self, pen: &mut Pen, skipped: usize) {
        let (columns, end) = (pen.columns().max(1), self.messages.len().saturating_sub(skipped));
        let mut lines: Vec<Vec<(String, Colour)>> = Vec::new();
        let (mut moment, mut used) = (None, 0);
        for message in self.messages.range(end.saturating_sub(pen.lines() * 5)..end) {
            let colour = message
                .colour
                .mix(palette::PANEL, if message.moment < self.moment { 0.3 } else { 0.0 });
            for piece in textwrap::wrap(&message.folded(), columns) {
                let width = piece.chars().count();
                if moment.replace(message.moment) != Some(message.moment) || used + width > columns
                {
                    lines.push(Vec::new());
                    used = 0;
                }
                used += width + 1;
                if let Some(line) = lines.last_mut() {
                    line.push((format!("{piece} "), colour));
                }
            }
        }
        for line in &lines[lines.len().saturating_sub(pen.lines())..] {
            for (piece, colour) in line {
                pen.write(piece, *colour);
            }
            pen.end_line();
        }
    }
}

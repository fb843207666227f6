//! The pack: what each item does, and choosing one.

use super::aim::{AimScreen, Shot};
use super::list::List;
use super::{Screen, Transition};
use crate::config::Action;
use crate::content::ItemClass;
use crate::game::{Command, Guise, Refusal, Slot, Stack, Target, View};
use crate::picture::palette;
use crate::text;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::session::Session;

#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    Use,
    Throw,
    Drop,
    /// Choosing what the scroll in this slot will work on.
    Enchant(Slot),
}

pub struct Inventory {
    intent: Intent,
    stacks: Vec<(Slot, Stack<Guise>)>,
    list: List,
}

impl Inventory {
    /// The pack, open at one item.
    pub fn at(slot: Slot, view: &View) -> Self {
        let selected = view.pack.iter().position(|(held, _)| held == slot).unwrap_or(0);
        Self { list: List { selected }, ..Self::new(Intent::Use, view) }
    }

    pub fn new(intent: Intent, view: &View) -> Self {
        let is_lasting =
            |stack: &Stack<Guise>| stack.kind.class().is_some_and(ItemClass::is_lasting);
        let stacks: Vec<_> = view
            .pack
            .iter()
            .filter(|(_, stack)| !matches!(intent, Intent::Enchant(_)) || is_lasting(stack))
            .collect();
        let is_missile = |(_, stack): &(Slot, Stack<Guise>)| {
            matches!(stack.kind.class(), Some(ItemClass::Missile { .. }))
        };
        let selected =
            stacks.iter().position(is_missile).filter(|_| intent == Intent::Throw).unwrap_or(0);
        Self { intent, stacks, list: List { selected } }
    }
}

/// Uses an item at once, or gives the screen that asks what to use it on.
pub fn use_slot(slot: Slot, session: &mut Session) -> Option<Box<dyn Screen>> {
    let command = Command::Use(slot, Target::None);
    match session.imagine(|scenario| scenario.step(command)) {
        Some(Err(Refusal::NeedsTile)) => {
            Some(Box::new(AimScreen::new(Shot::Use, slot, &session.view())))
        }
        Some(Err(Refusal::NeedsGear)) => {
            Some(Box::new(Inventory::new(Intent::Enchant(slot), &session.view())))
        }
        _ => {
            session.play(command);
            None
        }
    }
}

impl Screen for Inventory {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        let slot_on = |line: usize| self.stacks.get(line).map(|&(slot, _)| slot);
        let selected = slot_on(self.list.selected);
        let (intent, slot) = match (signal, self.intent) {
            (Signal::Action(Action::Back | Action::Inventory), _) => return Transition::Close,
            (Signal::Action(Action::UseSlot(slot)), intent) => {
                (intent, self.stacks.iter().any(|&(held, _)| held == slot).then_some(slot))
            }
            (Signal::Action(Action::Throw), Intent::Use | Intent::Throw) => {
                (Intent::Throw, selected)
            }
            (Signal::Action(Action::Drop), Intent::Use | Intent::Drop) => (Intent::Drop, selected),
            (_, intent) => (intent, self.list.choose(signal, self.stacks.len()).and_then(slot_on)),
        };
        let Some(slot) = slot else { return Transition::Stay };
        let next = match intent {
            Intent::Use => use_slot(slot, session),
            Intent::Throw => {
                Some(Box::new(AimScreen::new(Shot::Throw, slot, &session.view())) as _)
            }
            Intent::Drop => {
                session.play(Command::Drop(slot));
                None
            }
            Intent::Enchant(scroll) => {
                session.play(Command::Use(scroll, Target::Slot(slot)));
                None
            }
        };
        next.map_or(Transition::Close, Transition::Replace)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let keys = &session.settings.keys;
        let use_verb = match self.stacks.get(self.list.selected) {
            Some((_, stack)) if stack.is_equipped => "put away",
            line => line.map_or("use", |(_, stack)| text::item_verb(stack.kind)),
        };
        let (title, verb) = match self.intent {
            Intent::Use => ("Your pack", use_verb),
            Intent::Throw => ("Throw what?", "aim"),
            Intent::Drop => ("Drop what?", "drop"),
            Intent::Enchant(_) => ("Enchant what?", "enchant"),
        };
        let mut pen = Pen::dialog(canvas, title, 60, self.stacks.len() + 7);
        for (row, &(slot, stack)) in self.stacks.iter().enumerate() {
            pen.row(row, row == self.list.selected)
                .write(&format!("{:<2}", keys.label(Action::UseSlot(slot))), palette::GOLD);
            pen.small_icon(stack.kind.look().into()).write(&text::item_name(stack), palette::TEXT);
            pen.write_right(if stack.is_equipped { "in use " } else { "" }, palette::GOLD)
                .end_line();
        }
        pen.end_line();
        match self.stacks.get(self.list.selected) {
            None => pen.line("You have nothing that will serve.", palette::MUTED),
            Some(&(_, stack)) => {
                pen.paragraph(&text::item_rule(stack), palette::COOL);
                if let Intent::Enchant(_) = self.intent {
                    let enchanted =
                        Stack { enchantment: stack.enchantment.saturating_add(1), ..stack };
                    pen.paragraph(
                        &format!("Enchanted: {}", text::item_rule(enchanted)),
                        palette::GOOD,
                    );
                }
            }
        }
        pen.skip_to_last_line();
        pen.button(keys, Action::Confirm, verb);
        if self.intent == Intent::Use {
            pen.button(keys, Action::Throw, "throw").button(keys, Action::Drop, "drop");
        }
        pen.button(keys, Action::Back, "close");
    }
}

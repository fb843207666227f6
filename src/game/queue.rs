//! The one queue of actions.

use derive_more::TryIntoError;

use super::action::{Action, ActionKind, Source};

/// The most traits in a row that can each set off the next.
const LONGEST_CHAIN: u8 = 8;
/// The most traits that one happening can set off, however its chains branch.
const MOST_FIRINGS: u32 = 64;

/// What an action leads to goes to the front, so each cause is followed by its own effects.
///
/// Without traits no action leads back to its own kind for ever, so traits are what is bounded.
/// No other action is ever dropped, which would leave, say, a body at no health alive.
#[derive(Default)]
pub struct Actions {
    /// The next is last.
    waiting: Vec<Queued>,
    /// Queued since the last was taken, in order.
    fresh: Vec<Queued>,
    /// How many traits led to the action in hand.
    depth: u8,
    /// How many have fired since the last action that none led to.
    firings: u32,
}

struct Queued {
    action: Action,
    source: Source,
    depth: u8,
}

impl Actions {
    pub fn push(&mut self, source: Source, action: impl Into<Action>) {
        self.fresh.push(Queued { action: action.into(), source, depth: self.depth });
    }

    /// Queues what a trait does, unless its chain has gone on long enough. Tells whether it did.
    pub fn fire(&mut self, source: Source, action: impl Into<Action>) -> bool {
        let may_fire = self.depth < LONGEST_CHAIN && self.firings < MOST_FIRINGS;
        if may_fire {
            self.firings += 1;
            self.fresh.push(Queued { action: action.into(), source, depth: self.depth + 1 });
        }
        may_fire
    }

    /// The next action, if it is an `A`.
    pub fn take<A>(&mut self) -> Option<(Source, A)>
    where
        A: TryFrom<Action, Error = TryIntoError<Action>>,
    {
        self.next_kind()?;
        let Queued { action, source, depth } = self.waiting.pop()?;
        match A::try_from(action) {
            Ok(action) => {
                self.depth = depth;
                self.firings = if depth == 0 { 0 } else { self.firings };
                Some((source, action))
            }
            Err(other) => {
                self.waiting.push(Queued { action: other.input, source, depth });
                None
            }
        }
    }

    pub fn next_kind(&mut self) -> Option<ActionKind> {
        self.waiting.extend(self.fresh.drain(..).rev());
        if self.waiting.is_empty() {
            self.depth = 0;
        }
        self.waiting.last().map(|next| (&next.action).into())
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
        self.next_kind();
    }
}

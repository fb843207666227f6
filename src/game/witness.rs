//! From all that happened in a turn to what the player learns of it.

use super::components::Id;
use super::event::{Actor, Cause, Deed, Event};
use crate::map::Point;

/// The turn's events so far.
#[derive(Default)]
pub struct Events {
    witnessed: Vec<Event>,
    pending: Vec<Event>,
}

impl Events {
    pub fn push(&mut self, event: Event) {
        self.pending.push(event);
    }

    /// Forgets what happened out of sight, and hides who was not made out.
    pub fn witness(&mut self, is_in_sight: impl Fn(Point) -> bool, is_known: impl Fn(Id) -> bool) {
        // One that came into sight and died there is in no view, before or after.
        let seen_dying: Vec<_> = (self.pending.iter())
            .filter_map(|event| match *event {
                Event::Died { victim, at, .. } if is_in_sight(at) => victim.id(),
                _ => None,
            })
            .collect();
        for mut event in self.pending.drain(..) {
            if event.needs_sight_of().is_none_or(|tiles| tiles.into_iter().any(&is_in_sight)) {
                for party in event.parties().into_iter().flatten() {
                    if matches!(*party, Actor::Monster(id, _) if !is_known(id) && !seen_dying.contains(&id))
                    {
                        *party = Actor::Unseen;
                    }
                }
                self.witnessed.push(event);
            }
        }
    }

    pub fn take_witnessed(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.witnessed)
    }

    /// Nothing in an imagined game is a secret.
    pub fn take_all(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.pending)
    }
}

impl Event {
    /// The tiles of which one must be in sight for the player to learn of it. The rest are felt or heard.
    fn needs_sight_of(&self) -> Option<[Point; 2]> {
        match *self {
            Self::Did { deed: Deed::RaisesAlarm, .. }
            | Self::Hurt { cause: Cause::Blow, by: Some(Actor::Player), .. }
            | Self::Died { cause: Cause::Blow, by: Some(Actor::Player), .. }
            | Self::Hurt { victim: Actor::Player, .. }
            | Self::Died { victim: Actor::Player, .. }
            | Self::Healed { who: Actor::Player, .. }
            | Self::Afflicted { who: Actor::Player, .. } => None,
            Self::Shoved { from, to, .. } | Self::Flew { from, to, .. } => Some([from, to]),
            Self::Did { at, .. }
            | Self::Hurt { at, .. }
            | Self::Died { at, .. }
            | Self::Healed { at, .. }
            | Self::Afflicted { at, .. }
            | Self::Spilled { at, .. }
            | Self::Lost { at, .. }
            | Self::Broke { at, .. } => Some([at; 2]),
            _ => None,
        }
    }

    fn parties(&mut self) -> [Option<&mut Actor>; 2] {
        match self {
            Self::Did { who, .. } | Self::Stole { thief: who, .. } => [Some(who), None],
            Self::Hurt { victim: who, by, .. }
            | Self::Died { victim: who, by, .. }
            | Self::Healed { who, by, .. }
            | Self::Afflicted { who, by, .. }
            | Self::Shoved { who, by, .. } => [Some(who), by.as_mut()],
            _ => [None, None],
        }
    }
}

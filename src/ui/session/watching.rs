//! Moving about in a replay.

use super::{Session, ViewSource};
use crate::config::Settings;
use crate::picture::palette;
use crate::storage::Playback;
use crate::ui::animation::Stances;
use crate::ui::log::{Log, MOST_MESSAGES};

impl Session {
    pub(in crate::ui) fn watching(playback: Playback, settings: Settings) -> Self {
        let flaw = playback.replay().flaw.as_ref().map(ToString::to_string);
        let mut session = Self::of(ViewSource::Replay(Box::new(playback)), None, settings);
        session.jump_to_step(0);
        session.post_notices(flaw);
        session
    }

    /// A replay is on, so the player gives no orders.
    pub(in crate::ui) fn is_watching(&self) -> bool {
        self.playback().is_some()
    }

    /// The number of the step on show, and of the last.
    pub(in crate::ui) fn place_in_replay(&self) -> (usize, usize) {
        self.playback().map_or((0, 0), |playback| (playback.position(), playback.last_position()))
    }

    pub(in crate::ui) fn show_next_step(&mut self) {
        let ((position, last), before) = (self.place_in_replay(), Stances::of(&self.view()));
        if position == last {
            return;
        }
        self.seek(position + 1);
        let Some(step) = self.playback().map(Playback::step) else { return };
        let command = step.command.as_ref().and_then(|words| words.parse().ok());
        self.show(command, &step.events.clone(), before);
    }

    /// Goes to where the run first reached `depth`, or else to its end.
    pub(in crate::ui) fn jump_to_depth(&mut self, depth: u32) {
        let steps = self.playback().map_or(&[][..], |playback| playback.replay().steps());
        self.jump_to_step(steps.iter().position(|step| step.depth >= depth).unwrap_or(usize::MAX));
    }

    /// The log is written again, as it stood then.
    pub(in crate::ui) fn jump_to_step(&mut self, position: usize) {
        self.seek(position);
        self.animator.cut();
        let ViewSource::Replay(playback) = &self.source else { return };
        let steps = playback.replay().steps()[..=playback.position()].iter();
        let eventful = steps.rev().filter(|step| !step.events.is_empty());
        let recent: Vec<_> = eventful.take(MOST_MESSAGES).collect();
        self.log = Log::default();
        self.log.add(&playback.view().mode.quest, palette::GOLD);
        recent.iter().rev().for_each(|step| self.log.add_moment(&step.events));
    }

    fn playback(&self) -> Option<&Playback> {
        if let ViewSource::Replay(playback) = &self.source { Some(playback) } else { None }
    }

    fn seek(&mut self, position: usize) {
        let ViewSource::Replay(playback) = &mut self.source else { return };
        // One notice is enough, since every step up to the next keyframe may share the damage.
        if let Err(damage) = playback.seek(position)
            && self.notices.is_empty()
        {
            self.post_notices([damage.to_string()]);
        }
    }
}

//! A place in a replay, and the view there.

use serde::Deserialize;
use serde_json::Value;

use super::merge_patch;
use super::reader::{Replay, Step};
use super::recorded_view::RecordedView;
use crate::files::FileError;
use crate::game::{Foresight, View};

pub struct Playback {
    replay: Replay,
    position: usize,
    json: Value,
    view: View,
    foresight: Option<Foresight>,
}

impl Playback {
    /// At the first step.
    pub fn new(replay: Replay) -> Result<Self, FileError> {
        let mut json = Value::Null;
        let (view, foresight) = replay.view_at(0, 0, &mut json)?;
        Ok(Self { replay, position: 0, json, view, foresight })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// What was foreseen from the view when it was played.
    pub fn foresight(&self) -> Option<&Foresight> {
        self.foresight.as_ref()
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn last_position(&self) -> usize {
        self.replay.steps.len() - 1
    }

    pub fn step(&self) -> &Step {
        &self.replay.steps[self.position]
    }

    /// Goes to a step, or to the last. If that step is damaged, the view stays as it was.
    pub fn seek(&mut self, position: usize) -> Result<(), FileError> {
        let position = position.min(self.last_position());
        let steps = &self.replay.steps[..=position];
        let keyframe = steps.iter().rposition(|step| step.is_keyframe).unwrap_or(0);
        let from = if (keyframe..position).contains(&self.position) {
            self.position + 1
        } else {
            keyframe
        };
        self.position = position;
        (self.view, self.foresight) = self.replay.view_at(from, position, &mut self.json)?;
        Ok(())
    }
}

impl Replay {
    /// Applies the steps from `first` to `last` to `json`, and gives the view that it then holds.
    fn view_at(
        &self,
        first: usize,
        last: usize,
        json: &mut Value,
    ) -> Result<(View, Option<Foresight>), FileError> {
        let damaged = |step, cause| self.error_at(step, format!("this line is damaged: {cause}"));
        for step in &self.steps[first..=last] {
            let patch = serde_json::from_str(step.json.get());
            match patch.map_err(|error| damaged(step, error.to_string()))? {
                view if step.is_keyframe => *json = view,
                change => merge_patch::apply(json, change),
            }
        }
        let recorded = RecordedView::deserialize(&*json).map_err(|error| error.to_string());
        let view = recorded.and_then(|mut recorded| {
            let foresight = recorded.foresight.take();
            Ok((recorded.restore(&self.kinds, last)?, foresight))
        });
        view.map_err(|cause| damaged(&self.steps[last], cause))
    }
}

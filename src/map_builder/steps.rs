//! Snapshots of a level as it is built, for showing how the pipeline works.

use crate::map::Map;

/// However long an architect works, no more than this many of its strokes are kept.
const MOST_STROKES: usize = 48;

/// The stages of the pipeline, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Carving,
    Connecting,
    Dressing,
    Tunnelling,
    Prefabs,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub stage: Stage,
    pub map: Map,
}

/// Takes the snapshots. It only looks, so a level is the same with it and without.
#[derive(Debug)]
pub struct Steps(Option<Reel>);

#[derive(Debug, Default)]
struct Reel {
    steps: Vec<Step>,
    strokes_seen: u64,
    /// How often every other stroke has been dropped to make room.
    halvings: u32,
}

impl Steps {
    /// Keeps nothing, and never asks for a map.
    pub const fn ignored() -> Self {
        Self(None)
    }

    pub fn recorded() -> Self {
        Self(Some(Reel::default()))
    }

    /// For an architect to call after each stroke of its work. `map` runs only if the stroke is kept.
    pub fn stroke(&mut self, map: impl FnOnce() -> Map) {
        let Some(reel) = &mut self.0 else { return };
        if reel.steps.len() == MOST_STROKES {
            reel.steps = reel.steps.drain(..).step_by(2).collect();
            reel.halvings += 1;
        }
        if reel.strokes_seen.is_multiple_of(1 << reel.halvings) {
            reel.steps.push(Step { stage: Stage::Carving, map: map() });
        }
        reel.strokes_seen += 1;
    }

    pub(super) fn end_of(&mut self, stage: Stage, map: &Map) {
        if let Some(reel) = &mut self.0 {
            reel.steps.push(Step { stage, map: map.clone() });
        }
    }

    /// Forgets an attempt that came to nothing.
    pub(super) fn start_again(&mut self) {
        if let Some(reel) = &mut self.0 {
            *reel = Reel::default();
        }
    }

    pub fn taken(&self) -> &[Step] {
        self.0.as_ref().map_or(&[], |reel| &reel.steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Size;

    #[test]
    fn ignored_steps_never_ask_for_a_map() {
        Steps::ignored().stroke(|| unreachable!());
    }

    #[test]
    fn long_work_is_thinned_evenly() {
        let mut steps = Steps::recorded();
        (0..1000).for_each(|stroke| steps.stroke(|| Map::solid(Size::new(stroke, 1))));
        let kept: Vec<_> = steps.taken().iter().map(|step| step.map.size().width).collect();
        assert_eq!(kept, (0..1000).step_by(32).collect::<Vec<_>>());
    }
}

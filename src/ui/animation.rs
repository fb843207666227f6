//! Short flourishes over a turn that has already been played. They never hold up input.

use std::time::Duration;

use crate::content::Colour;
use crate::cues::{Cue, Projectile, ShownEvent};
use crate::game::{Id, View};
use crate::map::{Point, steps_between};
use crate::picture::Stamp;
use crate::picture::palette;

const SLIDE: Duration = Duration::from_millis(80);
/// A body that has moved more steps than this has teleported, and does not slide.
const LONGEST_SLIDE: i32 = 8;
/// How long fire flickers after a turn before the picture settles.
const FLICKER: Duration = Duration::from_millis(1200);
const FLICKER_FRAME_MS: u128 = 110;

pub const PLAYER: Id = Id(0);

pub enum Flourish {
    Number { at: Point, text: String, colour: Colour },
    Spark { at: Point, colour: Colour },
    Jab { from: Point, at: Point },
    Missile { from: Point, to: Point, stamp: Stamp },
    Fade { at: Point, stamp: Stamp },
}

impl Flourish {
    fn length(&self) -> Duration {
        Duration::from_millis(match self {
            Self::Number { .. } => 650,
            Self::Spark { .. } | Self::Jab { .. } => 140,
            Self::Missile { .. } => 180,
            Self::Fade { .. } => 380,
        })
    }
}

/// Where the bodies stood before a turn.
pub struct Stances(Vec<(Id, Point)>);

impl Stances {
    pub fn of(view: &View) -> Self {
        Self(
            view.monsters
                .iter()
                .map(|monster| (monster.id, monster.at))
                .chain([(PLAYER, view.at)])
                .collect(),
        )
    }
}

#[derive(Default)]
pub struct Animator {
    now: Duration,
    flourishes: Vec<(Duration, Flourish)>,
    slides: Option<(Duration, Stances)>,
    flickers_until: Duration,
}

impl Animator {
    pub fn advance(&mut self, now: Duration) {
        self.now = now;
        self.flourishes.retain(|(start, flourish)| now < *start + flourish.length());
        self.slides.take_if(|(start, _)| now >= *start + SLIDE);
    }

    pub fn is_running(&self) -> bool {
        !self.flourishes.is_empty() || self.slides.is_some() || self.now < self.flickers_until
    }

    /// Ends everything that is under way.
    pub fn cut(&mut self) {
        *self = Self { now: self.now, ..Self::default() };
    }

    pub fn play(&mut self, before: Stances, events: &[ShownEvent], view: &View) {
        let cues = || events.iter().filter_map(|event| event.shows);
        if cues().any(|cue| matches!(cue, Cue::Arrived)) {
            return self.cut();
        }
        self.slides = Some((self.now, before));
        self.flickers_until =
            if view.hazards.fire.is_empty() { self.now } else { self.now + FLICKER };
        for cue in cues() {
            flourishes_of(cue, |flourish| self.flourishes.push((self.now, flourish)));
        }
    }

    /// Each flourish under way, and how far through it is, from 0 to 1.
    pub fn flourishes(&self) -> impl Iterator<Item = (&Flourish, f32)> {
        self.flourishes.iter().map(|(start, flourish)| {
            (flourish, self.now.saturating_sub(*start).div_duration_f32(flourish.length()))
        })
    }

    /// How far from `at` a body should be drawn because it is still on its way, in tiles.
    pub fn lag(&self, id: Id, at: Point) -> (f32, f32) {
        let Some((start, Stances(stances))) = &self.slides else { return (0.0, 0.0) };
        let from = stances
            .iter()
            .find(|&&(who, from)| who == id && steps_between(from, at) <= LONGEST_SLIDE)
            .map_or(at, |&(_, from)| from);
        // It is well on its way in the very first frame, so that a key is answered at once.
        let left = 0.7 * (1.0 - self.now.saturating_sub(*start).div_duration_f32(SLIDE));
        ((from.x - at.x) as f32 * left, (from.y - at.y) as f32 * left)
    }

    /// How far the body on `at` is leaning into a blow, in tiles.
    pub fn lean(&self, at: Point) -> (f32, f32) {
        let lean = self.flourishes().find_map(|(flourish, progress)| match *flourish {
            Flourish::Jab { from, at: target } if from == at => {
                Some((target - from, 0.35 * (1.0 - progress)))
            }
            _ => None,
        });
        lean.map_or((0.0, 0.0), |(way, share)| {
            (way.x.signum() as f32 * share, way.y.signum() as f32 * share)
        })
    }

    /// Changes while fire flickers, and is 0 once it has settled.
    pub fn flicker(&self) -> u32 {
        (self.flickers_until.saturating_sub(self.now).as_millis() / FLICKER_FRAME_MS) as u32
    }
}

fn flourishes_of(cue: Cue, mut add: impl FnMut(Flourish)) {
    match cue {
        Cue::Hurt { at, damage, colour, from } => {
            let at = at.into();
            add(Flourish::Spark { at, colour });
            add(Flourish::Number { at, text: format!("-{damage}"), colour });
            if let Some(from) = from {
                add(Flourish::Jab { from: from.into(), at });
            }
        }
        Cue::Healed { at, amount } => add(Flourish::Number {
            at: at.into(),
            text: format!("+{amount}"),
            colour: palette::GOOD,
        }),
        Cue::Died { at, look } => add(Flourish::Fade { at: at.into(), stamp: look.into() }),
        Cue::Spilled { at, colour } => add(Flourish::Spark { at: at.into(), colour }),
        Cue::Flew { from, to, what } => {
            let stamp = match what {
                Projectile::Item(look) => look.into(),
                Projectile::Web => Stamp::sprite("web").or_glyph('%', Colour::WHITE),
                Projectile::Bolt(colour) => {
                    Stamp::sprite("bolt").tinted(colour).or_glyph('*', colour)
                }
            };
            add(Flourish::Missile { from: from.into(), to: to.into(), stamp });
        }
        Cue::Arrived => {}
    }
}

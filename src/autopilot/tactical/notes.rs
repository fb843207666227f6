//! What the bot carries from one turn to the next.

use std::collections::VecDeque;

use super::appraisal::ailments;
use crate::game::View;
use crate::map::Point;

/// How long it stays on its guard after an attack from out of sight.
const ALARM_TURNS: u32 = 12;
/// It is dithering if it comes to one tile this often within the length of its trail.
const DITHERING_VISITS: usize = 4;
const TRAIL_LENGTH: usize = 16;
/// How long it takes the direct way once it has caught itself dithering.
const RESOLVE_TURNS: u32 = 12;
/// Rest that heals nothing for this long means that a hunter is near and cannot get through.
const FRUITLESS_REST: u32 = 14;

/// The longer the bot goes without gain, the more of its finer tactics it drops, so no stand-off lasts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    Patient,
    /// It no longer waits for foes to come.
    Impatient,
    /// It ignores foes that keep away.
    Exasperated,
    /// It gives up stealth and detours, and leaves the level if it can.
    Weary,
    /// It walks through anything.
    Desperate,
}

/// A change in any of these is a gain.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Tally {
    depth: u32,
    discovered: u32,
    kills: u32,
    items_lying: usize,
}

#[derive(Default)]
pub struct Notes {
    /// Turns left to stand its ground for hunters that have passed out of sight.
    pub vigil: u32,
    pub is_resting: bool,
    /// It has finished with this level, and is making for the way on.
    pub is_leaving: bool,
    tally: Tally,
    health: i32,
    was_threatened: bool,
    turns_without_gain: u32,
    rest_without_healing: u32,
    alarm: u32,
    resolve: u32,
    trail: VecDeque<Point>,
}

impl Notes {
    /// Call it once before each command.
    pub fn observe(&mut self, view: &View) {
        if view.progress.depth != self.tally.depth {
            *self = Self::default();
        }
        self.note_gains(view);
        self.note_health(view);
        self.note_position(view.at);
    }

    pub fn mood(&self) -> Mood {
        match self.turns_without_gain {
            0..15 => Mood::Patient,
            15..45 => Mood::Impatient,
            45..90 => Mood::Exasperated,
            90..160 => Mood::Weary,
            _ => Mood::Desperate,
        }
    }

    /// Whether something that it could not see has attacked it lately.
    pub fn is_alarmed(&self) -> bool {
        self.alarm > 0
    }

    pub fn has_dithered(&self) -> bool {
        self.resolve > 0
    }

    pub fn is_rest_fruitless(&self) -> bool {
        self.rest_without_healing > FRUITLESS_REST
    }

    fn note_gains(&mut self, view: &View) {
        let tally = Tally {
            depth: view.progress.depth,
            discovered: view.discovered,
            kills: view.progress.kills,
            items_lying: view.items.len(),
        };
        if std::mem::replace(&mut self.tally, tally) != tally {
            self.turns_without_gain = 0;
        } else if !self.is_resting {
            self.turns_without_gain += 1;
        }
    }

    fn note_health(&mut self, view: &View) {
        let change = view.health.current - std::mem::replace(&mut self.health, view.health.current);
        self.rest_without_healing =
            if change > 0 { 0 } else { self.rest_without_healing + u32::from(self.is_resting) };

        let is_threatened =
            view.hunters().next().is_some() || ailments(view.health, view.statuses) > 0;
        let was_threatened = std::mem::replace(&mut self.was_threatened, is_threatened);
        let is_hurt_unseen = change < 0 && !is_threatened && !was_threatened;
        let is_marked_unseen = view.marked.contains(&view.at) && view.hunters().next().is_none();
        if is_hurt_unseen || is_marked_unseen {
            (self.alarm, self.vigil) = (ALARM_TURNS, 0);
        } else {
            self.alarm = self.alarm.saturating_sub(1);
        }
    }

    fn note_position(&mut self, at: Point) {
        self.resolve = self.resolve.saturating_sub(1);
        if self.trail.front() == Some(&at) {
            return;
        }
        self.trail.push_front(at);
        self.trail.truncate(TRAIL_LENGTH);
        if self.trail.iter().filter(|&&visited| visited == at).count() >= DITHERING_VISITS {
            self.resolve = RESOLVE_TURNS;
        }
    }
}

//! The lantern, and creeping up on sleepers.

use super::ground::steps_to;
use super::memory::Mood;
use super::{Tactical, odds};
use crate::autopilot::navigator::Caution;
use crate::content::Behaviour;
use crate::game::{Awareness, Command, Lantern, SeenMonster, View};
use crate::map::steps_between;

/// It goes dark this near a monster that has not noticed it.
const HUSH_STEPS: i32 = 7;
/// Opening the lantern costs a turn, so it stays dark for a few steps more.
const LINGER_STEPS: i32 = 2;
const STALKING_STEPS: i32 = 10;
const LONGEST_APPROACH: u32 = 16;
/// Monsters this near a sleeper would hear the fight.
const CAMP_STEPS: i32 = 5;
const ACCEPTABLE_RISK: i32 = 33;

impl Tactical {
    pub(super) fn tend_lantern(&self, view: &View) -> Option<Command> {
        let linger = if view.progress.lantern == Lantern::Shuttered { LINGER_STEPS } else { 0 };
        let would_notice = |monster: &SeenMonster| {
            let is_off_guard =
                monster.awareness.is_off_guard() && !monster.kind.is(&Behaviour::Dormant);
            is_off_guard && steps_to(view, monster) <= HUSH_STEPS + view.gear.noise + linger
        };
        // Light saves time in exploring. On known ground, or with no clock, it only draws attention.
        let is_light_needless = self.memory.is_leaving || view.progress.clock.is_none();
        let has_cause_to_hide = is_light_needless || view.known_monsters().any(would_notice);
        let hides =
            has_cause_to_hide && self.memory.mood() < Mood::Weary && !self.memory.is_alarmed();
        self.set_lantern(view, if hides { Lantern::Shuttered } else { Lantern::Open })
    }

    pub(super) fn stalk(&mut self, view: &View) -> Option<Command> {
        let quarry: Vec<_> = view
            .known_monsters()
            .filter(|prey| is_quarry(view, prey))
            .map(|prey| prey.at)
            .collect();
        if quarry.is_empty() {
            return None;
        }
        self.step_to(view, Caution::Careful, LONGEST_APPROACH, |at| quarry.contains(&at))
    }
}

fn is_light_sleeper(monster: &SeenMonster) -> bool {
    monster.awareness == Awareness::Asleep && !monster.kind.is(&Behaviour::Dormant)
}

/// A sleeper that would die silently, or whose camp would cost only health that rest restores.
fn is_quarry(view: &View, prey: &SeenMonster) -> bool {
    let is_best_left = prey.kind.behaviours.iter().any(|behaviour| {
        matches!(behaviour, Behaviour::Swims | Behaviour::Bursts(_) | Behaviour::Shadowy)
    });
    if !is_light_sleeper(prey) || is_best_left || steps_to(view, prey) > STALKING_STEPS {
        return false;
    }
    let mut stabbed = *prey;
    stabbed.health.current -= view.gear.damage.least * view.gear.sneak_factor();
    let dies_silently = stabbed.health.current <= 0 && !view.glow[prey.at].is_lit();
    let camp = view.known_monsters().copied().filter(|other| {
        other.id != prey.id
            && steps_between(other.at, prey.at) <= CAMP_STEPS
            && !other.kind.is(&Behaviour::Dormant)
    });
    let is_cheap =
        view.progress.can_recover() && odds::risk(view, camp.chain([stabbed])) < ACCEPTABLE_RISK;
    dies_silently || is_cheap
}

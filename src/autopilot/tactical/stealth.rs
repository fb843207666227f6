//! The lantern, and creeping up on sleepers.

use super::Tactical;
use super::appraisal::{Fighter, Foe};
use super::notes::Mood;
use crate::autopilot::navigator::Caution;
use crate::content::Trigger;
use crate::game::{Awareness, Cause, Command, Lantern, SeenMonster, View};
use crate::map::steps_between;

/// It goes dark this near a monster that has not noticed it.
const HUSH_STEPS: i32 = 7;
/// Opening the lantern costs a turn, so it stays dark for a few steps more.
const LINGER_STEPS: i32 = 2;
const STALKING_STEPS: i32 = 10;
const LONGEST_APPROACH: u32 = 16;
/// Monsters this near a sleeper would hear the fight.
const CAMP_STEPS: i32 = 5;
/// The percentage of its health that it will stake on a camp.
const ACCEPTABLE_RISK: i32 = 45;

impl Tactical {
    pub(super) fn tend_lantern(&self, view: &View) -> Option<Command> {
        let linger = if view.lantern == Lantern::Shuttered { LINGER_STEPS } else { 0 };
        let would_notice = |monster: &SeenMonster| {
            let is_off_guard = monster.mind.awareness.is_off_guard() && can_be_roused(monster);
            is_off_guard
                && steps_between(view.at, monster.at) <= HUSH_STEPS + view.stats.noise + linger
        };
        // Light saves time in exploring. On known ground, or with no clock, it only draws attention.
        let is_light_needless = self.notes.is_leaving || view.progress.clock.is_none();
        let has_cause_to_hide = is_light_needless || view.known_monsters().any(would_notice);
        let hides =
            has_cause_to_hide && self.notes.mood() < Mood::Weary && !self.notes.is_alarmed();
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

fn can_be_roused(monster: &SeenMonster) -> bool {
    monster.is_foe() && !monster.kind.makeup().instincts.is_dormant
}

/// A sleeper that would die silently, or whose camp would cost only health that rest restores.
fn is_quarry(view: &View, prey: &SeenMonster) -> bool {
    let is_light_sleeper = prey.mind.awareness == Awareness::Asleep && can_be_roused(prey);
    if !is_light_sleeper || steps_between(view.at, prey.at) > STALKING_STEPS {
        return false;
    }
    let has_a_last_word = prey.kind.makeup().traits.iter().any(|rule| rule.on == Trigger::Dies);
    if has_a_last_word || prey.has_a_lair() || prey.wards().shrugs_off(Cause::Blow, false) {
        return false;
    }
    let stab = view.stats.damage.least * view.stats.sneak_factor;
    let dies_silently = stab >= prey.health.current && !view.glow[prey.at].is_lit();
    let camp = view
        .known_monsters()
        .filter(|it| steps_between(it.at, prey.at) <= CAMP_STEPS && can_be_roused(it));
    let camp = camp.filter_map(|it| {
        let mut fighter = Fighter { health: it.health, statuses: it.statuses, stats: it.stats() };
        fighter.health.current -= if it.id == prey.id { stab } else { 0 };
        (fighter.health.current > 0).then_some(Foe {
            kind: it.kind,
            fighter,
            gap: 1,
            can_be_hurt: true,
        })
    });
    let player = Fighter { health: view.health, statuses: view.statuses, stats: view.stats };
    let risk = || 10 * player.loss_against(&camp.collect::<Vec<_>>(), 4) / view.health.current;
    dies_silently || (view.progress.can_recover() && risk() < ACCEPTABLE_RISK)
}

//! Running from the Warden.

use super::fighting::strike;
use super::ground::{is_beside, is_footing, steps_to};
use super::roles::Role;
use super::{Tactical, odds};
use crate::autopilot::navigator::{Caution, Errand};
use crate::content::{Behaviour, Status};
use crate::game::{AIM_RANGE, Command, Lantern, SeenMonster, View};
use crate::map::TileType;

/// Within this many steps the Warden leaves no turn to spare.
const AT_HEEL: i32 = 3;
/// A foe that cannot be outrun is worth this many blows, however near the Warden is.
const BLOWS_FOR_THE_FAST: i32 = 3;

impl Tactical {
    pub(super) fn outrun_the_warden(&mut self, view: &View) -> Option<Command> {
        if view.progress.clock != Some(0) {
            return None;
        }
        let warden = view.monsters.iter().find(|foe| foe.kind.is(&Behaviour::Unkillable));
        let lead = warden.map_or(i32::MAX, |warden| steps_to(view, warden));
        let is_worth_a_blow = |foe: &&SeenMonster| {
            let blows = odds::blows(view, foe);
            let is_fast = foe.kind.is(&Behaviour::Fast);
            is_beside(view, foe)
                && foe.can_be_hurt()
                && (blows < lead || (is_fast && blows <= BLOWS_FOR_THE_FAST))
        };
        if let Some(foe) = view.hunters().find(is_worth_a_blow) {
            return Some(strike(view, foe));
        }
        let preparation = if lead > AT_HEEL {
            self.set_lantern(view, Lantern::Open)
        } else {
            self.blink_onward(view).or_else(|| self.hurry(view))
        };
        preparation
            .or_else(|| self.go(view, Errand::Onward))
            .or_else(|| self.make_for_a_chasm(view))
            .or_else(|| self.go(view, Errand::Explore))
    }

    pub(super) fn hurry(&self, view: &View) -> Option<Command> {
        if view.statuses.has(Status::Hasted) { None } else { self.consume(view, Role::Haste) }
    }

    fn blink_onward(&mut self, view: &View) -> Option<Command> {
        self.item_for(view, Role::Blink)?;
        let way = self.navigator.preview(view, view.objective?);
        let farthest = way
            .into_iter()
            .rev()
            .take(AIM_RANGE as usize)
            .skip(AT_HEEL as usize)
            .rfind(|&at| view.in_range.contains(at) && is_footing(view, at))?;
        self.aim(view, Role::Blink, farthest)
    }

    /// With no stairs in reach, a fall is the other way down.
    fn make_for_a_chasm(&mut self, view: &View) -> Option<Command> {
        self.step_to(view, Caution::Bold, u32::MAX, |at| view.tile(at) == Some(TileType::Chasm))
    }
}

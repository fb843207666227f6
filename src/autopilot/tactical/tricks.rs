//! Items in a fight. The worse the odds, the more freely the bot spends them.

use super::ground::{has_clear_shot, is_beside, is_tinder, is_water, steps_to};
use super::roles::Role;
use super::{Tactical, odds};
use crate::content::{Behaviour, Status};
use crate::game::{Command, SeenMonster, View};

/// Each trick in order of preference, with the [risk](odds::risk) at which it is worth its price.
const TRICKS: [(Role, i32); 10] = [
    (Role::GasBomb, 45),
    (Role::FireBomb, 45),
    (Role::FireBolt, 20),
    (Role::Lightning, 20),
    (Role::Haste, 70),
    (Role::Thunder, 100),
    (Role::Fear, 140),
    (Role::Teleport, 170),
    (Role::Invisibility, 120),
    (Role::Missile, 20),
];

/// A flask must land this far off for the bot to stay clear of what it spills.
const CLEAR_OF_GAS: i32 = 4;
const CLEAR_OF_FIRE: i32 = 2;
/// Foes within this many steps are about to strike.
const CLOSE_STEPS: i32 = 2;

impl Tactical {
    pub(super) fn use_trick(&self, view: &View, foes: &[&SeenMonster]) -> Option<Command> {
        let risk = odds::risk(view, foes.iter().map(|&&foe| foe));
        TRICKS
            .into_iter()
            .filter(|&(_, worthwhile_risk)| risk >= worthwhile_risk)
            .find_map(|(role, _)| self.try_trick(view, foes, role))
            .or_else(|| self.pick_off_pest(view, foes))
    }

    fn try_trick(&self, view: &View, foes: &[&SeenMonster], role: Role) -> Option<Command> {
        let is_engaged = foes.iter().any(|foe| is_beside(view, foe));
        let closing_in = foes.iter().filter(|foe| is_about_to_strike(view, foe)).count();
        let shoot = |suits: &dyn Fn(&SeenMonster) -> bool| self.shoot(view, foes, role, suits);
        match role {
            Role::GasBomb => shoot(&|foe| {
                steps_to(view, foe) >= CLEAR_OF_GAS && !view.hazards.gas.contains(foe.at)
            }),
            Role::FireBomb => {
                shoot(&|foe| steps_to(view, foe) >= CLEAR_OF_FIRE && is_safe_to_burn(view, foe))
            }
            Role::FireBolt => {
                shoot(&|foe| odds::blows(view, foe) > 1 && is_safe_to_burn(view, foe))
            }
            Role::Lightning if !is_water(view, view.at) => {
                shoot(&|foe| !is_engaged || !foe.can_be_hurt())
            }
            Role::Missile if !is_engaged => shoot(&SeenMonster::can_be_hurt),
            Role::Haste if closing_in > 0 => self.hurry(view),
            Role::Thunder if closing_in > 1 => self.consume(view, role),
            Role::Fear | Role::Teleport if closing_in > 0 => self.consume(view, role),
            Role::Invisibility if closing_in == 0 => self.consume(view, role),
            _ => None,
        }
    }

    /// Some foes are worth a missile at any odds, being hard to catch or bad to stand beside.
    fn pick_off_pest(&self, view: &View, foes: &[&SeenMonster]) -> Option<Command> {
        if foes.iter().any(|foe| is_beside(view, foe)) {
            return None;
        }
        let is_awkward = |behaviour: &Behaviour| {
            matches!(behaviour, Behaviour::Bursts(_) | Behaviour::KeepsDistance)
        };
        self.shoot(view, foes, Role::Missile, &|foe| {
            foe.has_loot || foe.kind.behaviours.iter().any(is_awkward)
        })
    }

    /// Aims at the toughest foe that `suits`.
    fn shoot(
        &self,
        view: &View,
        foes: &[&SeenMonster],
        role: Role,
        suits: &dyn Fn(&SeenMonster) -> bool,
    ) -> Option<Command> {
        let targets = foes.iter().filter(|foe| suits(foe) && has_clear_shot(view, foe));
        self.aim(view, role, targets.max_by_key(|foe| foe.health.current)?.at)
    }
}

fn is_about_to_strike(view: &View, foe: &SeenMonster) -> bool {
    steps_to(view, foe) <= CLOSE_STEPS
        && !foe.statuses.has(Status::Stunned)
        && !foe.statuses.has(Status::Afraid)
}

/// Whether fire would take hold of the foe, and not spread back to the bot.
fn is_safe_to_burn(view: &View, foe: &SeenMonster) -> bool {
    !foe.kind.is(&Behaviour::Fireproof)
        && !foe.statuses.has(Status::Burning)
        && !is_water(view, foe.at)
        && !is_tinder(view, view.at)
}

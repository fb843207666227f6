//! Items in a fight.

use super::fighting::is_beside;
use super::{Tactical, is_footing, odds};
use crate::content::{Behaviour, Effect, ItemClass, Spill, Status};
use crate::game::{Command, SeenMonster, Target, View, flight};
use crate::map::{Direction, TileType, steps_between};

fn does(class: &ItemClass, wanted: impl Fn(&Effect) -> bool) -> bool {
    class.power().is_some_and(|power| power.effects.iter().any(wanted))
}

impl Tactical {
    /// Drinks or reads the first item with a wanted effect.
    pub(super) fn consume(&self, view: &View, wanted: impl Fn(&Effect) -> bool) -> Option<Command> {
        let (slot, _) = self.spare(view, |class| !class.is_lasting() && does(class, &wanted))?;
        Some(Command::Use(slot, Target::None))
    }

    pub(super) fn hurry(&self, view: &View) -> Option<Command> {
        (!view.statuses.has(Status::Hasted)).then(|| {
            self.consume(view, |effect| matches!(effect, Effect::Afflict(Status::Hasted, _)))
        })?
    }

    /// What to do when the next turn or two could be the last.
    pub(super) fn save_itself(&mut self, view: &View) -> Option<Command> {
        let (health, danger) = (view.health.current, odds::worst_next_turn(view));
        let is_low_for_good = !view.progress.can_recover() && view.health.missing() >= 20;
        let heal =
            || self.consume(view, |effect| matches!(effect, Effect::Heal(_) | Effect::Vigour(_)));
        if view.health.missing() == 0 || (health > danger * 2 && !is_low_for_good) {
            return None;
        }
        if health > danger + 2 {
            return if is_low_for_good { heal() } else { None };
        }
        let is_beset = view.hunters().any(|foe| is_beside(view, foe));
        let is_overwhelmed = danger >= 14;
        let flee = || is_beset.then(|| self.get_away(view)).flatten();
        if is_overwhelmed { flee().or_else(heal) } else { heal().or_else(flee) }
    }

    fn get_away(&self, view: &View) -> Option<Command> {
        if view.tile(view.at) == Some(TileType::Stairs) {
            return Some(Command::Descend);
        }
        let blink = || {
            let (slot, _) = self.spare(view, |class| class.has(Effect::Blink))?;
            let safety = |&at: &_| view.hunters().map(|foe| steps_between(foe.at, at)).min();
            let refuge =
                view.in_range.points().filter(|&at| is_footing(view, at)).max_by_key(safety)?;
            Some(Command::Use(slot, Target::Tile(refuge)))
        };
        let jump = || {
            Direction::ALL
                .into_iter()
                .find(|way| view.tile(view.at + way.offset()) == Some(TileType::Chasm))
                .map(Command::Move)
        };
        (self.consume(view, |effect| *effect == Effect::Teleport))
            .or_else(|| self.consume(view, |effect| matches!(effect, Effect::Shove(_))))
            .or_else(|| {
                self.consume(view, |effect| matches!(effect, Effect::Afflict(Status::Afraid, _)))
            })
            .or_else(blink)
            .or_else(jump)
    }

    /// Spends more freely as the odds get worse.
    pub(super) fn use_trick(&self, view: &View, foes: &[&SeenMonster]) -> Option<Command> {
        let risk = 100 * odds::cost(view, foes.iter().map(|&foe| (foe, foe.health.current)))
            / view.health.current.max(1);
        let has_shot = |foe: &SeenMonster| {
            view.in_range.contains(foe.at)
                && flight(view.at, foe.at, |at| view.monster_at(at).is_some()) == foe.at
        };
        let steps = |foe: &SeenMonster| steps_between(foe.at, view.at);
        let toughest = |suits: &dyn Fn(&SeenMonster) -> bool| {
            foes.iter()
                .filter(|foe| has_shot(foe) && suits(foe))
                .max_by_key(|foe| foe.health.current)
                .map(|foe| foe.at)
        };
        let aim = |has: &dyn Fn(&ItemClass) -> bool, suits: &dyn Fn(&SeenMonster) -> bool| {
            let (slot, stack) = self.spare(view, has)?;
            let target = toughest(suits)?;
            Some(if stack.kind.class.is_lasting() {
                Command::Use(slot, Target::Tile(target))
            } else {
                Command::Throw(slot, target)
            })
        };
        let is_potion = |class: &ItemClass| matches!(class, ItemClass::Potion(_));
        let burns = |foe: &SeenMonster| {
            !foe.kind.is(&Behaviour::Fireproof)
                && !foe.statuses.has(Status::Burning)
                && view.tile(foe.at) != Some(TileType::Water)
        };
        let is_tinder = view.tile(view.at).is_some_and(TileType::is_flammable);
        let is_wet = view.tile(view.at) == Some(TileType::Water);
        let is_busy = foes.iter().any(|foe| is_beside(view, foe));
        let is_gassed = |foe: &SeenMonster| view.hazards.gas.contains(foe.at);
        let near =
            foes.iter().filter(|foe| steps(foe) <= 2 && !foe.statuses.has(Status::Stunned)).count();

        let options: [(bool, &dyn Fn() -> Option<Command>); 8] = [
            (risk > 45, &|| {
                aim(
                    &|class| {
                        is_potion(class)
                            && does(class, |effect| matches!(effect, Effect::Spill(Spill::Gas(_))))
                    },
                    &|foe| steps(foe) >= 4 && !is_gassed(foe),
                )
            }),
            (risk > 45 && !is_tinder, &|| {
                aim(
                    &|class| {
                        is_potion(class)
                            && does(class, |effect| matches!(effect, Effect::Spill(Spill::Fire(_))))
                    },
                    &|foe| steps(foe) >= 2 && burns(foe),
                )
            }),
            (risk > 20 && !is_tinder, &|| {
                aim(&|class| does(class, |effect| matches!(effect, Effect::Scorch(_))), &|foe| {
                    burns(foe) && foe.health.current > view.gear.damage.least
                })
            }),
            (risk > 20 && !is_wet, &|| {
                aim(&|class| does(class, |effect| matches!(effect, Effect::Shock(_))), &|foe| {
                    !is_busy || !foe.can_be_hurt()
                })
            }),
            (risk > 80 && near > 0, &|| self.hurry(view)),
            (risk > 110 && near > 1, &|| {
                self.consume(view, |effect| matches!(effect, Effect::Shove(_)))
            }),
            (risk > 150 && near > 0, &|| {
                self.consume(view, |effect| {
                    matches!(effect, Effect::Afflict(Status::Afraid, _) | Effect::Teleport)
                })
            }),
            (!is_busy, &|| {
                let is_awkward = |foe: &SeenMonster| {
                    foe.has_loot
                        || foe.kind.behaviours.iter().any(|behaviour| {
                            matches!(behaviour, Behaviour::Bursts(_) | Behaviour::KeepsDistance)
                        })
                };
                aim(&|class| matches!(class, ItemClass::Missile { .. }), &|foe| {
                    foe.can_be_hurt() && (risk > 25 || is_awkward(foe))
                })
            }),
        ];
        options.into_iter().filter(|option| option.0).find_map(|option| option.1())
    }
}

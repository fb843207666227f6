//! "When this, then that": the traits that answer each happening.

use legion::world::SubWorld;
use legion::{Entity, Query, system};

use super::{find, get};
use crate::content::Trigger;
use crate::game::action::{Casting, Happening, Source};
use crate::game::area::Ground;
use crate::game::bodies::Bodies;
use crate::game::components::{Faction, Health, Id, Master, Position, Statuses};
use crate::game::conditions::Situation;
use crate::game::dice::Dice;
use crate::game::event::{Actor, Deed, Event};
use crate::game::figure::Figure;
use crate::game::light::{Lantern, Light};
use crate::game::mind::Mind;
use crate::game::queue::Actions;
use crate::game::sight::{Exposure, Sight};
use crate::game::stats::{Traits, Wards};
use crate::game::witness::Events;
use crate::map::Map;

#[system]
#[read_component(Traits)]
#[read_component(Actor)]
#[read_component(Id)]
#[read_component(Position)]
#[read_component(Health)]
#[read_component(Statuses)]
#[read_component(Faction)]
#[read_component(Exposure)]
#[read_component(Wards)]
#[read_component(Master)]
#[read_component(Lantern)]
#[read_component(Mind)]
pub fn traits(
    world: &SubWorld,
    #[resource] map: &Map,
    #[resource] bodies: &Bodies,
    #[resource] sight: &Sight,
    #[resource] light: &Light,
    #[resource] dice: &mut Dice,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    while let Some((_, Happening { trigger, bearer, other, blow })) = actions.take() {
        let traits = find::<Traits>(world, bearer).filter(|traits| traits.answers(trigger));
        let Some((traits, me)) = traits.and_then(|it| Some((it, Figure::of(world, bearer)?)))
        else {
            continue;
        };
        if me.health.current == 0 && trigger != Trigger::Dies {
            continue;
        }
        let (who, target) = (*get(world, bearer), other.and_then(|other| Figure::of(world, other)));
        let ground = Ground { map, has_body: &|at| !bodies.is_free(at) };
        let situation =
            Situation { bearer: &me, target: target.as_ref(), blow, ground, sight, light };
        for (rule, level) in traits.on(trigger) {
            let aim = if rule.is_aimed_at_bearer() { Some(me.at) } else { target.map(|it| it.at) };
            let Some(aim) = aim.filter(|_| situation.meets(&rule.conditions, dice)) else {
                continue;
            };
            let casting = Casting::Power { power: &rule.power, level, aim };
            let bursts = trigger == Trigger::Dies && rule.power.is_harmful();
            if actions.fire(Source::of(bearer, who, me.at), casting) && bursts {
                events.push(Event::Did { who, at: me.at, deed: Deed::Bursts });
            }
        }
    }
}

#[system]
pub fn turn_ends(
    world: &SubWorld,
    bodies: &mut Query<(&Id, Entity, &Position, &Traits)>,
    #[resource] actions: &mut Actions,
) {
    let mut bearers: Vec<_> =
        bodies.iter(world).filter(|(.., traits)| traits.answers(Trigger::TurnEnds)).collect();
    bearers.sort_unstable_by_key(|&(&id, ..)| id);
    for (_, &bearer, &Position(at), _) in bearers {
        actions.push(Source::nobody(at), Happening::new(Trigger::TurnEnds, bearer, None));
    }
}

//! Gives monsters their energy, and turns what they decide into intents.

use legion::world::SubWorld;
use legion::{Entity, IntoQuery, system};

use super::{get, get_mut, position};
use crate::content::{Behaviour, Effect, Status};
use crate::game::ai::{Decision, Fellow, Scene, decide};
use crate::game::bodies::Player;
use crate::game::components::{Awareness, Health, Id, Mind, Monster, Position, Statuses, Windup};
use crate::game::event::{Deed, Event, Missile};
use crate::game::hazards::Hazards;
use crate::game::intents::{Birth, Events, Intents, Noise, Shove, Spell, Step, Strike, StrikeKind};
use crate::game::light::Lantern;
use crate::game::progress::Progress;
use crate::game::sight::Sight;
use crate::map::{Direction, Map, PathFinder, Point, TileMask, steps_between};
use crate::map_builder::MapBuilder;
use crate::rng::Rng;

const ALARM_STEPS: u32 = 22;
const WEB_TURNS: u8 = 4;
/// One that quickens gains a twelfth of a step each turn after every so many turns.
const TURNS_TO_QUICKEN: u32 = 14;

#[system]
#[read_component(Position)]
#[read_component(Monster)]
#[read_component(Statuses)]
#[write_component(Mind)]
pub fn energy(
    world: &mut SubWorld,
    #[resource] player: &Player,
    #[resource] intents: &mut Intents,
) {
    let player_pace = pace(get(world, player.0));
    let prey = position(world, player.0);
    for (at, monster, statuses, mind) in
        <(&Position, &Monster, &Statuses, &mut Mind)>::query().iter_mut(world)
    {
        if mind.awareness == Awareness::Asleep {
            continue;
        }
        let gain = if monster.kind.is(&Behaviour::Quickens) {
            (5 + mind.age / TURNS_TO_QUICKEN).min(15) as i32
        } else if monster.kind.is(&Behaviour::Slow) {
            Mind::TURN / 2
        } else {
            Mind::TURN
        };
        mind.energy += gain * pace(statuses) / player_pace;
        mind.cooldown = mind.cooldown.saturating_sub(1);
        mind.age += 1;
        intents.round_is_due |= is_ready(monster, mind, steps_between(at.0, prey));
    }
}

/// A slow hunter may strike a turn early, and then waits the longer.
/// Otherwise hitting it and stepping back would beat it for free.
fn is_ready(monster: &Monster, mind: &Mind, steps_to_player: i32) -> bool {
    let strikes_early =
        monster.kind.is(&Behaviour::Slow) && mind.awareness.is_hunting() && steps_to_player == 1;
    mind.energy > 0 || (mind.energy == 0 && strikes_early)
}

/// In halves of the usual.
fn pace(statuses: &Statuses) -> i32 {
    match (statuses.has(Status::Hasted), statuses.has(Status::Slowed)) {
        (true, false) => 4,
        (false, true) => 1,
        _ => 2,
    }
}

#[system]
#[read_component(Id)]
#[read_component(Position)]
#[read_component(Health)]
#[read_component(Statuses)]
#[read_component(Monster)]
#[write_component(Mind)]
pub fn monster_ai(
    world: &mut SubWorld,
    #[resource] player: &Player,
    #[resource] builder: &MapBuilder,
    #[resource] map: &Map,
    #[resource] hazards: &Hazards,
    #[resource] sight: &Sight,
    #[resource] progress: &mut Progress,
    #[resource] paths: &mut PathFinder,
    #[resource] rng: &mut Rng,
    #[resource] intents: &mut Intents,
    #[resource] events: &mut Events,
) {
    let mut crowd = TileMask::new(map.size());
    crowd.insert(sight.from);
    let mut awake = Vec::new();
    for (&entity, &id, &Position(at), &health, &statuses, &monster, mind) in
        <(Entity, &Id, &Position, &Health, &Statuses, &Monster, &Mind)>::query().iter(world)
    {
        crowd.insert(at);
        if mind.awareness != Awareness::Asleep {
            awake.push((
                entity,
                Fellow {
                    id,
                    at,
                    health,
                    statuses,
                    monster,
                    is_hunting: mind.awareness.is_hunting(),
                },
            ));
        }
    }
    // The nearest go first, so that a file of monsters moves as one.
    awake.sort_unstable_by_key(|(_, fellow)| (steps_between(fellow.at, sight.from), fellow.id));
    let (entities, fellows): (Vec<_>, Vec<_>) = awake.into_iter().unzip();
    let (player_statuses, lantern) = (*get(world, player.0), progress.lantern);
    let mut scene = Scene {
        map,
        hazards,
        sight,
        lantern,
        player_statuses,
        fellows: &fellows,
        crowd,
        paths,
        rng,
    };

    for (entity, me) in entities.into_iter().zip(&fellows) {
        let mind = get_mut::<Mind>(world, entity);
        if is_ready(&me.monster, mind, steps_between(me.at, sight.from)) {
            let decision = decide(me, mind, &mut scene);
            Turn { entity, me, mind, scene: &mut scene, builder, intents, events }.take(decision);
            intents.round_is_due |= mind.energy > 0;
        }
    }
    progress.lantern = scene.lantern;
}

/// One monster's action.
struct Turn<'a, 'scene> {
    entity: Entity,
    me: &'a Fellow,
    mind: &'a mut Mind,
    scene: &'a mut Scene<'scene>,
    builder: &'a MapBuilder,
    intents: &'a mut Intents,
    events: &'a mut Events,
}

impl Turn<'_, '_> {
    fn take(mut self, decision: Decision) {
        let (kind, from, player) = (self.me.monster.kind, self.me.at, self.scene.sight.from);
        let strike =
            |at, style| Strike { attacker: self.entity, at, damage: kind.damage, kind: style };
        let is_quick_step = matches!(decision, Decision::Step(_)) && kind.is(&Behaviour::Fast);
        self.mind.energy -= if is_quick_step { Mind::TURN / 2 } else { Mind::TURN };
        match decision {
            Decision::Idle => self.mind.energy = self.mind.energy.min(0),
            Decision::Step(to) => self.step(to),
            Decision::Stroll(heading) => {
                self.mind.heading = Some(heading);
                self.step(from + heading.offset());
            }
            Decision::Strike(at) => self.intents.strikes.push(strike(at, StrikeKind::Melee)),
            Decision::Shoot => {
                self.intents.strikes.push(strike(player, StrikeKind::Missile));
                self.events.push(Event::Flew { missile: Missile::Arrow, from, to: player });
                self.mind.cooldown = 2;
            }
            Decision::WindUp(windup) => {
                // However fast it is, the player gets one move to answer.
                (self.mind.windup, self.mind.energy) = (Some(windup), self.mind.energy.min(0));
                self.announce(Deed::WindsUp, 0);
            }
            Decision::Release(windup) => self.release(windup),
            Decision::Web => {
                self.intents.spells.push(Spell {
                    effect: Effect::Afflict(Status::Webbed, WEB_TURNS),
                    from,
                    at: player,
                });
                self.events.push(Event::Flew { missile: Missile::Web, from, to: player });
                self.mind.cooldown = 10;
            }
            Decision::Cast(effect, at) => {
                self.intents.spells.push(Spell { effect, from, at });
                self.announce(Deed::Casts, 4);
            }
            Decision::Summon(minion) => {
                self.intents.births.push(Birth {
                    master: Some(self.me.id),
                    ..Birth::new(&self.builder.content.monsters[minion], from)
                });
                self.announce(Deed::Summons, 4);
            }
            Decision::RaiseAlarm => {
                self.intents.noises.push(Noise { at: from, steps: ALARM_STEPS });
                self.announce(Deed::RaisesAlarm, 60);
            }
            Decision::Snuff => {
                self.scene.lantern = Lantern::Shuttered;
                self.announce(Deed::Snuffs, 0);
            }
        }
    }

    fn step(&mut self, to: Point) {
        if !self.me.statuses.has(Status::Webbed) {
            self.scene.crowd.set(self.me.at, false);
            self.scene.crowd.insert(to);
            self.intents.steps.push(Step { mover: self.entity, to });
        }
    }

    fn announce(&mut self, deed: Deed, cooldown: u8) {
        self.mind.cooldown = cooldown;
        self.events.push(Event::Did { kind: self.me.monster.kind, at: self.me.at, deed });
    }

    /// Lands a marked attack on whoever is there now. The cooldown makes it jab before it winds up again.
    fn release(&mut self, Windup { behaviour, tiles }: Windup) {
        let (attacker, from) = (self.entity, self.me.at);
        self.mind.windup = None;
        match (self.me.monster.kind.behaviours.get(usize::from(behaviour)), tiles.first()) {
            (Some(&Behaviour::Smashes(damage)), _) => {
                self.intents.strikes.extend(tiles.iter().map(|&at| Strike {
                    attacker,
                    at,
                    damage,
                    kind: StrikeKind::Melee,
                }));
                if !tiles.iter().any(|&at| self.scene.crowd.contains(at)) {
                    self.announce(Deed::Misses, 0);
                }
                self.mind.cooldown = 3;
            }
            (Some(&Behaviour::Charges(damage)), Some(&first)) => {
                // One tile past the marks, if they stop short, is the wall or the chasm that stopped them.
                let past = first + (first - from) * tiles.len() as i32;
                let tiles = tiles.len() as u8 + u8::from(!self.scene.map.tile(past).is_open());
                self.intents.shoves.push(Shove {
                    body: attacker,
                    heading: Direction::towards(from, first),
                    tiles,
                    charge: Some(damage),
                });
                self.mind.cooldown = 4;
            }
            (Some(&Behaviour::Hurls(spill)), Some(&at)) => {
                self.intents.spells.push(Spell { effect: Effect::Spill(spill), from, at });
                self.events.push(Event::Flew { missile: Missile::Flame, from, to: at });
                self.mind.cooldown = 6;
            }
            _ => {}
        }
    }
}

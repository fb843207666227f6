//! Turns what monsters decide into intents.

use legion::world::SubWorld;
use legion::{Entity, IntoQuery, system};

use super::energy::is_ready;
use super::{get, get_mut};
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

// The turns after each special behaviour until the monster can use any again.
const SHOT_COOLDOWN: u8 = 2;
const SMASH_COOLDOWN: u8 = 3;
const CHARGE_COOLDOWN: u8 = 4;
const SPELL_COOLDOWN: u8 = 4;
const HURL_COOLDOWN: u8 = 6;
const WEB_COOLDOWN: u8 = 10;
const ALARM_COOLDOWN: u8 = 60;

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
                self.mind.cooldown = SHOT_COOLDOWN;
            }
            Decision::WindUp(windup) => {
                // However fast it is, the player gets one move to answer.
                self.mind.energy = self.mind.energy.min(0);
                self.mind.windup = Some(windup);
                self.announce(Deed::WindsUp);
                self.mind.cooldown = 0;
            }
            Decision::Release(windup) => self.release(windup),
            Decision::Web => {
                self.intents.spells.push(Spell {
                    effect: Effect::Afflict(Status::Webbed, WEB_TURNS),
                    from,
                    at: player,
                });
                self.events.push(Event::Flew { missile: Missile::Web, from, to: player });
                self.mind.cooldown = WEB_COOLDOWN;
            }
            Decision::Cast(effect, at) => {
                self.intents.spells.push(Spell { effect, from, at });
                self.announce(Deed::Casts);
                self.mind.cooldown = SPELL_COOLDOWN;
            }
            Decision::Summon(minion) => {
                self.intents.births.push(Birth {
                    master: Some(self.me.id),
                    ..Birth::new(&self.builder.content.monsters[minion], from)
                });
                self.announce(Deed::Summons);
                self.mind.cooldown = SPELL_COOLDOWN;
            }
            Decision::RaiseAlarm => {
                self.intents.noises.push(Noise { at: from, steps: ALARM_STEPS });
                self.announce(Deed::RaisesAlarm);
                self.mind.cooldown = ALARM_COOLDOWN;
            }
            Decision::Snuff => {
                self.scene.lantern = Lantern::Shuttered;
                self.announce(Deed::Snuffs);
                self.mind.cooldown = 0;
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

    fn announce(&mut self, deed: Deed) {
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
                    self.announce(Deed::Misses);
                }
                self.mind.cooldown = SMASH_COOLDOWN;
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
                self.mind.cooldown = CHARGE_COOLDOWN;
            }
            (Some(&Behaviour::Hurls(spill)), Some(&at)) => {
                self.intents.spells.push(Spell { effect: Effect::Spill(spill), from, at });
                self.events.push(Event::Flew { missile: Missile::Flame, from, to: at });
                self.mind.cooldown = HURL_COOLDOWN;
            }
            _ => {}
        }
    }
}

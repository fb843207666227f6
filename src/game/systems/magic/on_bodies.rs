//! The effects that need someone to work on.

use legion::Entity;

use super::Magic;
use crate::content::{Effect, Locomotion, Status, Trigger};
use crate::game::action::{Affliction, Attack, Birth, BlowKind, Happening, Injury, Shove, Source};
use crate::game::components::{Health, Loot, Master, Statuses};
use crate::game::event::{Actor, Cause, Deed, Event};
use crate::game::light::Lantern;
use crate::game::pack::Pack;
use crate::game::systems::{find, find_mut, get, get_mut, is_alive, position};
use crate::map::{Direction, Point, steps_between};

/// Without this, knocking a monster back and hitting it as it returns would win every fight for free.
const BRACED_TURNS: u8 = 4;
const SHORTEST_TELEPORT: i32 = 15;

impl Magic<'_, '_> {
    pub(super) fn on_body(&mut self, effect: &Effect, body: Entity, kind: BlowKind) {
        let (at, who) = (position(self.world, body), *get::<Actor>(self.world, body));
        match *effect {
            Effect::Strike => self.queue(Attack::Strike { at, damage: None, kind }),
            Effect::Blow(damage) => self.queue(Attack::Strike { at, damage: Some(damage), kind }),
            Effect::Scorch(damage) => self.queue(Injury::new(body, damage, Cause::Fire)),
            Effect::Shock(damage) => self.queue(Injury::new(body, damage, Cause::Lightning)),
            Effect::Afflict(status, turns) => {
                self.queue(Affliction { victim: body, status, turns })
            }
            Effect::Heal(amount) => {
                get_mut::<Statuses>(self.world, body).end(Status::Poisoned);
                self.heal(body, amount);
            }
            Effect::Regain(amount) if get::<Health>(self.world, body).missing() > 0 => {
                self.heal(body, amount)
            }
            Effect::Vigour(gain) => {
                let health = get_mut::<Health>(self.world, body);
                let (before, most) =
                    (health.current, (health.max + i32::from(gain)).min(Health::MOST));
                *health = Health::full(most);
                self.events.push(match who {
                    Actor::Player => Event::GrewHardier(gain.into()),
                    _ => Event::Healed { who, by: self.source.actor(), at, amount: most - before },
                });
            }
            Effect::Shove(tiles) => self.shove(body, at, tiles),
            Effect::KnockBack if !get::<Statuses>(self.world, body).has(Status::Braced) => {
                self.shove(body, at, 1);
                self.queue(Affliction {
                    victim: body,
                    status: Status::Braced,
                    turns: BRACED_TURNS,
                });
            }
            Effect::Teleport => self.teleport(body, who, at),
            Effect::Split => self.split(body, who, at),
            Effect::Steal => self.steal(body),
            Effect::Snuff => self.snuff(body),
            _ => {}
        }
    }

    /// Away from the user, who may be thrown any way at all.
    fn shove(&mut self, body: Entity, at: Point, tiles: u8) {
        let from = self.source.at;
        let heading = if at == from { self.dice.direction() } else { Direction::towards(from, at) };
        self.queue(Shove { body, heading, tiles, charge: None });
    }

    fn heal(&mut self, body: Entity, amount: u8) {
        let (at, who) = (position(self.world, body), *get(self.world, body));
        let amount = get_mut::<Health>(self.world, body).heal(amount.into());
        if amount > 0 {
            self.events.push(Event::Healed { who, by: self.source.actor(), at, amount });
            self.queue(Happening::new(Trigger::IsHealed, body, self.source.entity()));
        }
    }

    fn teleport(&mut self, body: Entity, who: Actor, from: Point) {
        let needed = get::<Locomotion>(self.world, body).needed_ground();
        let is_refuge = |&to: &Point| {
            needed.map_or(self.map.tile(to).is_plain(), |ground| self.map.tile(to) == ground)
                && self.bodies.is_free(to)
                && !self.hazards.is_harmful(to)
                && steps_between(from, to) >= SHORTEST_TELEPORT
        };
        let refuges: Vec<_> = self.map.walkable().points().filter(is_refuge).collect();
        if let Some(&to) = self.dice.pick(&refuges) {
            self.transport(body, to);
            self.events.push(match who {
                Actor::Player => Event::Teleported,
                _ => Event::Did { who, at: from, deed: Deed::Vanishes },
            });
        }
    }

    /// The halves share what was left as their full health, so that healing cannot make splitting endless.
    fn split(&mut self, body: Entity, who: Actor, at: Point) {
        let master = find(self.world, body).map(|&Master(id)| id);
        let health = get_mut::<Health>(self.world, body);
        let half = health.current / 2;
        let Some(kind) = who.kind().filter(|_| half > 0) else { return };
        *health = Health::full(health.current - half);
        let birth = Birth::Monster { kind, near: at, health: half, master };
        self.actions.push(Source::of(body, who, at), birth);
        self.events.push(Event::Did { who, at, deed: Deed::Splits });
    }

    /// One who has a pack of their own is above it.
    fn steal(&mut self, victim: Entity) {
        let is_able = |thief| {
            is_alive(self.world, thief)
                && find::<Loot>(self.world, thief).is_none()
                && find::<Pack>(self.world, thief).is_none()
        };
        let Some(thief) = self.source.doer.filter(|thief| is_able(thief.entity)) else { return };
        let Some(pack) = find_mut::<Pack>(self.world, victim) else { return };
        let loose: Vec<_> = pack.iter().filter(|(_, stack)| !stack.is_equipped).collect();
        if let Some(stack) = self.dice.pick(&loose).and_then(|&(slot, _)| pack.take_one(slot)) {
            self.commands.add_component(thief.entity, Loot(stack));
            self.events
                .push(Event::Stole { thief: thief.actor, item: self.potions.guise(stack.kind) });
        }
    }

    fn snuff(&mut self, bearer: Entity) {
        if let Some(lantern @ Lantern::Open) = find_mut(self.world, bearer) {
            *lantern = Lantern::Shuttered;
            self.events.push(match self.source.actor() {
                Some(who @ Actor::Monster(..)) => {
                    Event::Did { who, at: self.source.at, deed: Deed::Snuffs }
                }
                _ => Event::Lantern(Lantern::Shuttered),
            });
        }
    }
}

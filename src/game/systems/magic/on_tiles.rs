//! The effects that work on a place, whoever is there.

use legion::{Entity, IntoQuery};

use super::Magic;
use crate::content::{Effect, Name, Roll, Status};
use crate::game::action::{Birth, Doer, Impact, Noise, Shove};
use crate::game::components::{Id, Master, Statuses};
use crate::game::event::{Deed, Event};
use crate::game::hazards::Barrier;
use crate::game::pack::Pack;
use crate::game::systems::movement::relocate;
use crate::game::systems::{MOST_MINIONS, doer_in_place, find, get, get_mut, is_alive};
use crate::map::{Direction, Point, Rect, RectExt, TileType, steps_between};

/// How far a barrier runs to each side of its target.
const BARRIER_REACH: i32 = 2;

impl Magic<'_, '_> {
    pub(super) fn on_tile(&mut self, effect: &Effect, at: Point) {
        let user = doer_in_place(self.source, self.bodies);
        match (effect, user) {
            (&Effect::Spill(spill), _) => {
                self.hazards.spill(spill, at, self.map);
                self.events.push(Event::Spilled { spill, at });
            }
            (&Effect::Noise(steps), _) => self.queue(Noise { at, steps: steps.into() }),
            (&Effect::Barrier(turns), _) => self.raise_barrier(at, turns),
            (Effect::Summon(minion), _) => self.summon(minion, at),
            (Effect::Blink, Some(user))
                if self.map.tile(at).is_open() && self.bodies.is_free(at) =>
            {
                self.transport(user, at)
            }
            (&Effect::Charge(damage), Some(user)) => self.charge(user, at, damage),
            (Effect::MapLevel, Some(user)) if find::<Pack>(self.world, user).is_some() => {
                self.map_level()
            }
            _ => {}
        }
    }

    /// Moves a body without its crossing the ground between.
    pub(super) fn transport(&mut self, body: Entity, to: Point) {
        get_mut::<Statuses>(self.world, body).end(Status::Webbed);
        relocate(self.world, body, to, self.bodies, self.map);
        self.queue(Impact::Arrival(body));
    }

    fn charge(&mut self, body: Entity, last: Point, damage: Roll) {
        let heading = Direction::towards(self.source.at, last);
        // One tile past the marks, if they stop short, is the wall or the chasm that stopped them.
        let overshoots = !self.map.tile(last + heading.offset()).is_open();
        let tiles = steps_between(self.source.at, last) + i32::from(overshoots);
        self.queue(Shove { body, heading, tiles: tiles.min(255) as u8, charge: Some(damage) });
    }

    /// No minion summons, so their number is bounded. What the dying call up has no master.
    fn summon(&mut self, minion: &Name, at: Point) {
        let Some(Doer { entity: summoner, actor: who }) = self.source.doer else { return };
        let master = is_alive(self.world, summoner).then(|| *get::<Id>(self.world, summoner));
        let minions =
            <&Master>::query().iter(self.world).filter(|own| Some(own.0) == master).count();
        if minions < MOST_MINIONS && find::<Master>(self.world, summoner).is_none() {
            self.events.push(Event::Did { who, at: self.source.at, deed: Deed::Summons });
            self.queue(Birth::of(&self.builder.content.monsters[minion], at, master));
        }
    }

    fn raise_barrier(&mut self, at: Point, turns: u8) {
        let across = Direction::towards(self.source.at, at).turned(1).offset();
        for tile in (-BARRIER_REACH..=BARRIER_REACH).map(|step| at + across * step) {
            let beneath = self.map.tile(tile);
            if (beneath.is_plain() || beneath == TileType::Water) && self.bodies.is_free(tile) {
                self.hazards.barriers.insert(tile, Barrier { turns, beneath });
                self.map.set(tile, TileType::Crystal);
            }
        }
    }

    fn map_level(&mut self) {
        let before = self.memory.discovered;
        for at in self.map.walkable().points().flat_map(|open| Rect::around(open, 1).points()) {
            self.memory.learn(at, self.map);
        }
        // These can no longer be discovered on foot, so they recharge staffs now.
        self.progress.discovery += self.memory.discovered - before;
        self.memory.has_read_a_map = true;
        self.events.push(Event::Mapped);
    }
}

//! Entering a level: at the start of the run, by the stairs, or by a fall.

use super::Game;
use super::bodies::{Bodies, Player};
use super::census::Census;
use super::components::{Awareness, Id, Mind};
use super::event::{Deed, Event};
use super::hazards::Hazards;
use super::intents::{Events, Exit, Intents};
use super::light::Light;
use super::lore::Lore;
use super::pack::{Pack, Stack};
use super::progress::{Floor, Outcome, Progress};
use super::sight::Sight;
use super::spawn::{Body, ItemBundle, MonsterBundle, PlayerBundle};
use super::view::View;
use crate::content::{Behaviour, Status};
use crate::map::{DijkstraMap, Map, PathFinder, Point, steps_between};
use crate::map_builder::Level;
use crate::rng::{Purpose, Rng};

/// A fall ends at least this many steps from any monster.
const SAFE_STEPS: i32 = 9;
/// A monster that follows down the stairs arrives within this many steps of the player.
const FOLLOWING_STEPS: u32 = 8;

impl Game {
    pub(super) fn begin(&mut self, level: Level) {
        let hero = &self.builder.mode.hero;
        let mut pack = Pack::empty();
        for kind in hero.kit.iter().map(|name| &self.builder.content.items[name]) {
            if let Some(slot) = pack.add(Stack::new(kind, 0)).filter(|_| kind.class.is_worn()) {
                pack.equip(slot);
            }
        }
        self.resources.insert(Lore::deal(&self.builder, &self.seed));
        self.resources.insert(Progress::default());
        let body = Body::unhurt(Id(0), level.start, hero.health.into());
        self.enter(level, PlayerBundle { body, pack }, Vec::new(), Exit::Stairs);
    }

    pub(super) fn take_any_exit(&mut self) {
        let exit = std::mem::take(&mut *self.fetch_mut::<Intents>()).exit;
        let Progress { depth, outcome, .. } = *self.fetch();
        let Some(exit) = exit.filter(|_| outcome == Outcome::Playing) else { return };
        // What was seen must be settled while the old level is still in sight.
        self.perceive();

        let Census { player, mut monsters, .. } = Census::of(&self.world);
        monsters.retain(|monster| exit == Exit::Stairs && follows(monster, player.body.at));
        let level = self.builder.build(&self.seed, depth + 1);
        let following = monsters.iter().map(|follower| Event::Did {
            kind: follower.monster.kind,
            at: level.start,
            deed: Deed::Follows,
        });
        for event in [Event::Arrived { depth: level.depth }].into_iter().chain(following) {
            self.fetch_mut::<Events>().push(event);
        }
        self.enter(level, player, monsters, exit);
    }

    fn enter(
        &mut self,
        level: Level,
        mut player: PlayerBundle,
        followers: Vec<MonsterBundle>,
        by: Exit,
    ) {
        let mut rng = self.seed.stream(Purpose::Play { depth: level.depth });
        let mut progress = *self.fetch::<Progress>();
        progress.depth = level.depth;
        progress.clock = self.builder.mode.clock.as_ref().map(|clock| clock.turns.into());

        let at = if by == Exit::Chasm { landing(&level, &mut rng) } else { level.start };
        player.body.at = at;
        let mut monsters: Vec<_> = level
            .monsters
            .iter()
            .map(|&spawn| MonsterBundle::resident(progress.next_id(), spawn))
            .collect();
        let nearby = DijkstraMap::within(level.map.walkable(), at, FOLLOWING_STEPS);
        let places = nearby.tiles().skip(1).filter(|&tile| level.map.tile(tile).is_open());
        for (mut follower, place) in followers.into_iter().zip(places) {
            follower.body.at = place;
            follower.mind = Mind::new(Awareness::hunting(at), None);
            monsters.push(follower);
        }
        let items =
            level.items.iter().map(|item| ItemBundle::placed(progress.next_id(), item)).collect();

        let floor = Floor {
            architect: level.architect,
            style: level.style,
            start: level.start,
            goal: level.goal,
            last_depth: self.builder.mode.last_depth().max(level.depth),
        };
        self.install(floor, level.map, Census { player, monsters, items });
        self.resources.insert(progress);
        self.resources.insert(rng);
        self.resources.insert(Hazards::default());
    }

    /// Replaces the world, and all that is worked out from it and the map.
    pub(super) fn install(&mut self, floor: Floor, mut map: Map, census: Census) {
        let size = map.size();
        let mut bodies = Bodies::new(size);
        self.world.clear();
        let at = census.player.body.at;
        let player = self.world.push(census.player.into_components());
        bodies.enter(player, at, &mut map);
        for monster in census.monsters {
            let at = monster.body.at;
            bodies.enter(self.world.push(monster.into_components()), at, &mut map);
        }
        self.world.extend(census.items.into_iter().map(ItemBundle::into_components));

        self.resources.insert(Player(player));
        self.resources.insert(bodies);
        self.resources.insert(View {
            place_name: floor.style.name.clone(),
            last_depth: floor.last_depth,
            ..View::blank(self.builder.mode, floor.architect, size)
        });
        self.resources.insert(Light::new(size));
        self.resources.insert(Sight::new(size));
        self.resources.insert(PathFinder::new(size));
        self.resources.insert(floor);
        self.resources.insert(map);
    }
}

fn follows(MonsterBundle { body, monster, mind }: &MonsterBundle, player: Point) -> bool {
    let is_bound = [Behaviour::Swims, Behaviour::Unkillable]
        .iter()
        .any(|behaviour| monster.kind.is(behaviour))
        || monster.master.is_some();
    let is_held = [Status::Stunned, Status::Webbed, Status::Afraid]
        .into_iter()
        .any(|status| body.statuses.has(status));
    mind.awareness.is_hunting()
        && steps_between(body.at, player) == 1
        && !is_bound
        && !is_held
        && monster.loot.is_none()
}

/// Plain ground away from monsters and prefabs, in the half of the level nearer its start.
fn landing(level: &Level, rng: &mut Rng) -> Point {
    let distances = DijkstraMap::within(level.map.walkable(), level.start, level.steps_to_goal / 2);
    let is_safe = |&at: &Point| {
        level.map.tile(at).is_plain()
            && level.monsters.iter().all(|monster| steps_between(monster.at, at) >= SAFE_STEPS)
            && level.prefabs.iter().all(|placed| !placed.area.point_in_rect(at))
    };
    rng.pick(&distances.tiles().filter(is_safe).collect::<Vec<_>>()).copied().unwrap_or(level.start)
}

//! Entering a level: at the start of the run, by the stairs, or by a fall.

use legion::world::Allocate;

use super::Game;
use super::action::Exit;
use super::bodies::Bodies;
use super::bundle::{Body, Bundle};
use super::components::{Faction, Id};
use super::dice::Dice;
use super::event::{Actor, Deed, Event};
use super::hazards::Hazards;
use super::light::{Lantern, Light};
use super::memory::Memory;
use super::mind::{Abilities, Awareness, Mind};
use super::pack::{Pack, Stack};
use super::potions::Potions;
use super::progress::{Floor, Outcome, Progress};
use super::sight::Sight;
use super::stats::Derived;
use super::view::View;
use super::witness::Events;
use crate::content::{Status, Ward};
use crate::map::{DijkstraMap, Map, PathFinder, Point, steps_between};
use crate::map_builder::Level;
use crate::rng::{Purpose, Rng};

/// A fall ends at least this many steps from any monster.
const SAFE_STEPS: i32 = 9;
/// An ally this near the stairs goes down them too.
const ALLY_STEPS: i32 = 5;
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
        self.resources.insert(Potions::deal(&self.builder, &self.seed));
        self.resources.insert(Progress::default());
        let player = Bundle {
            body: Some(Body::unhurt(hero.health.into(), Faction::Hero)),
            kit: Some((pack, Lantern::Open)),
            ..Bundle::bare(Id::PLAYER, level.start)
        };
        self.enter(level, player, Vec::new(), Exit::Stairs);
    }

    pub(super) fn take_any_exit(&mut self) {
        let Progress { depth, outcome, exit, .. } = *self.fetch();
        let Some(exit) = exit.filter(|_| outcome == Outcome::Playing) else { return };
        // What was seen must be settled while the old level is still in sight.
        self.perceive();

        let mut others = Bundle::all_in(&self.world);
        let player = others.remove(0);
        others.retain(|other| exit == Exit::Stairs && follows(other, player.at));
        let level = self.builder.build(&self.seed, depth + 1);
        self.fetch_mut::<Events>().push(Event::Arrived { depth: level.depth });
        self.enter(level, player, others, exit);
    }

    fn enter(&mut self, level: Level, player: Bundle, followers: Vec<Bundle>, by: Exit) {
        let mut rng = self.seed.stream(Purpose::Play { depth: level.depth });
        let clock = self.builder.mode.clock.as_ref().map(|clock| clock.turns.into());
        let mut progress = Progress { depth: level.depth, clock, exit: None, ..*self.fetch() };

        let at = if by == Exit::Chasm { landing(&level, &mut rng) } else { level.start };
        let mut bundles = vec![Bundle { at, ..player }];
        bundles.extend(
            level.monsters.iter().map(|&spawn| Bundle::resident(progress.next_id(), spawn)),
        );
        bundles.extend(level.items.iter().map(|item| Bundle::placed(progress.next_id(), item)));
        let nearby = DijkstraMap::within(level.map.walkable(), at, FOLLOWING_STEPS);
        let places = nearby.tiles().skip(1).filter(|&tile| level.map.tile(tile).is_open());
        for (mut follower, place) in followers.into_iter().zip(places) {
            if let Some(brain) = &mut follower.brain {
                brain.mind = Mind::new(Awareness::hunting(at), None);
                brain.abilities = Abilities::of(brain.kind);
                let who = Actor::Monster(follower.id, brain.kind);
                self.fetch_mut::<Events>().push(Event::Did { who, at, deed: Deed::Follows });
            }
            bundles.push(Bundle { at: place, ..follower });
        }

        let floor = Floor {
            architect: level.architect,
            style: level.style,
            start: level.start,
            goal: level.goal,
            last_depth: self.builder.mode.last_depth().max(level.depth),
        };
        self.install(floor, level.map, bundles);
        self.resources.insert(progress);
        self.resources.insert(Dice::Real(rng));
    }

    /// Replaces the level with one of which nothing has been seen.
    pub(super) fn install(&mut self, floor: Floor, map: Map, bundles: Vec<Bundle>) {
        let size = map.size();
        self.resources.insert(View {
            content: Some(self.builder.content),
            place_name: floor.style.name.clone(),
            last_depth: floor.last_depth,
            ..View::blank(self.builder.mode, floor.architect, size)
        });
        self.resources.insert(Memory::new(size));
        self.resources.insert(Hazards::default());
        self.resources.insert(Bodies::new(size));
        self.resources.insert(Light::new(size));
        self.resources.insert(Sight::new(size));
        self.resources.insert(PathFinder::new(size));
        self.resources.insert(floor);
        self.resources.insert(map);
        self.populate(bundles);
    }

    /// Replaces every entity.
    pub(super) fn populate(&mut self, bundles: impl IntoIterator<Item = Bundle>) {
        let Self { world, resources, entities, builder, .. } = self;
        let (mut bodies, mut map) = resources
            .get_mut::<Bodies>()
            .zip(resources.get_mut::<Map>())
            .expect("a level is installed");
        world.clear();
        bodies.clear();
        let mut names = Allocate::new();
        for (index, bundle) in bundles.into_iter().enumerate() {
            if index == entities.len() {
                entities.extend(names.next());
            }
            if bundle.body.is_some() {
                bodies.enter(entities[index], bundle.at, &mut map);
            }
            bundle.spawn(world, entities[index], &builder.mode.hero);
        }
    }
}

/// Hunters beside the player and allies at heel do, unless something holds them.
fn follows(Bundle { at, body, brain, master, loot, .. }: &Bundle, player: Point) -> bool {
    let Some((body, brain)) = body.zip(brain.as_ref()) else { return false };
    let Derived { wards, locomotion, .. } = Derived::of_monster(brain.kind);
    let is_bound = locomotion.needed_ground().is_some()
        || wards.has(Ward::Everything)
        || master.is_some_and(|master| master != Id::PLAYER);
    let is_held = [Status::Stunned, Status::Webbed, Status::Afraid].map(|it| body.statuses.has(it));
    let reach = match body.faction {
        Faction::Hero => ALLY_STEPS,
        _ => brain.mind.awareness.is_hunting().into(),
    };
    steps_between(*at, player) <= reach && !is_bound && !is_held.contains(&true) && loot.is_none()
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

//! Turning a level into entities and resources.

use legion::{Resources, World};

use super::components::{Awareness, Damage, Health, Id, Monster, Position};
use super::event::Event;
use super::pack::{Pack, Slot, Stack};
use super::resources::{Bodies, Goal, Player, Progress, Queue, WantsToAttack, WantsToMove};
use super::view::View;
use crate::map::{Grid, PathFinder};
use crate::map_builder::{ItemSpawn, Level, MapBuilder, MonsterSpawn};
use crate::rng::{Purpose, Seed};

pub fn level(
    world: &mut World,
    resources: &mut Resources,
    level: Level,
    builder: &MapBuilder,
    seed: &Seed,
) {
    let (size, hero) = (level.map.size(), &builder.mode.hero);
    let mut bodies = Grid::new(size, None);
    let mut pack = Pack::default();
    for name in &hero.kit {
        pack.add(Stack { kind: &builder.content.items[name], count: 1 });
    }
    let health = Health::full(hero.health.into());
    let player = world.push((Id(0), Position(level.start), health, Damage(hero.damage), pack));
    bodies[level.start] = Some(player);

    let mut ids = (1..).map(Id);
    for (&MonsterSpawn { kind, at }, id) in level.monsters.iter().zip(&mut ids) {
        let health = Health::full(kind.health.into());
        bodies[at] = Some(world.push((
            id,
            Position(at),
            health,
            Damage(kind.damage),
            Monster(kind),
            Awareness::Asleep,
        )));
    }
    for (&ItemSpawn { kind, at }, id) in level.items.iter().zip(&mut ids) {
        world.push((id, Position(at), Stack { kind, count: 1 }));
    }

    resources.insert(View::blank(&level));
    resources.insert(Player(player));
    resources.insert(Bodies(bodies));
    resources.insert(Goal(level.goal));
    resources.insert(Progress::default());
    resources.insert(PathFinder::new(size));
    resources.insert(seed.stream(Purpose::Play { depth: level.depth }));
    resources.insert(level.map);
    resources.insert(Queue::<WantsToMove>::default());
    resources.insert(Queue::<WantsToAttack>::default());
    resources.insert(Queue::<Slot>::default());
    resources.insert(Queue::<Event>::default());
}

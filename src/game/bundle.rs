//! Any entity as plain data. Levels, births, saves and foresight all spawn from this.

use legion::storage::Component;
use legion::{Entity, EntityStore, IntoQuery, TryRead, World};

use super::components::{Faction, Health, Id, Loot, Master, Player, Position, Statuses};
use super::event::Actor;
use super::light::Lantern;
use super::mind::{Abilities, Awareness, Mind};
use super::pack::{Pack, Stack};
use super::sight::Exposure;
use super::stats::Derived;
use crate::content::{Hero, MonsterKind};
use crate::map::{Direction, Point};
use crate::map_builder::{ItemSpawn, MonsterSpawn, Placement, Posture};

/// Each part is there if the entity has it. What can be worked out from content is left out.
#[derive(Clone)]
pub struct Bundle {
    pub id: Id,
    pub at: Point,
    pub body: Option<Body>,
    pub brain: Option<Brain>,
    pub kit: Option<(Pack, Lantern)>,
    pub item: Option<(Stack, Placement)>,
    pub master: Option<Id>,
    pub loot: Option<Stack>,
}

#[derive(Clone, Copy)]
pub struct Body {
    pub health: Health,
    pub statuses: Statuses,
    pub faction: Faction,
}

#[derive(Clone)]
pub struct Brain {
    pub kind: &'static MonsterKind,
    pub mind: Mind,
    pub abilities: Abilities,
}

impl Body {
    pub fn unhurt(health: i32, faction: Faction) -> Self {
        Self { health: Health::full(health), statuses: Statuses::default(), faction }
    }
}

impl Bundle {
    pub fn bare(id: Id, at: Point) -> Self {
        Self { id, at, body: None, brain: None, kit: None, item: None, master: None, loot: None }
    }

    pub fn monster(id: Id, at: Point, kind: &'static MonsterKind, mind: Mind) -> Self {
        let body = Some(Body::unhurt(kind.health.into(), Faction::of(kind)));
        let brain = Some(Brain { kind, mind, abilities: Abilities::of(kind) });
        Self { body, brain, ..Self::bare(id, at) }
    }

    pub fn item(id: Id, at: Point, stack: Stack, placement: Placement) -> Self {
        Self { item: Some((stack, placement)), ..Self::bare(id, at) }
    }

    /// A monster that the level was built with.
    pub fn resident(id: Id, MonsterSpawn { kind, at, posture }: MonsterSpawn) -> Self {
        let mind = match posture {
            _ if kind.makeup().instincts.is_dormant => Mind::new(Awareness::Asleep, None),
            Posture::Asleep => Mind::new(Awareness::Asleep, None),
            Posture::Watching => Mind::new(Awareness::Unaware, None),
            Posture::Roaming => Mind::new(Awareness::Unaware, Some(Direction::East)),
        };
        Self::monster(id, at, kind, mind)
    }

    /// An item that the level was built with.
    pub fn placed(id: Id, item: &ItemSpawn) -> Self {
        Self::item(id, item.at, Stack::new(item.kind, item.enchantment), item.placement)
    }

    /// Gives `entity` these components, and those that follow from them.
    pub fn spawn(self, world: &mut World, entity: Entity, hero: &Hero) {
        let Self { id, at, body, brain, kit, item, master, loot } = self;
        // Adding a component moves an entity, so those that come together go in at once.
        macro_rules! push_body {
            ($body:expr, $actor:expr, $derived:expr, $($more:expr),+) => {{
                let Body { health, statuses, faction } = $body;
                let Derived { stats, wards, traits, locomotion } = $derived;
                world.push_with_id(entity, (
                    id, Position(at), $actor, health, statuses, faction, Exposure::OF_A_MONSTER,
                    stats, wards, traits, locomotion, $($more),+
                ))
            }};
        }
        match (body, brain, kit, item) {
            (Some(body), Some(Brain { kind, mind, abilities }), ..) => {
                let (actor, instincts) = (Actor::Monster(id, kind), kind.makeup().instincts);
                push_body!(body, actor, Derived::of_monster(kind), mind, instincts, abilities)
            }
            (Some(body), _, Some((pack, lantern)), _) => {
                push_body!(
                    body,
                    Actor::Player,
                    Derived::of_hero(hero, &pack),
                    Player,
                    pack,
                    lantern
                )
            }
            (.., Some((stack, placement))) => {
                world.push_with_id(entity, (id, Position(at), stack, placement))
            }
            _ => world.push_with_id(entity, (id, Position(at))),
        }
        if let Some(master) = master {
            add(world, entity, Master(master));
        }
        if let Some(loot) = loot {
            add(world, entity, Loot(loot));
        }
    }

    /// A copy of every entity, in the order of their ids.
    pub fn all_in(world: &World) -> Vec<Self> {
        let copy =
            |(&entity, &id, &Position(at), actor): (&Entity, &Id, &Position, Option<&Actor>)| {
                let entry = world.entry_ref(entity).expect("it was just listed");
                macro_rules! part {
                    ($component:ty) => {
                        entry.get_component::<$component>().ok().cloned()
                    };
                }
                let body = || {
                    Some(Body {
                        health: part!(Health)?,
                        statuses: part!(Statuses)?,
                        faction: part!(Faction)?,
                    })
                };
                let brain = || {
                    Some(Brain {
                        kind: actor?.kind()?,
                        mind: part!(Mind)?,
                        abilities: part!(Abilities)?,
                    })
                };
                Self {
                    id,
                    at,
                    body: body(),
                    brain: brain(),
                    kit: part!(Pack).zip(part!(Lantern)),
                    item: part!(Stack).zip(part!(Placement)),
                    master: part!(Master).map(|Master(id)| id),
                    loot: part!(Loot).map(|Loot(stack)| stack),
                }
            };
        let mut query = <(Entity, &Id, &Position, TryRead<Actor>)>::query();
        let mut all: Vec<_> = query.iter(world).map(copy).collect();
        all.sort_unstable_by_key(|bundle| bundle.id);
        all
    }
}

fn add(world: &mut World, entity: Entity, component: impl Component) {
    world.entry(entity).expect("it was just spawned").add_component(component);
}

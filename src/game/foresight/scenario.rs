//! Playing an imagined game forwards, and winding it back.

use std::ops::Deref;

use legion::storage::Component;
use legion::{Entity, EntityStore, IntoQuery, TryRead};

use super::premise::Premise;
use super::{Harm, Luck};
use crate::content::Locomotion;
use crate::game::action::{Attack, BlowKind, Source};
use crate::game::bodies::Bodies;
use crate::game::components::{Faction, Health, Id, Loot, Position, Statuses};
use crate::game::dice::{Dice, Tape};
use crate::game::light::Light;
use crate::game::memory::Memory;
use crate::game::mind::{Abilities, Awareness, Mind};
use crate::game::potions::Potions;
use crate::game::queue::Actions;
use crate::game::sight::Sight;
use crate::game::stats::{Stats, Wards};
use crate::game::witness::Events;
use crate::game::{Actor, Command, Event, Game, Hazards, Outcome, Progress, Refusal};
use crate::map::{Map, PathFinder, Point};

/// No more ways for a turn to go than this are followed.
const MOST_WAYS: u32 = 24;

pub struct Scenario<'a> {
    game: &'a mut Game,
    premise: Premise<'a>,
    /// As it is before anyone has moved.
    sight: Sight,
    is_at_the_start: bool,
}

/// A body as an imagined game has it.
#[derive(Clone, Copy)]
pub struct ImaginedBody {
    pub who: Actor,
    pub at: Point,
    pub health: Health,
    pub statuses: Statuses,
    pub faction: Faction,
    pub stats: Stats,
    pub wards: Wards,
    pub locomotion: Locomotion,
    pub mind: Option<Mind>,
    pub is_lit: bool,
    pub has_loot: bool,
}

impl<'a> Scenario<'a> {
    pub(super) fn new(game: &'a mut Game, premise: Premise<'a>) -> Self {
        let (resources, view, size) = (&mut game.resources, premise.view, premise.view.size());
        if resources.get::<Map>().is_none_or(|map| map.size() != size) {
            resources.insert(premise.map.clone());
            resources.insert(Bodies::new(size));
            resources.insert(PathFinder::new(size));
            resources.insert(Light::new(size));
            resources.insert(Sight::new(size));
            resources.insert(Hazards::default());
            resources.insert(Progress::default());
            resources.insert(Potions::default());
            resources.insert(Dice::Imagined(Tape::default()));
        }
        resources.insert(premise.floor);
        resources.insert(Memory::of_terrain(view.terrain.clone()));
        let mut scenario = Self { game, premise, sight: Sight::new(size), is_at_the_start: false };
        scenario.rewind(Luck::Bad);
        scenario.sight = scenario.game.fetch::<Sight>().clone();
        scenario
    }

    /// Goes back to the moment of the view. From then on damage falls as `luck` has it, and
    /// whatever else is left to chance takes its plainest course.
    pub fn rewind(&mut self, luck: Luck) {
        self.rewind_with(Tape::new(luck));
    }

    fn rewind_with(&mut self, tape: Tape) {
        let Self { game, premise, .. } = self;
        *game.fetch_mut() = Dice::Imagined(tape);
        if !std::mem::replace(&mut self.is_at_the_start, true) {
            *game.fetch_mut() = premise.view.progress;
            *game.fetch_mut() = premise.view.hazards.clone();
            *game.fetch_mut() = premise.map.clone();
            *game.fetch_mut() = premise.light.clone();
            *game.fetch_mut() = self.sight.clone();
            game.populate(premise.bundles.iter().cloned());
            game.run(|schedules| &mut schedules.fov);
        }
    }

    /// Plays a command, and gives all its events. Once the player has left the level or the run is over, all are refused.
    pub fn step(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.game.play_turn(command)?;
        self.is_at_the_start = false;
        self.game.run(|schedules| &mut schedules.fov);
        Ok(self.game.fetch_mut::<Events>().take_all())
    }

    /// What `command` would cost at the moment of the view, by every way that chance could take it.
    pub fn harm(&mut self, command: Command) -> Result<Harm, Refusal> {
        let (mut tape, mut losses) = (Tape::new(Luck::Bad), (i32::MAX, 0));
        for _ in 0..MOST_WAYS {
            self.rewind_with(tape);
            self.game.play_turn(command)?;
            self.is_at_the_start = false;
            self.game.fetch_mut::<Events>().take_all();
            let loss = (self.premise.view.health.current - self.health().current).max(0);
            losses = (losses.0.min(loss), losses.1.max(loss));
            tape = self.game.fetch_mut::<Dice>().take_tape();
            tape.is_in_doubt |= self.premise.strange_marks.contains(&self.own::<Position>().0);
            if !tape.next_way() {
                return Ok(Harm {
                    harm: losses.1,
                    sure: losses.0 == losses.1 && !tape.is_in_doubt,
                });
            }
        }
        Ok(Harm { harm: losses.1, sure: false })
    }

    /// The damage of one plain blow, wherever the two stand. With `awareness`, the victim is given that first.
    pub fn blow(
        &mut self,
        attacker: Id,
        victim: Id,
        awareness: Option<Awareness>,
        luck: Luck,
    ) -> i32 {
        self.rewind(luck);
        self.is_at_the_start = false;
        let (mut source, mut at) = (None, Point::zero());
        let mut bodies = <(Entity, &Id, &Actor, &Position, legion::TryWrite<Mind>)>::query();
        for (&entity, &id, &who, &Position(place), mind) in bodies.iter_mut(&mut self.game.world) {
            if id == attacker {
                source = Some(Source::of(entity, who, place));
            } else if id == victim {
                at = place;
                mind.into_iter().zip(awareness).for_each(|(mind, it)| mind.awareness = it);
            }
        }
        let Some(source) = source else { return 0 };
        let strike = Attack::Strike { at, damage: None, kind: BlowKind::Melee };
        self.game.fetch_mut::<Actions>().push(source, strike);
        self.game.resolve();
        let first_wound = |event| match event {
            Event::Hurt { victim: who, damage, .. } if who.id() == Some(victim) => Some(damage),
            _ => None,
        };
        self.game.fetch_mut::<Events>().take_all().into_iter().find_map(first_wound).unwrap_or(0)
    }

    /// The player's.
    pub fn health(&self) -> Health {
        *self.own()
    }

    fn own<T: Component>(&self) -> &T {
        let player = self.game.world.entry_ref(self.game.entities[0]).ok();
        player
            .and_then(|it| it.into_component().ok())
            .expect("the player comes first, and is never removed")
    }

    /// Everyone, in the order of their ids, so the player comes first.
    pub(crate) fn bodies(&self) -> Vec<ImaginedBody> {
        let (sight, light) = (self.game.fetch::<Sight>(), self.game.fetch::<Light>());
        let mut query = <(
            &Actor,
            &Position,
            &Health,
            &Statuses,
            &Faction,
            &Stats,
            &Wards,
            &Locomotion,
            TryRead<Mind>,
            TryRead<Loot>,
        )>::query();
        let mut bodies = Vec::new();
        query.for_each(
            &self.game.world,
            |(
                &who,
                &Position(at),
                &health,
                &statuses,
                &faction,
                &stats,
                &wards,
                &locomotion,
                mind,
                loot,
            )| {
                let (mind, is_lit, has_loot) =
                    (mind.copied(), sight.is_lit(at, &light), loot.is_some());
                bodies.push(ImaginedBody {
                    who,
                    at,
                    health,
                    statuses,
                    faction,
                    stats,
                    wards,
                    locomotion,
                    mind,
                    is_lit,
                    has_loot,
                });
            },
        );
        bodies.sort_unstable_by_key(|body| body.who.id());
        bodies
    }

    /// The tiles where an attack is about to land.
    pub(crate) fn marked(&self) -> Vec<Point> {
        let mut query = <&Abilities>::query();
        let windups =
            query.iter(&self.game.world).filter_map(|abilities| abilities.windup.as_ref());
        windups
            .flat_map(|windup| &windup.tiles)
            .chain(&self.premise.strange_marks)
            .copied()
            .collect()
    }

    pub fn turn(&self) -> u32 {
        self.game.fetch::<Progress>().turn
    }

    pub(crate) fn map(&self) -> impl Deref<Target = Map> {
        self.game.fetch()
    }

    pub(crate) fn hazards(&self) -> impl Deref<Target = Hazards> {
        self.game.fetch()
    }

    pub fn outcome(&self) -> Outcome {
        self.game.fetch::<Progress>().outcome
    }

    /// Whether the player is still on the level, and the run goes on.
    pub fn is_in_play(&self) -> bool {
        !self.game.fetch::<Progress>().is_level_over()
    }
}

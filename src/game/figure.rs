//! What one body can tell of another.

use legion::query::View;
use legion::world::SubWorld;
use legion::{Entity, IntoQuery, Query, Read, TryRead};

use super::components::{Faction, Health, Id, Master, Position, Statuses};
use super::light::Lantern;
use super::mind::Mind;
use super::sight::Exposure;
use super::stats::Wards;
use crate::content::Status;
use crate::map::Point;

/// How many steps farther a monster sees once it is hunting.
const HUNTERS_EDGE: i32 = 3;

/// A copy of some components, so that one mind can be changed while all bodies are looked at.
#[derive(Clone, Copy)]
pub struct Figure {
    pub entity: Entity,
    pub id: Id,
    pub at: Point,
    pub health: Health,
    pub statuses: Statuses,
    pub faction: Faction,
    pub exposure: Exposure,
    pub wards: Wards,
    pub master: Option<Id>,
    pub lantern: Option<Lantern>,
    pub is_hunting: bool,
}

/// What a system must query, or declare, to make figures.
pub type FigureParts = (
    Entity,
    Read<Id>,
    Read<Position>,
    Read<Health>,
    Read<Statuses>,
    Read<Faction>,
    Read<Exposure>,
    Read<Wards>,
    TryRead<Master>,
    TryRead<Lantern>,
    TryRead<Mind>,
);

impl Figure {
    pub fn of(world: &SubWorld, entity: Entity) -> Option<Self> {
        FigureParts::query().get(world, entity).ok().map(Self::from_parts)
    }

    fn from_parts(parts: <FigureParts as View>::Element) -> Self {
        let (
            &entity,
            &id,
            &Position(at),
            &health,
            &statuses,
            &faction,
            &exposure,
            &wards,
            master,
            lantern,
            mind,
        ) = parts;
        Self {
            entity,
            id,
            at,
            health,
            statuses,
            faction,
            exposure,
            wards,
            master: master.map(|master| master.0),
            lantern: lantern.copied(),
            is_hunting: mind.is_some_and(|mind| mind.awareness.is_hunting()),
        }
    }

    /// How easily it is noticed just now.
    pub fn visibility(&self) -> Exposure {
        if self.statuses.has(Status::Invisible) { Exposure::default() } else { self.exposure }
    }

    /// The steps within which a hunter with a clear line can make it out.
    pub fn tracking_range(&self) -> i32 {
        if self.statuses.has(Status::Invisible) { 1 } else { self.exposure.notice + HUNTERS_EDGE }
    }
}

/// Every body, sorted so that a monster's foes are quick to list.
pub struct Roster {
    /// The dungeon's own come last, and are nearly all.
    pub all: Vec<Figure>,
    outsiders: usize,
}

impl Roster {
    /// They are in no order that a rule may depend on.
    pub fn of(world: &SubWorld, figures: &mut Query<FigureParts>) -> Self {
        let mut all = Vec::with_capacity(64);
        figures.for_each(world, |parts| all.push(Figure::from_parts(parts)));
        let mut outsiders = 0;
        for index in 0..all.len() {
            if all[index].faction != Faction::Dungeon {
                all.swap(index, outsiders);
                outsiders += 1;
            }
        }
        Self { all, outsiders }
    }

    pub fn foes_of(&self, faction: Faction) -> impl Iterator<Item = &Figure> {
        let end = if faction == Faction::Dungeon { self.outsiders } else { self.all.len() };
        self.all[..end].iter().filter(move |other| other.faction != faction)
    }
}

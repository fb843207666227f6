//! Fighting by looking ahead. It tries each thing that it could do on an imagined game, plays on
//! for a few turns by reflex, and takes what ends best. It knows no item and no monster.

use super::Habits;
use super::appraisal::{Cost, DELAY, cost_of_wounds};
use super::moment::{Moment, Stance};
use super::notes::Mood;
use crate::content::{Aim, ItemClass, Power};
use crate::game::{
    Actor, Cause, Command, Event, Guise, Luck, Outcome, Refusal, Scenario, SeenMonster, Stack,
    Target, View,
};
use crate::map::{Direction, PathFinder, Point, TileType, steps_between};

/// A line of play is followed until so many blows are struck. Counting turns would reward putting a fight off.
const BLOWS_AHEAD: i32 = 2;
const MOST_TURNS_AHEAD: i32 = 4;
/// A fight that will cost no more than this is not worth a second thought.
const TRIFLE: Cost = 60;
const NEXT_TO_NOTHING: Cost = 20;
/// It thinks hard only once a foe is this near, or has it in range.
const NEAR_STEPS: i32 = 4;
/// A death in the first turn cannot be put right in the next, as a later one can.
const SUDDEN_DEATH: Cost = 100_000;
const LATER_DEATH: Cost = 100;
/// With less health than this, it plans for the worst.
const WARY_HEALTH: i32 = 14;
/// Leaving early gives up whatever is left on the level.
const LEAVING_EARLY: Cost = 400;
/// With this much at stake, it tries aiming where nobody stands.
const GRAVE: Cost = 250;
/// The cost of each step still to go, once it is time to run.
const STEP_TO_GO: Cost = 40;
const LONGEST_RETREAT: u32 = 7;
/// Only the nearest few foes are tried as targets.
const TARGETS: usize = 2;

/// What spending an item gives up.
#[derive(Clone, Copy, Default)]
struct Price {
    /// The health that it might save another day.
    health: Cost,
    /// How much danger it takes to justify it.
    danger: Cost,
}

impl Price {
    fn of(stack: Stack<Guise>) -> Option<Self> {
        match stack.kind.class()? {
            ItemClass::Missile { .. } => Some(Self { health: 15, danger: 15 }),
            ItemClass::Staff { .. } => Some(Self { health: 30, danger: 20 }),
            ItemClass::Potion(_) | ItemClass::Scroll(_) => Some(Self { health: 130, danger: 200 }),
            ItemClass::Weapon { .. } | ItemClass::Armour { .. } | ItemClass::Ring(_) => None,
        }
    }
}

/// A line of play, by how it begins.
#[derive(Clone, Copy)]
pub struct Line {
    pub command: Command,
    pub stance: Stance,
    /// What it does to the player's chances.
    danger: Cost,
    /// The danger, and whatever else it gives up.
    cost: Cost,
}

pub struct Search<'a, 'view> {
    view: &'a View,
    scenario: Scenario<'view>,
    paths: &'a mut PathFinder,
    /// The tiles that lead to the way on, nearest first, if it is time to run.
    escape: &'a [Point],
    best: Line,
}

impl<'a, 'view> Search<'a, 'view> {
    pub fn new(
        view: &'a View,
        scenario: Scenario<'view>,
        paths: &'a mut PathFinder,
        escape: &'a [Point],
    ) -> Self {
        let best = Line {
            command: Command::Wait,
            stance: Stance::Hold,
            danger: Cost::MAX,
            cost: Cost::MAX,
        };
        Self { view, scenario, paths, escape, best }
    }

    /// An impatient search does not wait, give ground or step aside, none of which ends a fight.
    pub fn best_line(mut self, habits: Habits, mood: Mood) -> Line {
        let view = self.view;
        let is_engaged = self.is_engaged();
        let is_patient = mood < Mood::Impatient;
        let stances: &[Stance] = match self.escape {
            [_, ..] if is_engaged => &[Stance::Run, Stance::Press],
            [_, ..] => &[Stance::Run],
            [] if is_patient && !is_engaged => &[Stance::Hold, Stance::Press],
            [] => &[Stance::Press],
        };
        for &stance in stances {
            if self.at_stake() > NEXT_TO_NOTHING {
                _ = self.follow(None, stance, Price::default());
            }
        }
        let is_near =
            view.hunters().any(|foe| is_near(foe, view)) || view.hunters().next().is_none();
        if self.at_stake() > TRIFLE && is_near {
            self.try_footwork(habits, mood);
        }
        if habits.spends_items && is_near {
            self.try_items();
        }
        self.best
    }

    fn is_engaged(&self) -> bool {
        self.view.hunters().any(|foe| steps_between(foe.at, self.view.at) == 1)
    }

    /// How much worse the best line so far leaves things than they are.
    fn at_stake(&self) -> Cost {
        self.best.danger - cost_of_wounds(self.view.health, 0)
    }

    fn try_footwork(&mut self, habits: Habits, mood: Mood) {
        let is_patient = mood < Mood::Impatient;
        let (view, Line { command: reflex, stance, .. }) = (self.view, self.best);
        let is_a_blow = |way: &Direction| {
            let to = view.at + way.offset();
            view.monster_at(to).is_some() || !view.tile(to).is_some_and(TileType::is_open)
        };
        let moves = Direction::ALL
            .into_iter()
            .filter(|way| is_patient || is_a_blow(way))
            .map(Command::Move);
        let lantern = (habits.fixed_lantern.is_none() && mood < Mood::Exasperated)
            .then_some(Command::Lantern);
        let wait = (is_patient && self.escape.is_empty()).then_some(Command::Wait);
        for command in
            moves.chain(lantern).chain(wait).chain([Command::Descend]).filter(|&it| it != reflex)
        {
            _ = self.follow(Some(command), stance, Price::default());
        }

        // Those that do their harm from the back must be gone after.
        let ringleader = view.threats().find(|foe| {
            foe.kind.makeup().instincts.keeps_distance && (is_patient || !self.is_engaged())
        });
        let refuge = (is_patient && view.threats().count() > 1).then(|| self.refuge()).flatten();
        for stance in ringleader
            .map(|foe| Stance::Hunt(foe.id))
            .into_iter()
            .chain(refuge.map(Stance::FallBack))
        {
            _ = self.follow(None, stance, Price::default());
        }
    }

    /// The nearest narrow place that the player would reach first, unless this is one.
    fn refuge(&mut self) -> Option<Point> {
        let view = self.view;
        let is_reached_first =
            |at| view.threats().all(|foe| steps_between(foe.at, at) > steps_between(view.at, at));
        self.scenario.rewind(Luck::Middling);
        Moment::of(&self.scenario, self.escape, |moment| {
            let suits = |at| moment.is_narrow(at) && moment.is_footing(at) && is_reached_first(at);
            let way = (!moment.is_narrow(view.at))
                .then(|| moment.way(self.paths, LONGEST_RETREAT, suits));
            Some(way??.end)
        })
    }

    fn try_items(&mut self) {
        let (view, stance) = (self.view, self.best.stance);
        for (slot, stack) in view.pack.iter() {
            let Some(price) = Price::of(stack) else { continue };
            // No item saves all that is at stake.
            if self.at_stake() <= (price.health + price.danger) * 3 / 2 {
                continue;
            }
            let class = stack.kind.class();
            let needs_no_foe =
                class.and_then(ItemClass::power).is_some_and(Power::works_on_the_ground);
            let foes = view
                .hunters()
                .map(|foe| foe.at)
                .filter(|&at| view.in_range.contains(at))
                .take(TARGETS);
            let commands: Vec<_> =
                match self.follow(Some(Command::Use(slot, Target::None)), stance, price) {
                    Err(Refusal::NeedsTile) => {
                        let ground =
                            (needs_no_foe && self.at_stake() > GRAVE).then(|| self.open_ground());
                        foes.chain(ground.into_iter().flatten())
                            .map(|at| Command::Use(slot, Target::Tile(at)))
                            .collect()
                    }
                    _ if matches!(class, Some(ItemClass::Potion(_))) => {
                        foes.map(|at| Command::Throw(slot, at)).collect()
                    }
                    _ => continue,
                };
            commands.into_iter().for_each(|command| _ = self.follow(Some(command), stance, price));
        }
    }

    /// A few empty tiles that are worth aiming at: on either side of the nearest foe, far from all foes, and far along the way on.
    fn open_ground(&self) -> Vec<Point> {
        let view = self.view;
        let is_empty = |&at: &Point| {
            view.in_range.contains(at)
                && view.tile(at).is_some_and(TileType::is_open)
                && view.monster_at(at).is_none()
        };
        let gap = |&at: &Point| view.hunters().map(|foe| steps_between(foe.at, at)).min();
        let beside = view.hunters().take(1).flat_map(|foe| {
            let towards = Direction::towards(foe.at, view.at).offset();
            [foe.at + towards, foe.at - towards]
        });
        let farthest = view.in_range.points().filter(is_empty).max_by_key(gap);
        let onward = self.escape.iter().copied().rfind(is_empty);
        beside.filter(is_empty).chain(farthest).chain(onward).collect()
    }

    /// Plays `first`, or else the reflex, and then reflexes as far as it looks ahead. It keeps the line if it is the best yet.
    fn follow(
        &mut self,
        first: Option<Command>,
        stance: Stance,
        price: Price,
    ) -> Result<(), Refusal> {
        let Self { scenario, paths, escape, view, best } = self;
        scenario.rewind(if view.health.current < WARY_HEALTH { Luck::Bad } else { Luck::Middling });
        let command =
            first.unwrap_or_else(|| Moment::of(scenario, escape, |it| it.reflex(stance, paths)));
        let mut blows =
            count_blows(scenario.step(command)?) * i32::from(matches!(command, Command::Move(_)));
        let turns = |scenario: &Scenario| (scenario.turn() - view.progress.turn) as i32;
        let danger = |scenario: &Scenario, loss: Cost| {
            cost_of_wounds(scenario.health(), loss + price.health + DELAY * turns(scenario))
                + price.danger
        };
        while blows < BLOWS_AHEAD && turns(scenario) < MOST_TURNS_AHEAD && scenario.is_in_play() {
            // Wounds seldom heal in a fight, so a line that is the worse already is dropped.
            let least_to_come = if first.is_some() && turns(scenario) <= 1 {
                Moment::of(scenario, escape, |it| it.loss_to_come(paths))
            } else {
                0
            };
            if danger(scenario, least_to_come) >= best.cost {
                return Ok(());
            }
            let reflex = Moment::of(scenario, escape, |it| {
                (!it.is_quiet()).then(|| it.reflex(stance, paths))
            });
            let Some(reflex) = reflex else { break };
            blows += count_blows(scenario.step(reflex).or_else(|_| scenario.step(Command::Wait))?);
        }

        let (loss, steps) =
            Moment::of(scenario, escape, |it| (it.loss_to_come(paths), it.steps_to_go()));
        let (danger, given_up) = match scenario.outcome() {
            Outcome::Won => (0, 0),
            Outcome::Dead(_) if turns(scenario) <= 1 => (danger(scenario, loss) + SUDDEN_DEATH, 0),
            Outcome::Dead(_) => {
                (danger(scenario, loss + LATER_DEATH), STEP_TO_GO * escape.len() as i32)
            }
            Outcome::Playing if scenario.is_in_play() => {
                (danger(scenario, loss), STEP_TO_GO * steps)
            }
            Outcome::Playing => (danger(scenario, 0), LEAVING_EARLY * i32::from(escape.is_empty())),
        };
        if danger + given_up < best.cost {
            *best = Line { command, stance, danger, cost: danger + given_up };
        }
        Ok(())
    }
}

fn is_near(foe: &SeenMonster, view: &View) -> bool {
    let weapons = foe.kind.makeup().abilities.iter().filter(|ability| ability.aim == Aim::Foe);
    steps_between(foe.at, view.at)
        <= weapons.map(|ability| ability.range.most).fold(NEAR_STEPS, i32::max)
}

/// One for a turn in which the player struck, however many were hit.
fn count_blows(events: Vec<Event>) -> i32 {
    let is_blow = |event: &Event| {
        matches!(event, Event::Hurt { cause: Cause::Blow, by: Some(Actor::Player), .. })
    };
    events.iter().any(is_blow).into()
}

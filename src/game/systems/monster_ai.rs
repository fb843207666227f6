//! Turns what monsters decide into actions.

use legion::world::SubWorld;
use legion::{Query, system};

use super::awareness::give_up;
use super::energy::{Round, is_ready};
use crate::content::{Instincts, Locomotion, Status};
use crate::game::action::{Attack, BlowKind, Casting, Source, Step};
use crate::game::ai::{Decision, LONGEST_STAND_OFF, Surroundings, Thinker, decide, prey_of};
use crate::game::components::{Health, Id, Loot, Position};
use crate::game::dice::Dice;
use crate::game::event::{Actor, Deed, Event};
use crate::game::figure::{Figure, FigureParts, Roster};
use crate::game::hazards::Hazards;
use crate::game::light::Light;
use crate::game::mind::{Abilities, Awareness, Mind, Windup};
use crate::game::queue::Actions;
use crate::game::sight::Sight;
use crate::game::witness::Events;
use crate::map::{Direction, Map, PathFinder, Point, TileMask, steps_between};

#[system]
pub fn monster_ai(
    world: &mut SubWorld,
    figures: &mut Query<FigureParts>,
    minds: &mut Query<(
        &Id,
        &Position,
        &Actor,
        &Instincts,
        &Locomotion,
        Option<&Loot>,
        &mut Mind,
        &mut Abilities,
        &mut Health,
    )>,
    #[resource] map: &Map,
    #[resource] hazards: &Hazards,
    #[resource] sight: &Sight,
    #[resource] light: &Light,
    #[resource] paths: &mut PathFinder,
    #[resource] dice: &mut Dice,
    #[resource] round: &mut Round,
    #[resource] actions: &mut Actions,
    #[resource] events: &mut Events,
) {
    let roster = &Roster::of(world, figures);
    let mut crowd = TileMask::new(map.size());
    crowd.extend(roster.all.iter().map(|figure| figure.at));
    let mut around = Surroundings { map, hazards, sight, light, roster, crowd, paths, dice };

    let mut ready = Vec::new();
    minds.for_each_mut(world, |parts| {
        let (_, &Position(at), _, instincts, _, _, ref mind, ..) = parts;
        if mind.awareness != Awareness::Asleep && is_ready(at, instincts, mind) {
            ready.push(parts);
        }
    });
    // Those nearest their quarry go first, so that a file of monsters moves as one.
    ready.sort_unstable_by_key(|&(&id, &Position(at), .., ref mind, _, _)| match mind.awareness {
        Awareness::Hunting { last_seen, .. } => (steps_between(at, last_seen), id),
        _ => (i32::MAX, id),
    });

    for (&id, _, &who, &instincts, &locomotion, loot, mind, abilities, health) in ready {
        let body = roster.all.iter().find(|figure| figure.id == id).expect("every mind has a body");
        let looks_for_prey = mind.awareness.is_hunting() || mind.is_cut_off;
        let prey = looks_for_prey.then(|| prey_of(body, mind, &around)).flatten();
        let me = Thinker { body, mind, abilities, instincts, locomotion, has_loot: loot.is_some() };
        let decision = decide(&me, prey, &mut around);
        if mind.awareness.is_hunting() {
            mind.target = prey.map(|prey| prey.id).or(mind.target);
        }
        let (source, crowd) = (Source::of(body.entity, who, body.at), &mut around.crowd);
        let mut turn = Turn { source, body, mind, abilities, health, crowd, actions, events };
        turn.spend(&decision, instincts);
        turn.take(decision);
        round.is_due |= mind.energy > 0;
    }
}

/// One monster's action.
struct Turn<'a> {
    source: Source,
    body: &'a Figure,
    mind: &'a mut Mind,
    abilities: &'a mut Abilities,
    health: &'a mut Health,
    crowd: &'a mut TileMask,
    actions: &'a mut Actions,
    events: &'a mut Events,
}

impl Turn<'_> {
    /// Charges it for its time, and keeps count of how its hunt is going.
    fn spend(&mut self, decision: &Decision, instincts: Instincts) {
        let mind = &mut *self.mind;
        let is_step = matches!(decision, Decision::Step(_) | Decision::CutOff(Some(_)));
        mind.energy -= if is_step && instincts.is_fast { Mind::TURN / 2 } else { Mind::TURN };
        if !mind.awareness.is_hunting() {
            return;
        }
        match decision {
            Decision::Idle | Decision::CutOff(_) => {
                mind.idle_turns = mind.idle_turns.saturating_add(1)
            }
            Decision::Swing(_) | Decision::Use(_) | Decision::WindOn => mind.idle_turns = 0,
            // One that has lost patience with a stand-off keeps coming until it has struck.
            Decision::Step(_) if mind.is_cut_off || mind.idle_turns < LONGEST_STAND_OFF => {
                mind.idle_turns = 0
            }
            _ => {}
        }
        // A flit says nothing of whether there is a way.
        if !matches!(decision, Decision::Stroll(_)) {
            mind.is_cut_off = matches!(decision, Decision::CutOff(_));
        }
    }

    fn take(mut self, decision: Decision) {
        match decision {
            Decision::Idle => self.mind.energy = self.mind.energy.min(0),
            Decision::CutOff(step) => self.bide(step),
            Decision::TakeHeart => self.mind.is_cut_off = false,
            Decision::Step(to) => self.step(to),
            Decision::Stroll(heading) => {
                self.mind.heading = Some(heading);
                self.step(self.body.at + heading.offset());
            }
            Decision::Swing(heading) => self.actions.push(self.source, Attack::Swing(heading)),
            Decision::LashOut(at) => self
                .actions
                .push(self.source, Attack::Strike { at, damage: None, kind: BlowKind::Melee }),
            Decision::Use(windup) => {
                if windup.turns > 0 {
                    self.announce(Deed::WindsUp);
                }
                self.wind(windup);
            }
            Decision::WindOn => {
                if let Some(windup) = self.abilities.windup.take() {
                    self.wind(Windup { turns: windup.turns.saturating_sub(1), ..windup });
                }
            }
        }
    }

    /// Holds an aimed ability for another turn, or lets it go.
    fn wind(&mut self, windup: Windup) {
        if windup.turns > 0 {
            // However fast it is, its foe gets one move to answer.
            self.mind.energy = self.mind.energy.min(0);
            self.abilities.windup = Some(windup);
        } else {
            self.abilities.recharge[windup.ability] = self.abilities.all()[windup.ability].recharge;
            self.actions.push(self.source, Casting::Ability(windup));
        }
    }

    fn bide(&mut self, step: Option<Point>) {
        match step {
            Some(to) => self.step(to),
            None => self.mind.energy = self.mind.energy.min(0),
        }
        if let Awareness::Hunting { last_seen, .. } = self.mind.awareness
            && self.mind.idle_turns > LONGEST_STAND_OFF
        {
            let away = Direction::towards(last_seen, self.body.at);
            if let Some(deed) = give_up(self.mind, self.health, self.body.faction, away) {
                self.announce(deed);
            }
        }
    }

    fn step(&mut self, to: Point) {
        if !self.body.statuses.has(Status::Webbed) {
            self.crowd.set(self.body.at, false);
            self.crowd.insert(to);
            self.actions.push(self.source, Step(to));
        }
    }

    fn announce(&mut self, deed: Deed) {
        if let Some(who) = self.source.actor() {
            self.events.push(Event::Did { who, at: self.body.at, deed });
        }
    }
}

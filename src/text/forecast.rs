//! What foresight has to tell, in words.

use super::the;
use crate::content::{Roll, Status};
use crate::game::{Actor, Awareness, Command, Event, Id, Luck, Scenario, SeenMonster, View};

/// The hits to kill, both ways, and what a sneak attack would do.
pub fn monster_odds(monster: &SeenMonster, view: &View, scenario: &mut Scenario) -> Vec<String> {
    let mut blows = |attacker, victim, awareness| {
        span([Luck::Bad, Luck::Good].map(|luck| scenario.blow(attacker, victim, awareness, luck)))
    };
    let hits = |health: i32, damage: Roll| {
        let hits =
            span([damage.least, damage.most].map(|blow| (health + blow.max(1) - 1) / blow.max(1)));
        format!("{hits} {}", if hits.most == 1 { "hit" } else { "hits" })
    };
    let its = blows(monster.id, Id::PLAYER, None);
    let yours = blows(Id::PLAYER, monster.id, Some(Awareness::Wary));
    let mut lines = Vec::new();
    if its.most > 0 {
        lines.push(format!("It hits for {its}: {} to kill you.", hits(view.health.current, its)));
    }
    if yours.most > 0 {
        lines.push(format!(
            "You hit for {yours}: {} to kill it.",
            hits(monster.health.current, yours)
        ));
    }
    if yours.most > 0 && monster.mind.awareness.is_off_guard() {
        let sneak = blows(Id::PLAYER, monster.id, None);
        let kill = if sneak.least >= monster.health.current { ", and kills it" } else { "" };
        lines.push(format!("A sneak attack does {sneak}{kill}."));
    }
    lines
}

/// What a shot would do to each one that it touches, given its events with bad luck and with good.
pub fn shot_forecast(outcomes: &[Vec<Event>; 2]) -> String {
    let mut touched = Vec::new();
    for who in outcomes.iter().flatten().filter_map(victim_of_player) {
        if !touched.contains(&who) {
            touched.push(who);
        }
    }
    let fate = |&who: &Actor| {
        let of =
            |luck: usize| outcomes[luck].iter().filter(move |it| victim_of_player(it) == Some(who));
        let damage =
            |event: &Event| if let Event::Hurt { damage, .. } = *event { damage } else { 0 };
        let damage = span([0, 1].map(|luck| of(luck).map(damage).sum()));
        let dies = [0, 1].map(|luck| of(luck).any(|event| matches!(event, Event::Died { .. })));
        let mut parts = Vec::from_iter((damage.most > 0).then(|| format!("{damage} damage")));
        if dies != [true; 2] {
            parts.extend(of(0).filter_map(|event| match *event {
                Event::Afflicted { status, .. } if status != Status::Braced => {
                    Some(status.to_string())
                }
                Event::Shoved { .. } => Some("knocked back".into()),
                Event::Healed { amount, .. } => Some(format!("healed by {amount}")),
                _ => None,
            }));
        }
        if dies.contains(&true) {
            parts.push(if dies == [true; 2] { "dies" } else { "may die" }.into());
        }
        format!("{}: {}. ", super::capitalised(&the(who)), parts.join(", "))
    };
    touched.iter().map(fate).collect()
}

/// What the whole turn would cost, if anything.
pub fn harm_forecast(command: Command, scenario: &mut Scenario) -> Option<String> {
    let harm = scenario.harm(command).ok().filter(|harm| harm.harm > 0)?;
    Some(format!(
        "You would lose {}{} this turn.",
        if harm.sure { "" } else { "up to " },
        harm.harm
    ))
}

fn victim_of_player(event: &Event) -> Option<Actor> {
    let (Event::Hurt { by, victim: who, .. }
    | Event::Died { by, victim: who, .. }
    | Event::Afflicted { by, who, .. }
    | Event::Shoved { by, who, .. }
    | Event::Healed { by, who, .. }) = *event
    else {
        return None;
    };
    (by == Some(Actor::Player)).then_some(who)
}

fn span([a, b]: [i32; 2]) -> Roll {
    Roll { least: a.min(b), most: a.max(b) }
}

//! Events and views as short text for tests to compare, apart from the interface's wording.

use gloamkeep::game::{Actor, Cause, Event, Missile, View};
use gloamkeep::map::{Point, TileType};

pub fn tell(events: &[Event]) -> String {
    events.iter().map(phrase).collect::<Vec<_>>().join(", ")
}

fn phrase(event: &Event) -> String {
    match *event {
        Event::Did { who, deed, .. } => format!("{} {deed:?}", name(who)),
        Event::Hurt { cause, by, victim, damage, is_sneak, .. } => {
            let verb = if is_sneak { "stabs" } else { "hits" };
            let doer = by.filter(|_| cause == Cause::Blow).map_or(cause.into(), name);
            format!("{doer} {verb} {} {damage}", name(victim))
        }
        Event::Died { victim, .. } => format!("{} dies", name(victim)),
        Event::Healed { who, amount, .. } => format!("{} heals {amount}", name(who)),
        Event::Afflicted { who, status, .. } => format!("{} is {status}", name(who)),
        Event::Shoved { who, .. } => format!("{} is shoved", name(who)),
        Event::Flew { missile: Missile::Item(item), .. } => format!("{} flies", item.id()),
        Event::Flew { missile: Missile::Bolt(bolt), .. } => format!("{bolt:?} flies"),
        Event::Spilled { spill, .. } => format!("{spill:?} spills"),
        Event::Broke { tile, .. } => format!("{tile:?} breaks"),
        Event::Stole { thief, item } => format!("{} steals {}", name(thief), item.id()),
        Event::PickedUp { item, .. } => format!("got {}", item.kind.id()),
        Event::LeftLying(item) => format!("left {}", item.kind.id()),
        Event::PassedOver(item) => format!("passed {}", item.kind.id()),
        Event::Lost { item, .. } => format!("lost {}", item.kind.id()),
        Event::Dropped(item) => format!("dropped {}", item.kind.id()),
        Event::Equipped(item) => format!("put on {}", item.id()),
        Event::Unequipped(item) => format!("took off {}", item.id()),
        Event::Used(item) => format!("used {}", item.id()),
        Event::Identified { flask, kind } => format!("{} is {}", flask.id, kind.id),
        Event::Enchanted(item) => format!("{} is +{}", item.kind.id(), item.enchantment),
        Event::Recharged(staff) => format!("{} recharges", staff.id),
        Event::WardenCame(warden) => format!("{} comes", warden.id),
        _ => format!("{event:?}"),
    }
}

fn name(actor: Actor) -> &'static str {
    match actor {
        Actor::Player => "player",
        Actor::Monster(_, kind) => kind.id.as_str(),
        Actor::Unseen => "something",
    }
}

/// What the player knows, as a scene is drawn. `*` is fire, `$` gas, `x` marked and `?` unknown.
pub fn picture(view: &View) -> String {
    let row = |y| (1..view.size().width - 1).map(|x| symbol(view, Point { x, y })).collect();
    (1..view.size().height - 1).map(row).collect::<Vec<String>>().join(" ")
}

fn symbol(view: &View, at: Point) -> char {
    match view.monsters.iter().find(|monster| monster.at == at) {
        Some(monster) => monster.kind.name.chars().next().unwrap(),
        None if at == view.at => '@',
        None if view.hazards.fire.contains(at) => '*',
        None if view.hazards.gas.contains(at) => '$',
        None if view.marked.contains(&at) => 'x',
        None if view.items.iter().any(|item| item.at == at) => '!',
        None => view.tile(at).map_or('?', TileType::symbol),
    }
}

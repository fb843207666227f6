//! What happened, as lines of the log.

use super::{item_name, item_verb, with_article};
use crate::content::{Behaviour, Colour, MonsterKind, Status};
use crate::game::{Actor, Cause, Deed, Event, Lantern, Missile, Outcome, Quest, View};
use crate::map::TileType;
use crate::picture::palette::{self, BAD, COOL, GOLD, GOOD, MUTED, TEXT};

/// The event's message, unless it is plain enough from the picture.
pub fn describe(event: &Event) -> Option<(String, Colour)> {
    use Actor::{Monster, Player};
    let fixed = |text: &str, colour| (text.to_owned(), colour);
    Some(match *event {
        Event::Did { kind, deed, .. } => deed_of(kind, deed),
        Event::Hurt { cause, victim, damage, is_sneak, .. } => {
            hurt(cause, victim, damage, is_sneak)
        }
        Event::Died { victim: Player, .. } => fixed("You die.", BAD),
        Event::Died { victim: Monster(kind), cause: Cause::Chasm, .. } => {
            (format!("The {} falls into the dark.", kind.name), GOOD)
        }
        Event::Died { victim: Monster(kind), .. } => (format!("The {} dies.", kind.name), GOOD),
        Event::Healed { who: Player, amount, .. } => (format!("You regain {amount} health."), GOOD),
        Event::Healed { who: Monster(kind), amount, .. } => {
            (format!("The {} regains {amount}.", kind.name), TEXT)
        }
        Event::Flew { missile: Missile::Item(item), .. } => {
            (format!("You throw the {}.", item.name()), TEXT)
        }
        Event::Afflicted { status: Status::Braced, .. }
        | Event::Flew { .. }
        | Event::Spilled { .. } => return None,
        Event::Afflicted { who: Player, status, .. } => {
            (format!("You are {status}!"), palette::of_status(status))
        }
        Event::Afflicted { who: Monster(kind), status, .. } => {
            (format!("The {} is {status}.", kind.name), TEXT)
        }
        Event::Shoved { who: Player, .. } => fixed("You are knocked back!", BAD),
        Event::Shoved { who: Monster(kind), .. } => {
            (format!("The {} is knocked back.", kind.name), TEXT)
        }
        Event::Broke { tile, .. } => fixed(breakage(tile), GOLD),
        Event::Stole { thief, item } => {
            (format!("The {} steals your {} and runs!", thief.name, item.name()), BAD)
        }

        Event::PickedUp { item, slot } => {
            (format!("You take: {} (slot {slot}).", item_name(item)), COOL)
        }
        Event::LeftLying(item) => {
            (format!("Your pack has no room for: {}.", item_name(item)), GOLD)
        }
        Event::Dropped(item) => (format!("You drop: {}.", item_name(item)), MUTED),
        Event::Equipped(item) => (format!("You equip the {}.", item.name()), COOL),
        Event::Unequipped(item) => (format!("You put away the {}.", item.name()), MUTED),
        Event::Used(item) => (format!("You {} the {}.", item_verb(item), item.name()), TEXT),
        Event::Identified { flask, kind } => {
            (format!("The {} is {}.", flask.name, with_article(&kind.name)), COOL)
        }
        Event::Enchanted(item) => (format!("It is now: {}.", item_name(item)), COOL),
        Event::Recharged(kind) => (format!("Your {} gains a charge.", kind.name), MUTED),
        Event::GrewHardier(gain) => {
            (format!("You are healed, and your full health grows by {gain}."), GOOD)
        }
        Event::ChoiceMade => fixed("The other pedestals stand empty.", MUTED),
        Event::StatuesWoke => fixed("Stone grinds on stone. The statues are waking!", BAD),

        Event::Lantern(Lantern::Open) => fixed("You open the lantern.", GOLD),
        Event::Lantern(Lantern::Shuttered) => fixed("You shutter the lantern.", COOL),
        Event::Hampered(Status::Confused) => fixed("You stumble.", BAD),
        Event::Hampered(status) => (format!("You are {status}, and cannot move."), BAD),
        Event::Teleported => fixed("The world lurches.", COOL),
        Event::Mapped => fixed("The shape of this level comes to you.", COOL),
        Event::Arrived { depth } => (format!("You reach depth {depth}."), GOLD),
        Event::ClockRunsLow { turns } => {
            (format!("A bell tolls below. The Warden comes in {turns} turns."), BAD)
        }
        Event::WardenCame(kind) => {
            (format!("The {} has come for you. Your wounds stop healing. Run!", kind.name), BAD)
        }
        Event::AmuletTaken => fixed(
            "You take the Amulet, and every light dies. A portal opens where you came in!",
            GOLD,
        ),
        Event::Won => fixed("The Amulet is yours!", GOLD),
    })
}

fn deed_of(kind: &MonsterKind, deed: Deed) -> (String, Colour) {
    let (words, colour) = match deed {
        Deed::Notices => ("notices you!", GOLD),
        Deed::GivesUp => ("gives up the chase.", MUTED),
        Deed::WindsUp => ("takes aim. Get off the marked tiles!", BAD),
        Deed::Misses => ("smashes the floor.", GOOD),
        Deed::Crashes => ("crashes headlong!", GOOD),
        Deed::RaisesAlarm => ("sounds the alarm!", BAD),
        Deed::Summons => ("calls up a minion.", BAD),
        Deed::Casts => ("chants.", TEXT),
        Deed::Splits => ("splits in two!", GOLD),
        Deed::Bursts => ("bursts!", GOLD),
        Deed::Snuffs => ("snuffs your lantern!", BAD),
        Deed::ShrugsOff if kind.is(&Behaviour::Shadowy) => ("cannot be hurt in the dark!", GOLD),
        Deed::ShrugsOff => ("is unharmed.", GOLD),
        Deed::Follows => ("follows you down!", BAD),
    };
    (format!("The {} {words}", kind.name), colour)
}

fn hurt(cause: Cause, victim: Actor, damage: i32, is_sneak: bool) -> (String, Colour) {
    let (whom, colour) = match victim {
        Actor::Player => ("you".to_owned(), BAD),
        Actor::Monster(kind) => (format!("the {}", kind.name), if is_sneak { GOLD } else { TEXT }),
    };
    let how = match cause {
        Cause::Blow(Actor::Player) if is_sneak => "Sneak attack! You hit",
        Cause::Blow(Actor::Player) => "You hit",
        Cause::Blow(Actor::Monster(kind)) => &format!("The {} hits", kind.name),
        Cause::Fire => "Fire burns",
        Cause::Poison => "Poison racks",
        Cause::Lightning => "Lightning strikes",
        Cause::Impact => "The impact bruises",
        Cause::Chasm => "The fall hurts",
    };
    (format!("{how} {whom} for {damage}."), colour)
}

fn breakage(tile: TileType) -> &'static str {
    match tile {
        TileType::FirePlate => "Click. Flames burst from the floor!",
        TileType::GasPlate => "Click. Poison gas hisses out!",
        TileType::AlarmPlate => "Click. A gong rings through the level!",
        TileType::Brazier => "The brazier topples, and its coals scatter!",
        _ => "The barricade comes down with a crash.",
    }
}

/// How the run ended, or how it stands, in one sentence.
pub fn epitaph(view: &View) -> String {
    let fate = match view.progress.outcome {
        Outcome::Won => {
            return format!("Won the Amulet with {} health to spare.", view.health.current);
        }
        Outcome::Playing => "Gave up",
        Outcome::Dead(Cause::Blow(Actor::Monster(kind))) if kind.is(&Behaviour::Unkillable) => {
            &format!("Taken by the {}", kind.name)
        }
        Outcome::Dead(Cause::Blow(Actor::Monster(kind))) => {
            &format!("Killed by {}", with_article(&kind.name))
        }
        Outcome::Dead(Cause::Fire) => "Burnt to death",
        Outcome::Dead(Cause::Poison) => "Died of poison",
        Outcome::Dead(Cause::Lightning) => "Struck by lightning",
        Outcome::Dead(_) => "Dashed against the stone",
    };
    let prize =
        if view.progress.quest == Quest::Escaping { ", with the Amulet in hand" } else { "" };
    format!(
        "{fate} in the {} at depth {}{prize}.",
        view.place_name.to_lowercase(),
        view.progress.depth
    )
}

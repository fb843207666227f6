//! What happened, as lines of the log.

use super::{capitalised, item_name, item_verb, the, with_article};
use crate::content::{Colour, Modifier, Status, Ward};
use crate::game::{Actor, Cause, Deed, Event, Killer, Lantern, Missile, Outcome, Quest, View};
use crate::map::TileType;
use crate::picture::palette::{self, BAD, COOL, GOLD, GOOD, MUTED, TEXT};

/// The event's message, unless it is plain enough from the picture.
pub fn describe(event: &Event) -> Option<(String, Colour)> {
    use Actor::Player;
    let fixed = |text: &str, colour| (text.to_owned(), colour);
    let of = |who, words: &str, colour| (format!("{} {words}", capitalised(&the(who))), colour);
    Some(match *event {
        Event::Did { who: Player, deed, .. } => fixed(own_deed(deed)?, TEXT),
        Event::Did { who, deed, .. } => {
            let (words, colour) = monster_deed(deed);
            of(who, words, colour)
        }
        Event::Hurt { cause, by, victim, damage, is_sneak, .. } => {
            hurt(cause, by, victim, damage, is_sneak)
        }
        Event::Died { victim: Player, .. } => fixed("You die.", BAD),
        Event::Died { victim, cause: Cause::Chasm, .. } => of(victim, "falls into the dark.", GOOD),
        Event::Died { victim, .. } => of(victim, "dies.", GOOD),
        Event::Healed { who: Player, amount, .. } => (format!("You regain {amount} health."), GOOD),
        Event::Healed { who, amount, .. } => of(who, &format!("regains {amount}."), TEXT),
        Event::Flew { missile: Missile::Item(item), .. } => {
            (format!("You throw the {}.", item.name()), TEXT)
        }
        Event::Afflicted { status: Status::Braced, .. }
        | Event::Flew { .. }
        | Event::Spilled { .. } => return None,
        Event::Afflicted { who: Player, status, .. } => {
            (format!("You are {status}!"), palette::of_status(status))
        }
        Event::Afflicted { who, status, .. } => of(who, &format!("is {status}."), TEXT),
        Event::Shoved { who: Player, .. } => fixed("You are knocked back!", BAD),
        Event::Shoved { who, .. } => of(who, "is knocked back.", TEXT),
        Event::Broke { tile, .. } => fixed(breakage(tile), GOLD),
        Event::Stole { thief, item } => {
            of(thief, &format!("steals your {} and runs!", item.name()), BAD)
        }

        Event::PassedOver(item) => {
            (format!("You leave the {}: yours is at least as strong.", item_name(item)), MUTED)
        }
        Event::Lost { item, .. } => (format!("Lost in the chasm: {}.", item_name(item)), BAD),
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

/// Only some deeds can be the player's, by way of an item.
fn own_deed(deed: Deed) -> Option<&'static str> {
    match deed {
        Deed::Summons => Some("You call up a minion."),
        Deed::Crashes => Some("You crash headlong!"),
        Deed::ShrugsOff | Deed::HidesInShadow => Some("You are unharmed."),
        _ => None,
    }
}

fn monster_deed(deed: Deed) -> (&'static str, Colour) {
    match deed {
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
        Deed::HidesInShadow => ("cannot be hurt in the dark!", GOLD),
        Deed::Vanishes => ("vanishes.", TEXT),
        Deed::ShrugsOff => ("is unharmed.", GOLD),
        Deed::Follows => ("follows you down!", BAD),
    }
}

fn hurt(
    cause: Cause,
    by: Option<Actor>,
    victim: Actor,
    damage: i32,
    is_sneak: bool,
) -> (String, Colour) {
    let colour = match victim {
        Actor::Player => BAD,
        _ if is_sneak => GOLD,
        _ => TEXT,
    };
    let how = match cause {
        Cause::Blow => match by.unwrap_or(Actor::Unseen) {
            Actor::Player if is_sneak => "Sneak attack! You hit",
            Actor::Player => "You hit",
            attacker => &format!("{} hits", capitalised(&the(attacker))),
        },
        Cause::Fire => "Fire burns",
        Cause::Poison => "Poison racks",
        Cause::Lightning => "Lightning strikes",
        Cause::Impact => "The impact bruises",
        Cause::Chasm => "The fall hurts",
    };
    (format!("{how} {} for {damage}.", the(victim)), colour)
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
        Outcome::Dead(Killer::Monster(kind))
            if kind.makeup().modifiers.contains(&Modifier::Ignores(Ward::Everything)) =>
        {
            &format!("Taken by the {}", kind.name)
        }
        Outcome::Dead(Killer::Monster(kind)) => &format!("Killed by {}", with_article(&kind.name)),
        Outcome::Dead(Killer::Hazard(Cause::Fire)) => "Burnt to death",
        Outcome::Dead(Killer::Hazard(Cause::Poison)) => "Died of poison",
        Outcome::Dead(Killer::Hazard(Cause::Lightning)) => "Struck by lightning",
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

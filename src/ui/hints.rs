//! One line of advice, the first time that each thing matters.

use crate::config::{Action, KeyMap};
use crate::content::{Condition, Effect, ItemClass, Makeup, Test, Trigger};
use crate::game::{Awareness, Lantern, View};
use crate::map::{Rect, RectExt, TileType};

/// How long a hint stays up, in turns, and how long before a less urgent one may replace it.
const LIFETIME: u32 = 14;
const LEAST_LIFETIME: u32 = 4;

struct Hint {
    matters: fn(&View) -> bool,
    /// `{}` stands for the key of `action`.
    advice: &'static str,
    action: Action,
}

const fn hint(matters: fn(&View) -> bool, action: Action, advice: &'static str) -> Hint {
    Hint { matters, advice, action }
}

fn carries(view: &View, suits: fn(&ItemClass) -> bool) -> bool {
    view.pack.iter().any(|(_, stack)| !stack.is_equipped && stack.kind.class().is_some_and(suits))
}

fn is_near(view: &View, suits: fn(TileType) -> bool) -> bool {
    Rect::around(view.at, 2).points().any(|at| view.tile(at).is_some_and(suits))
}

fn is_hunted_by(view: &View, suits: fn(&Makeup) -> bool) -> bool {
    view.hunters().any(|hunter| suits(hunter.kind.makeup()))
}

fn sleeper_is_known(view: &View) -> bool {
    view.known_monsters()
        .any(|monster| monster.is_foe() && monster.mind.awareness == Awareness::Asleep)
        && view.hunters().count() == 0
}

/// The most urgent first.
const HINTS: [Hint; 23] = [
    hint(
        |view| view.marked.contains(&view.at),
        Action::Wait,
        "Framed red tiles are struck next turn. Step off them now.",
    ),
    hint(
        |view| view.hunters().count() > 0 && view.health.current * 2 < view.health.max,
        Action::Inventory,
        "You are badly hurt. Open your pack with {}, or run.",
    ),
    hint(
        |view| view.hazards.is_harmful(view.at),
        Action::Wait,
        "Fire and gas hurt everyone in them, and soon die down. Step out.",
    ),
    hint(
        |view| {
            is_hunted_by(view, |it| {
                it.abilities
                    .iter()
                    .any(|ability| ability.conditions.contains(&Condition::Target(Test::Lit)))
            })
        },
        Action::Lantern,
        "It shoots only what is lit. Shutter the lantern with {}, keep from other lights, or break its line.",
    ),
    hint(
        |view| is_hunted_by(view, |it| it.traits.iter().any(|rule| rule.on == Trigger::Dies)),
        Action::Throw,
        "It is bad to stand by when it dies. Walk away, or throw something at it with {}.",
    ),
    hint(
        |view| is_hunted_by(view, |it| it.locomotion.needed_ground().is_some()),
        Action::Wait,
        "It bites hard, but cannot leave the water. Keep back from the shore.",
    ),
    hint(
        |view| view.hunters().count() > 0,
        Action::Look,
        "Walk into a monster to attack it. Press {} to see its rules and your odds.",
    ),
    hint(
        |view| sleeper_is_known(view) && view.lantern == Lantern::Open,
        Action::Lantern,
        "Your lantern will wake it. Press {} to shutter it, at no cost, and creep closer.",
    ),
    hint(
        |view| sleeper_is_known(view) && view.lantern == Lantern::Shuttered,
        Action::Wait,
        "Hit a sleeper for triple damage, or slip past it. Keep out of other lights.",
    ),
    hint(
        |view| view.lantern == Lantern::Shuttered && view.known_monsters().count() == 0,
        Action::Lantern,
        "Press {} to open the lantern and see far again. That takes a turn.",
    ),
    hint(
        |view| view.lantern == Lantern::Shuttered && view.exposure.is_lit,
        Action::Wait,
        "You are standing in another light, so sleepers can wake. The sidebar says from how far.",
    ),
    hint(
        |view| view.progress.turn == 0,
        Action::Wait,
        "You carry the lantern. Move with the arrow keys (there are no diagonals), or click a tile.",
    ),
    hint(
        |view| view.progress.turn >= 3 && view.monsters.is_empty(),
        Action::Explore,
        "Press {} to explore. You stop as soon as anything turns up.",
    ),
    hint(
        |view| {
            view.progress.can_recover()
                && view.hunters().count() == 0
                && view.health.missing() * 4 > view.health.max
        },
        Action::Rest,
        "Press {} to rest until healed. It uses up the clock.",
    ),
    hint(
        |view| view.progress.kills > 0,
        Action::Wait,
        "Fights are loud, and whatever hears one comes hunting. Only a sneak kill is silent.",
    ),
    hint(
        |view| {
            carries(view, |class| matches!(class, ItemClass::Armour { .. }))
                && view.stats.protection == 0
        },
        Action::Inventory,
        "That armour is noisy, so you have not put it on. You can in your pack: {}.",
    ),
    hint(
        |view| view.progress.clock.is_some() && view.progress.turn > 100,
        Action::Wait,
        "The blue bar is this level's clock. At zero the Warden comes: it cannot be killed, so leave first.",
    ),
    hint(
        |view| view.objective.is_some(),
        Action::Stairs,
        "Press {} to go straight to the way on, when you are ready.",
    ),
    hint(
        |view| carries(view, |class| class.has(Effect::Enchant)),
        Action::Inventory,
        "Open your pack with {} and read that scroll: it improves your gear for good.",
    ),
    hint(
        |view| {
            carries(view, |class| {
                matches!(class, ItemClass::Staff { .. } | ItemClass::Missile { .. })
            }) && !view.monsters.is_empty()
        },
        Action::Wait,
        "To aim a staff or a missile, press its number in your pack.",
    ),
    hint(
        |view| view.pack.iter().any(|(_, stack)| stack.kind.known().is_none()),
        Action::Throw,
        "Drink an unknown flask when you are safe, or throw it at a foe with {}.",
    ),
    hint(
        |view| is_near(view, TileType::is_trap),
        Action::Look,
        "Plates and webs catch monsters too. Point at anything, or press {}, to learn what it does.",
    ),
    hint(
        |view| view.progress.clock.is_some_and(|turns| turns < 200),
        Action::Stairs,
        "When the clock runs out, the Warden comes. Be near the stairs by then.",
    ),
];

#[derive(Default)]
pub struct Hints {
    given: [bool; HINTS.len()],
    /// The hint on show, and the turn when it appeared.
    current: Option<(usize, u32)>,
}

impl Hints {
    pub fn update(&mut self, view: &View) {
        let turn = view.progress.turn;
        self.current = self.current.filter(|&(index, since)| {
            (since..since + LIFETIME).contains(&turn) && (HINTS[index].matters)(view)
        });
        let may_replace = |index| {
            self.current
                .is_none_or(|(current, since)| index < current || turn >= since + LEAST_LIFETIME)
        };
        if let Some(index) = (0..HINTS.len())
            .find(|&index| !self.given[index] && may_replace(index) && (HINTS[index].matters)(view))
        {
            self.given[index] = true;
            self.current = Some((index, turn));
        }
    }

    pub fn advice(&self, keys: &KeyMap) -> Option<String> {
        self.current
            .map(|(index, _)| HINTS[index].advice.replace("{}", &keys.label(HINTS[index].action)))
    }
}

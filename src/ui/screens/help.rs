//! The rules in brief, and the keys as they are bound now.

use super::{Screen, Transition};
use crate::config::{Action, Key};
use crate::game::Slot;
use crate::map::Direction::{East, North, South, West};
use crate::picture::palette;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::session::Session;

const RULES: [&str; 7] = [
    "Walk into a monster to attack it; there are no diagonals. Blows always land. Red tiles are struck next.",
    "With the lantern open you see far, and are noticed from far. Shutter it to creep up on sleepers.",
    "A monster that is asleep (z) or unaware takes triple damage. A wary (?) or hunting (!) one does not.",
    "Other lights show you too. Fights are loud, and whatever hears one comes hunting.",
    "Resting heals you while the level's clock runs. At zero the Warden comes, and cannot be killed.",
    "Kills earn nothing: your strength comes from what you find. Walking past a fight is often best.",
    "Point at anything to learn its rule. Click to go there, or to attack. A right click goes back.",
];

const KEYS: [(Action, &str); 24] = [
    (Action::Move(North), "North"),
    (Action::Move(South), "South"),
    (Action::Move(West), "West"),
    (Action::Move(East), "East"),
    (Action::Wait, "Wait a turn"),
    (Action::Rest, "Rest until healed"),
    (Action::Explore, "Explore"),
    (Action::Stairs, "Go to the stairs"),
    (Action::Lantern, "Lantern"),
    (Action::Inventory, "Pack"),
    (Action::Throw, "Throw"),
    (Action::PickUp, "Pick up"),
    (Action::Drop, "Drop"),
    (Action::Look, "Look"),
    (Action::NextTarget, "Next target"),
    (Action::Map, "Whole map"),
    (Action::History, "Past messages"),
    (Action::Restart, "Restart"),
    (Action::NextTileset, "Next tileset"),
    (Action::ZoomIn, "Zoom in"),
    (Action::ZoomOut, "Zoom out"),
    (Action::Fullscreen, "Fullscreen"),
    (Action::Help, "Help"),
    (Action::Back, "Back, or menu"),
];

pub struct Help;

impl Screen for Help {
    fn act(&mut self, signal: Signal, _: &mut Session) -> Transition {
        if matches!(signal, Signal::Action(_)) { Transition::Close } else { Transition::Stay }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let keys = &session.settings.keys;
        let names =
            |action| keys.keys(action).iter().map(Key::to_string).collect::<Vec<_>>().join(" ");
        let mut pen = Pen::dialog(canvas, "How to play", 104, RULES.len() + KEYS.len() / 2 + 5);
        pen.line(&session.view().mode.quest, palette::GOLD);
        RULES.iter().for_each(|rule| pen.line(rule, palette::TEXT));
        pen.end_line();
        let (left, right) = KEYS.split_at(KEYS.len() / 2);
        for (left, right) in left.iter().zip(right) {
            for &(action, label) in [left, right] {
                pen.write(&format!("{label:<20}"), palette::MUTED)
                    .write(&format!("{:<30}", names(action)), palette::GOLD);
            }
            pen.end_line();
        }
        let slots: Vec<_> = Slot::all().map(|slot| keys.label(Action::UseSlot(slot))).collect();
        pen.write(&format!("{:<20}", "Use a pack slot"), palette::MUTED)
            .line(&slots.join(" "), palette::GOLD);
        pen.end_line();
        pen.button(keys, Action::Back, "close");
    }
}

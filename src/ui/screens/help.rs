//! The keys, from the bindings in force.

use super::{Screen, Transition};
use crate::config::Action;
use crate::game::Slot;
use crate::map::Direction;
use crate::picture::Frame;
use crate::ui::layout::Layout;
use crate::ui::palette;
use crate::ui::pen::Pen;
use crate::ui::session::Session;

pub struct Help;

impl Screen for Help {
    fn act(&mut self, _: Action, _: &mut Session) -> Transition {
        Transition::Close
    }

    fn draw(&self, session: &Session, layout: &Layout, frame: &mut Frame) {
        let moves =
            Direction::ALL.map(|direction| (Action::Move(direction), format!("{direction:?}")));
        let potion = Slot::all().take(1).map(|slot| (Action::UseSlot(slot), "Drink a potion"));
        let others = [
            (Action::Wait, "Wait"),
            (Action::Restart, "Restart"),
            (Action::NextTileset, "Next tileset"),
            (Action::Back, "Back"),
        ];
        let rows: Vec<_> = moves
            .into_iter()
            .chain(potion.chain(others).map(|(action, label)| (action, label.into())))
            .collect();

        let mut pen =
            Pen::dialog(frame, layout, ("How to play", palette::GOLD), 56, rows.len() as i32 + 3);
        pen.paragraph("Step on the Amulet to win. Walk into a monster to attack it, or keep your distance and let it sleep.", palette::TEXT);
        pen.end_line();
        for (action, label) in rows {
            let keys: Vec<_> = session.keys.keys(action).map(|key| key.to_string()).collect();
            pen.write(&format!("{label:<18}"), palette::TEXT).line(&keys.join("  "), palette::GOLD);
        }
    }
}

//! Choosing a tile to throw or zap at.

use super::look::Cursor;
use super::{Screen, Transition};
use crate::config::Action;
use crate::game::{Command, Event, Luck, Refusal, Scenario, Slot, Target, View};
use crate::map::{Point, TileType, line_to};
use crate::picture::palette;
use crate::text;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::scene;
use crate::ui::session::Session;

#[derive(Clone, Copy, PartialEq)]
pub enum Shot {
    Use,
    Throw,
}

pub struct AimScreen {
    shot: Shot,
    slot: Slot,
    from: Point,
    cursor: Cursor,
}

impl AimScreen {
    pub fn new(shot: Shot, slot: Slot, view: &View) -> Self {
        let mut targets: Vec<_> = view
            .known_monsters()
            .filter(|monster| monster.is_foe() && view.in_range.contains(monster.at))
            .collect();
        targets.sort_by_key(|monster| !monster.mind.awareness.is_hunting());
        Self {
            shot,
            slot,
            from: view.at,
            cursor: Cursor::new(targets.iter().map(|monster| monster.at).collect(), view),
        }
    }

    fn command(&self) -> Command {
        match self.shot {
            Shot::Use => Command::Use(self.slot, Target::Tile(self.cursor.at)),
            Shot::Throw => Command::Throw(self.slot, self.cursor.at),
        }
    }

    /// Where the shot would end, and what would come of it.
    fn forecast(&self, scenario: &mut Scenario) -> Result<(Point, String), Refusal> {
        let mut events = |luck| {
            scenario.rewind(luck);
            scenario.step(self.command())
        };
        let outcomes = [events(Luck::Bad)?, events(Luck::Good)?];
        let end = match outcomes[0].iter().find(|event| matches!(event, Event::Flew { .. })) {
            Some(&Event::Flew { to, from, .. }) if from == self.from => to,
            _ => self.cursor.at,
        };
        let harm = text::harm_forecast(self.command(), scenario).unwrap_or_default();
        Ok((end, text::shot_forecast(&outcomes) + &harm))
    }
}

impl Screen for AimScreen {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        self.cursor.steer(signal, &session.view());
        // The key that began the aiming also ends it, so a double tap shoots the nearest foe.
        let fires =
            matches!(signal, Signal::Tile(_) | Signal::Action(Action::Confirm | Action::Throw))
                || signal == Signal::Action(Action::UseSlot(self.slot));
        if signal == Signal::Action(Action::Back)
            || (fires && session.play(self.command()).is_some())
        {
            Transition::Close
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (view, keys, target) = (session.view(), &session.settings.keys, self.cursor.at);
        let Some(stack) = view.pack.get(self.slot) else { return };
        canvas.map_hotspot();
        let Some(forecast) = session.imagine(|scenario| self.forecast(scenario)) else { return };
        if let Ok((end, _)) = forecast {
            let is_solid = |at| view.tile(at).is_some_and(TileType::blocks_sight);
            let trail = line_to(view.at, target, is_solid).take_while(|&at| at != end);
            scene::draw_trail(trail.filter(|&at| view.tile(at).is_some()), palette::COOL, canvas);
            scene::draw_cursor(end, palette::COOL, canvas);
        }
        scene::draw_cursor(
            target,
            if forecast.is_ok() { palette::COOL } else { palette::BAD },
            canvas,
        );
        let remark = forecast.as_ref().ok().map(|(_, words)| words.as_str());
        scene::draw_tile_card(target, remark, session, canvas);

        let mut pen = Pen::panel(canvas, canvas.layout.key_bar, 4);
        pen.button(keys, Action::Confirm, if self.shot == Shot::Throw { "throw" } else { "shoot" });
        pen.button(keys, Action::NextTarget, "next target").button(keys, Action::Back, "cancel");
        pen.write(
            &format!("Aiming the {}. Move keys shift the cursor. ", stack.kind.name()),
            palette::COOL,
        );
        if let Some(refusal) = forecast.err().filter(|_| target != view.at) {
            pen.write(&refusal.to_string(), palette::BAD);
        }
    }

    fn focus(&self) -> Option<Point> {
        Some(self.cursor.focus)
    }
}

//! A cursor on the map, and what is under it.

use super::{Screen, Transition, play};
use crate::config::Action;
use crate::game::View;
use crate::map::{Point, RectExt, steps_between};
use crate::picture::palette;
use crate::text;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::scene;
use crate::ui::session::Session;

pub struct Cursor {
    pub at: Point,
    /// What the next-target key goes round.
    targets: Vec<Point>,
    /// The camera follows the keys only, or the map would slide from under the mouse.
    pub focus: Point,
}

impl Cursor {
    pub fn new(targets: Vec<Point>, view: &View) -> Self {
        let at = targets.first().copied().unwrap_or(view.at);
        Self { at, targets, focus: at }
    }

    pub fn steer(&mut self, signal: Signal, view: &View) {
        match signal {
            Signal::HoverTile(at) | Signal::Tile(at) => {
                self.at = at;
                return;
            }
            Signal::Action(Action::Move(way)) | Signal::Held(Action::Move(way)) => {
                self.at = view.size().bounds().nearest_to(self.at + way.offset())
            }
            Signal::Action(Action::NextTarget) => {
                let next = self
                    .targets
                    .iter()
                    .position(|&target| target == self.at)
                    .map_or(0, |index| (index + 1) % self.targets.len());
                self.at = self.targets.get(next).copied().unwrap_or(self.at);
            }
            _ => return,
        }
        self.focus = self.at;
    }
}

pub struct LookScreen(Cursor);

impl LookScreen {
    pub fn new(view: &View) -> Self {
        let mut things: Vec<_> = view
            .items
            .iter()
            .map(|item| item.at)
            .filter(|&at| view.visible.contains(at))
            .chain(view.objective)
            .collect();
        things.sort_by_key(|&at| (steps_between(at, view.at), at.x, at.y));
        things.dedup();
        things.retain(|&at| view.monster_at(at).is_none());
        Self(Cursor::new(
            view.known_monsters().map(|monster| monster.at).chain(things).collect(),
            view,
        ))
    }
}

impl Screen for LookScreen {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        self.0.steer(signal, &session.view());
        match signal {
            Signal::Action(Action::Confirm) if self.0.at != session.view().at => {
                match play::click(self.0.at, session) {
                    Transition::Open(question) => Transition::Replace(question),
                    _ => Transition::Close,
                }
            }
            Signal::Action(Action::Move(_) | Action::NextTarget) => Transition::Stay,
            Signal::Action(_) => Transition::Close,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (view, keys, at) = (session.view(), &session.settings.keys, self.0.at);
        canvas.map_hotspot();
        scene::draw_trail(session.route_to(at).into_iter().skip(1), palette::GOLD, canvas);
        scene::draw_cursor(at, palette::GOLD, canvas);
        scene::draw_tile_card(at, None, session, canvas);
        let mut pen = Pen::panel(canvas, canvas.layout.key_bar, 4);
        let monster = view.monster_at(at).map(|monster| monster.kind.name.as_str());
        let (ground, _) = view.tile(at).map_or(("the unknown", ""), text::terrain_rule);
        let (subject, steps) = (monster.unwrap_or(ground), steps_between(at, view.at));
        pen.button(keys, Action::Back, "stop looking")
            .button(keys, Action::NextTarget, "next")
            .button(
                keys,
                Action::Confirm,
                if view.monster_at(at).is_some_and(|it| it.is_foe()) && steps == 1 {
                    "attack"
                } else {
                    "go there"
                },
            );
        pen.write(
            &format!("Move keys shift the cursor. Here: {subject}, at distance {steps}."),
            palette::COOL,
        );
    }

    fn focus(&self) -> Option<Point> {
        Some(self.0.focus)
    }
}

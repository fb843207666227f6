//! The dungeon, with its sidebar, log and keys.

use super::confirm::{Confirm, Question};
use super::help::Help;
use super::history::History;
use super::inventory::{Intent, Inventory, use_slot};
use super::look::LookScreen;
use super::menu::Menu;
use super::overview::Overview;
use super::{Screen, Transition, ending, notice, open};
use crate::autopilot::{AutoMove, Interrupter};
use crate::config::Action;
use crate::content::{Colour, Ward};
use crate::game::{Command, Lantern, Outcome, View};
use crate::map::{Direction, Point, Rect, TileType, steps_between};
use crate::picture::palette;
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::layout::LINE_HEIGHT;
use crate::ui::pen::Pen;
use crate::ui::session::Session;
use crate::ui::{scene, sidebar};

const OUT_OF_REACH: &str =
    "It is out of reach: nobody moves or strikes diagonally. Wait, and it will come to you.";

#[derive(Default)]
pub struct Play {
    /// Watches over the key that is down. With none, that key does not repeat.
    hold: Option<Interrupter>,
}

impl Screen for Play {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Action(action) => {
                self.hold = Some(Interrupter::new(&session.view()));
                self.perform(action, session)
            }
            Signal::Held(action)
                if self.hold.is_some() && is_safe_to_repeat(action, &session.view()) =>
            {
                self.perform(action, session)
            }
            Signal::Tile(at) => click(at, session),
            Signal::Item(slot) => open(Inventory::at(slot, &session.view())),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        canvas.map_hotspot();
        draw_backdrop(session, canvas);
        draw_key_bar(session, canvas);
        let view = session.view();
        if view.progress.outcome != Outcome::Playing {
            ending::draw(session, canvas);
            return notice::draw(&session.notices, canvas);
        }
        match canvas.under_pointer() {
            Some(Signal::Tile(at)) if view.tile(at).is_some() => {
                scene::draw_trail(session.route_to(at).into_iter().skip(1), palette::GOLD, canvas);
                scene::draw_cursor(at, palette::TEXT, canvas);
                if !scene::draw_tile_card(at, None, session, canvas) {
                    scene::draw_choices(session, canvas);
                }
            }
            Some(Signal::Topic(title, words)) => scene::draw_topic_card(title, words, canvas),
            Some(Signal::Item(slot)) => {
                if let Some(stack) = view.pack.get(slot) {
                    scene::draw_item_card(stack, canvas);
                }
            }
            _ => scene::draw_choices(session, canvas),
        }

        notice::draw(&session.notices, canvas);
    }
}

impl Play {
    fn perform(&mut self, action: Action, session: &mut Session) -> Transition {
        let (turn, mode) = (session.view().progress.turn, session.view().mode);
        let is_over = session.view().progress.outcome != Outcome::Playing;
        match action {
            Action::Restart if turn == 0 || is_over => session.restart(),
            Action::Restart => return open(Confirm::restart()),
            Action::OtherMode if turn == 0 || is_over => {
                session.replace_run(session.mode_after(mode))
            }
            Action::Help => return open(Help),
            Action::Back => return open(Menu::default()),
            Action::Map => return open(Overview),
            Action::History => return open(History::default()),
            Action::Look | Action::NextTarget => return open(LookScreen::new(&session.view())),
            _ if is_over => {}

            Action::Move(way) => {
                if let Some(question) = peril(way, &session.view()) {
                    return open(Confirm::step(question, way));
                }
                self.play_watched(Command::Move(way), session);
            }
            Action::Wait => self.play_watched(Command::Wait, session),
            Action::Lantern => self.play_watched(Command::Lantern, session),
            Action::PickUp => self.play_watched(Command::PickUp, session),
            Action::Rest => session.begin_auto_move(AutoMove::Rest),
            Action::Explore if session.is_rash_to_explore() => return open(Confirm::explore()),
            Action::Explore => session.begin_auto_move(AutoMove::Explore),
            Action::Stairs => session.begin_auto_move(AutoMove::Onward),
            Action::UseSlot(slot) => {
                return use_slot(slot, session).map_or(Transition::Stay, Transition::Open);
            }
            Action::Inventory => return open(Inventory::new(Intent::Use, &session.view())),
            Action::Throw => return open(Inventory::new(Intent::Throw, &session.view())),
            Action::Drop => return open(Inventory::new(Intent::Drop, &session.view())),
            _ => {}
        }
        Transition::Stay
    }

    fn play_watched(&mut self, command: Command, session: &mut Session) {
        let events = session.play(command).unwrap_or_default();
        self.hold.take_if(|interrupter| interrupter.check(&session.view(), &events).is_err());
    }
}

/// A held key only ever walks onto harmless ground, or waits on it.
fn is_safe_to_repeat(action: Action, view: &View) -> bool {
    let to = if let Action::Move(way) = action { view.at + way.offset() } else { view.at };
    let is_harmless = view
        .tile(to)
        .is_some_and(|tile| tile.is_open() && !tile.is_trap() && tile != TileType::Pedestal);
    is_harmless
        && !view.hazards.is_harmful(to)
        && view.monster_at(to).is_none()
        && view.amulet() != Some(to)
}

/// The question to ask before a step, if it is one that is seldom meant.
fn peril(way: Direction, view: &View) -> Option<Question> {
    let to = view.at + way.offset();
    let minds_fire = !view.hazards.fire.contains(view.at) && !view.wards.ignores(Ward::Fire);
    match view.tile(to)? {
        _ if view.monsters.iter().any(|monster| monster.at == to) => None,
        TileType::Chasm => {
            Some(("Jump into the chasm?", "You land on the next level, with half your health."))
        }
        TileType::Brazier => {
            Some(("Tip the brazier over?", "Its coals scatter away from you, loudly."))
        }
        _ => (minds_fire && view.hazards.fire.contains(to))
            .then_some(("Step into the fire?", "You will burn for a few turns.")),
    }
}

pub(super) fn click(at: Point, session: &mut Session) -> Transition {
    let (here, is_over) = (session.view().at, session.view().progress.outcome != Outcome::Playing);
    let has_item = session.view().items.iter().any(|item| item.at == at);
    let is_foe =
        here.x != at.x && here.y != at.y && session.view().hunters().any(|hunter| hunter.at == at);
    match steps_between(here, at) {
        _ if is_over => {}
        0 if session.view().tile(at) == Some(TileType::Stairs) => {
            session.begin_auto_move(AutoMove::Onward)
        }
        0 => {
            session.play(if has_item { Command::PickUp } else { Command::Wait });
        }
        1 => return Play::default().perform(Action::Move(Direction::towards(here, at)), session),
        2 if is_foe => session.tell(OUT_OF_REACH),
        _ => session.begin_auto_move(AutoMove::GoTo(at)),
    }
    Transition::Stay
}

/// All that every other screen is drawn over.
pub fn draw_backdrop(session: &Session, canvas: &mut Canvas) {
    scene::draw(session, canvas);
    let layout = canvas.layout;
    let mut pen = Pen::panel(canvas, layout.log, 4);
    let wants_hints = session.settings.hints
        && !session.is_watching()
        && session.view().progress.outcome == Outcome::Playing;
    if let Some(advice) = session.hints.advice(&session.settings.keys).filter(|_| wants_hints) {
        pen.canvas.frame.fill(
            Rect { y2: layout.log.y1 + (LINE_HEIGHT + 4) * layout.scale, ..layout.log },
            palette::TIME,
        );
        pen.write("Hint: ", palette::GOLD).paragraph(&advice, Colour::WHITE);
    }
    session.log.draw(&mut pen, 0);
    canvas.hotspot(layout.log, Signal::Action(Action::History));
    sidebar::draw(&session.view(), &session.settings.keys, canvas);
    Pen::panel(canvas, layout.key_bar, 4);
}

fn draw_key_bar(session: &Session, canvas: &mut Canvas) {
    let (view, keys) = (session.view(), &session.settings.keys);
    let mut pen = Pen::panel(canvas, canvas.layout.key_bar, 4);
    pen.button(keys, Action::Help, "help").button(keys, Action::Back, "menu");
    if view.progress.turn == 0 {
        pen.button(
            keys,
            Action::OtherMode,
            &format!("switch to {}", session.mode_after(view.mode).id),
        );
    }
    let lantern = if view.lantern == Lantern::Open { "shutter lantern" } else { "open lantern" };
    let onward = if view.progress.depth < view.last_depth { "stairs" } else { "go on" };
    let buttons = [
        (Action::Explore, "explore"),
        (Action::Lantern, lantern),
        (Action::Wait, "wait"),
        (Action::Rest, "rest"),
        (Action::Stairs, onward),
        (Action::Inventory, "pack"),
        (Action::Throw, "throw"),
        (Action::Look, "look"),
        (Action::Map, "map"),
        (Action::Restart, "restart"),
        (Action::NextTileset, "tiles"),
    ];
    for (action, label) in buttons
        .into_iter()
        .filter(|&(action, _)| action != Action::Rest || view.mode.clock.is_some())
    {
        pen.button(keys, action, label);
    }
}

//! What the screens share: the run, its log, any errand under way, and the player's settings.

use std::cell::RefCell;
use std::ops::{Deref, RangeInclusive};
use std::time::Duration;

use super::animation::{Animator, Stances};
use super::hints::Hints;
use super::log::Log;
use super::{palette, text};
use crate::autopilot::{Errand, Halt, Lookout, Navigator};
use crate::config::{Action, Settings};
use crate::content::Mode;
use crate::game::{Command, Event, Game, Refusal, View};
use crate::map::{Direction, Point};
use crate::map_builder::MapBuilder;
use crate::picture::Tileset;
use crate::rng::Seed;

const ERRAND_STEP: Duration = Duration::from_millis(22);
const ZOOMS: RangeInclusive<i32> = -1..=4;

/// The game is private to this type, so a screen can know only what the view shows.
pub struct Session {
    game: Game,
    /// Drawing a route borrows its working memory.
    navigator: RefCell<Navigator>,
    errand: Option<(Errand, Lookout)>,
    errand_clock: Duration,
    pub(super) settings: Settings,
    pub(super) log: Log,
    pub(super) hints: Hints,
    pub(super) animator: Animator,
    pub(super) zoom: i32,
    pub(super) faces_west: bool,
    pub wants_fullscreen: bool,
    pub wants_to_quit: bool,
}

impl Session {
    pub fn new(game: Game, settings: Settings) -> Self {
        let mut session = Self {
            game,
            navigator: RefCell::default(),
            errand: None,
            errand_clock: Duration::ZERO,
            settings,
            log: Log::default(),
            hints: Hints::default(),
            animator: Animator::default(),
            zoom: 0,
            faces_west: false,
            wants_fullscreen: false,
            wants_to_quit: false,
        };
        session.greet();
        session
    }

    pub fn view(&self) -> impl Deref<Target = View> {
        self.game.view()
    }

    pub fn seed(&self) -> &Seed {
        self.game.seed()
    }

    pub fn tileset(&self) -> &Tileset {
        &self.settings.tilesets[0]
    }

    /// The mode that follows `mode` in the content, going round.
    pub(super) fn mode_after(&self, mode: &Mode) -> &'static Mode {
        let modes = &self.game.builder().content.modes;
        modes
            .iter()
            .find(|other| other.id > mode.id)
            .or(modes.iter().next())
            .expect("the mode in play is one of them")
    }

    /// Starts a run, with any architect that was forced on this one.
    pub(super) fn start(&mut self, mode: &'static Mode, seed: Seed) {
        let builder = self.game.builder();
        self.game = Game::new(
            MapBuilder::new(builder.content, mode).with_architect(builder.forced_architect()),
            seed,
        );
        self.greet();
    }

    pub(super) fn restart(&mut self) {
        self.start(self.game.builder().mode, Seed::invent());
    }

    fn greet(&mut self) {
        (self.log, self.errand) = Default::default();
        self.log.add(&self.game.builder().mode.quest, palette::GOLD);
        self.hints.update(&self.game.view());
    }

    /// Carries out an action that only changes the settings, and tells whether it was one.
    pub(super) fn adjust(&mut self, action: Action) -> bool {
        match action {
            Action::NextTileset => self.settings.tilesets.rotate_left(1),
            Action::ZoomIn => self.zoom = (self.zoom + 1).min(*ZOOMS.end()),
            Action::ZoomOut => self.zoom = (self.zoom - 1).max(*ZOOMS.start()),
            Action::Fullscreen => self.wants_fullscreen ^= true,
            _ => return false,
        }
        true
    }

    pub(super) fn tell(&mut self, message: impl ToString) {
        self.log.start_moment();
        self.log.add(message.to_string(), palette::TEXT);
    }

    /// Plays a command, and gives its events unless it was refused.
    pub fn play(&mut self, command: Command) -> Option<Vec<Event>> {
        let before = Stances::of(&self.view());
        // The wall is there to see, so a bump needs no message.
        let events = self
            .game
            .step(command)
            .inspect_err(|&refusal| {
                if refusal != Refusal::Blocked {
                    self.tell(refusal)
                }
            })
            .ok()?;
        if let Command::Move(way @ (Direction::East | Direction::West)) = command {
            self.faces_west = way == Direction::West;
        }
        self.log.start_moment();
        events
            .iter()
            .filter_map(text::describe)
            .for_each(|(text, colour)| self.log.add(text, colour));
        self.hints.update(&self.game.view());
        if self.settings.animations {
            self.animator.play(before, &events, &self.game.view());
        }
        Some(events)
    }

    /// Takes the errand's first step at once, and the rest as time passes.
    pub(super) fn begin_errand(&mut self, errand: Errand) {
        self.errand = Some((errand, Lookout::new(&self.game.view())));
        self.step_errand();
        // Nothing happens during a rest that is worth watching.
        while self.errand.is_some() && (errand == Errand::Rest || !self.settings.animations) {
            self.step_errand();
        }
    }

    /// Tells whether there was one to stop.
    pub(super) fn stop_errand(&mut self) -> bool {
        self.errand.take().is_some()
    }

    fn step_errand(&mut self) {
        let Some((errand, mut lookout)) = self.errand.take() else { return };
        let next = self.navigator.get_mut().next(&self.game.view(), errand);
        match next.map(|command| self.play(command)) {
            Ok(Some(events)) => match lookout.check(&self.game.view(), &events) {
                Ok(()) => self.errand = Some((errand, lookout)),
                Err(halt @ (Halt::Spotted(_) | Halt::Found)) => {
                    self.log.add(halt.to_string(), palette::MUTED)
                }
                // The turn's own messages tell of the rest.
                Err(_) => {}
            },
            Ok(None) | Err(Halt::Arrived | Halt::RunOver) => {}
            Err(halt) => self.tell(halt),
        }
    }

    pub(super) fn route_to(&self, target: Point) -> Vec<Point> {
        self.navigator.borrow_mut().preview(&self.view(), target)
    }

    pub(super) fn advance(&mut self, now: Duration) {
        self.animator.advance(now);
        // A slow frame takes several steps, but a long stall is not made up for.
        self.errand_clock = self
            .errand_clock
            .max(now.saturating_sub(ERRAND_STEP * if self.errand.is_some() { 4 } else { 0 }));
        while self.errand.is_some() && self.errand_clock + ERRAND_STEP <= now {
            self.errand_clock += ERRAND_STEP;
            self.step_errand();
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.errand.is_some() || self.animator.is_running()
    }
}

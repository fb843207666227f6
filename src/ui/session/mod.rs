//! What the screens share: the run, its log, any auto-move under way, and the player's settings.

mod runs;
mod watching;

use std::cell::RefCell;
use std::ops::{Deref, RangeInclusive};
use std::time::Duration;

use either::Either;

use super::animation::{Animator, Stances};
use super::hints::Hints;
use super::log::Log;
use crate::autopilot::{AutoMove, Halt, Interrupter, Navigator};
use crate::config::{Action, Settings};
use crate::cues::ShownEvent;
use crate::game::{Command, Event, Imagination, Scenario, View};
use crate::map::{Direction, Point};
use crate::picture::Tileset;
use crate::picture::palette;
use crate::rng::Seed;
use crate::storage::{DataFolder, Playback, Run};

const AUTO_MOVE_STEP: Duration = Duration::from_millis(22);
/// The most steps of an auto-move that one slow frame makes up for.
const CATCH_UP_STEPS: u32 = 4;
const NOTICE_COMMANDS: u32 = 12;
const BADLY_HURT_PERCENT: i32 = 33;
const ZOOMS: RangeInclusive<i32> = -1..=4;

/// Where the view comes from.
enum ViewSource {
    Run(Box<Run>),
    Replay(Box<Playback>),
}

impl ViewSource {
    fn view(&self) -> impl Deref<Target = View> {
        match self {
            Self::Run(run) => Either::Left(run.game().view()),
            Self::Replay(playback) => Either::Right(playback.view()),
        }
    }
}

/// The game is private to this type, so a screen can know only what the view shows.
pub struct Session {
    source: ViewSource,
    folder: Option<DataFolder>,
    /// Drawing a route borrows its working memory.
    navigator: RefCell<Navigator>,
    imagination: RefCell<Imagination>,
    /// The player has been asked about exploring while badly hurt, and has not been well since.
    pub(super) explores_hurt: bool,
    auto_move: Option<(AutoMove, Interrupter)>,
    auto_move_clock: Duration,
    pub(super) settings: Settings,
    pub(super) log: Log,
    pub(super) hints: Hints,
    pub(super) animator: Animator,
    pub(super) zoom: i32,
    pub(super) faces_west: bool,
    /// Trouble with files, and for how many more commands it stays on screen.
    pub(super) notices: Vec<String>,
    notices_left: u32,
    pub wants_fullscreen: bool,
    pub wants_to_quit: bool,
}

impl Session {
    /// Further runs are kept in `folder`.
    pub fn new(run: Run, folder: Option<DataFolder>, settings: Settings) -> Self {
        let mut session = Self::of(ViewSource::Run(Box::new(run)), folder, settings);
        session.greet();
        session
    }

    fn of(source: ViewSource, folder: Option<DataFolder>, settings: Settings) -> Self {
        Self {
            source,
            folder,
            notices: Vec::new(),
            notices_left: 0,
            navigator: RefCell::default(),
            imagination: RefCell::default(),
            explores_hurt: false,
            auto_move: None,
            auto_move_clock: Duration::ZERO,
            settings,
            log: Log::default(),
            hints: Hints::default(),
            animator: Animator::default(),
            zoom: 0,
            faces_west: false,
            wants_fullscreen: false,
            wants_to_quit: false,
        }
    }

    pub fn view(&self) -> impl Deref<Target = View> {
        self.source.view()
    }

    /// Asks the rules what would happen. A replay has no rules to ask.
    pub(super) fn imagine<T>(&self, ask: impl FnOnce(&mut Scenario) -> T) -> Option<T> {
        Some(ask(&mut self.imagination.borrow_mut().scenario(&self.view())?))
    }

    pub(super) fn is_rash_to_explore(&self) -> bool {
        !self.explores_hurt && self.is_badly_hurt() && self.view().threats().next().is_none()
    }

    fn is_badly_hurt(&self) -> bool {
        self.view().health.percent() <= BADLY_HURT_PERCENT
    }

    pub fn seed(&self) -> &Seed {
        match &self.source {
            ViewSource::Run(run) => run.game().seed(),
            ViewSource::Replay(playback) => &playback.replay().origin.seed,
        }
    }

    pub fn tileset(&self) -> &Tileset {
        &self.settings.tilesets[0]
    }

    /// Carries out an action that only changes the settings, and tells whether it was one.
    pub(super) fn adjust(&mut self, action: Action) -> bool {
        match action {
            Action::NextTileset => self.next_tileset(),
            Action::ZoomIn => self.zoom_by(1),
            Action::ZoomOut => self.zoom_by(-1),
            Action::Fullscreen => self.wants_fullscreen ^= true,
            _ => return false,
        }
        true
    }

    pub(super) fn next_tileset(&mut self) {
        self.settings.tilesets.rotate_left(1);
    }

    pub(super) fn zoom_by(&mut self, steps: i32) {
        self.zoom = (self.zoom + steps).clamp(*ZOOMS.start(), *ZOOMS.end());
    }

    pub(super) fn tell(&mut self, message: impl ToString) {
        self.log.start_moment();
        self.log.add(message.to_string(), palette::TEXT);
    }

    /// Plays a command, and gives its events unless it was refused.
    pub fn play(&mut self, command: Command) -> Option<Vec<Event>> {
        let before = Stances::of(&self.view());
        let events =
            self.run_mut()?.step(command).inspect_err(|refusal| self.tell(refusal)).ok()?;
        self.show(Some(command), &ShownEvent::all(&events), before);
        self.notices_left = self.notices_left.saturating_sub(1);
        if self.notices_left == 0 {
            self.notices.clear();
        }
        self.post_notices([]);
        self.explores_hurt &= self.is_badly_hurt();
        self.hints.update(&self.source.view());
        Some(events)
    }

    /// Logs and animates what came of a command, whether it is being played or watched.
    fn show(&mut self, command: Option<Command>, events: &[ShownEvent], before: Stances) {
        if let Some(Command::Move(way @ (Direction::East | Direction::West))) = command {
            self.faces_west = way == Direction::West;
        }
        self.log.add_moment(events);
        if self.settings.animations {
            self.animator.play(before, events, &self.source.view());
        }
    }

    /// Takes the auto-move's first step at once, and the rest as time passes.
    pub(super) fn begin_auto_move(&mut self, auto_move: AutoMove) {
        if self.is_watching() {
            return;
        }
        self.auto_move = Some((auto_move, Interrupter::new(&self.source.view())));
        self.step_auto_move();
        // Nothing happens during a rest that is worth watching.
        while self.auto_move.is_some() && (auto_move == AutoMove::Rest || !self.settings.animations)
        {
            self.step_auto_move();
        }
    }

    /// Tells whether there was one to stop.
    pub(super) fn stop_auto_move(&mut self) -> bool {
        self.auto_move.take().is_some()
    }

    fn step_auto_move(&mut self) {
        let Some((auto_move, mut interrupter)) = self.auto_move.take() else { return };
        let next = self.navigator.get_mut().next(&self.source.view(), auto_move);
        match next.map(|command| self.play(command)) {
            Ok(Some(events)) => match interrupter.check(&self.source.view(), &events) {
                Ok(()) => self.auto_move = Some((auto_move, interrupter)),
                Err(
                    halt @ (Halt::Spotted(_) | Halt::Approached(_) | Halt::Found | Halt::FoundWay),
                ) => self.log.add(halt.to_string(), palette::MUTED),
                // The turn's own messages tell of the rest.
                Err(_) => {}
            },
            Ok(None) | Err(Halt::Arrived | Halt::RunOver) => {}
            Err(halt @ Halt::Explored) if self.view().objective.is_some() => self.tell(format!(
                "{halt} Press {} to go on.",
                self.settings.keys.label(Action::Stairs)
            )),
            Err(halt) => self.tell(halt),
        }
    }

    pub(super) fn route_to(&self, target: Point) -> Vec<Point> {
        self.navigator.borrow_mut().preview(&self.view(), target)
    }

    pub(super) fn advance(&mut self, now: Duration) {
        self.animator.advance(now);
        // A slow frame takes several steps, but a long stall is not made up for.
        let steps = if self.auto_move.is_some() { CATCH_UP_STEPS } else { 0 };
        self.auto_move_clock = self.auto_move_clock.max(now.saturating_sub(AUTO_MOVE_STEP * steps));
        while self.auto_move.is_some() && self.auto_move_clock + AUTO_MOVE_STEP <= now {
            self.auto_move_clock += AUTO_MOVE_STEP;
            self.step_auto_move();
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.auto_move.is_some() || self.animator.is_running()
    }
}

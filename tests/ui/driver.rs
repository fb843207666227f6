//! An app on a drawn scene, and a hand to work it.

use std::time::Duration;

use gloamkeep::config::{Config, Key};
use gloamkeep::map::{Point, Rect};
use gloamkeep::picture::{GLYPH_SIZE, Shape};
use gloamkeep::storage::Run;
use gloamkeep::ui::{App, Input, Session};

#[allow(dead_code, reason = "the rule tests use the rest")]
#[path = "../rules/scene.rs"]
mod scene;

pub use scene::{Sketch, draw};

pub struct Driver {
    pub app: App,
    now: Duration,
}

impl Driver {
    pub fn on(sketch: Sketch) -> Self {
        let settings = Config::built_in().unwrap().settings(None).unwrap();
        Self::of(App::new(Session::new(Run::new(sketch.start().game, None), None, settings)))
    }

    pub fn of(app: App) -> Self {
        Self { app, now: Duration::ZERO }
    }

    /// Lets time pass, for a picture that need not settle.
    pub fn watch(&mut self, milliseconds: u32) -> &mut Self {
        for _ in 0..milliseconds / 5 {
            self.now += Duration::from_millis(5);
            self.app.advance(self.now);
        }
        self
    }

    /// Presses keys such as `"Right i Esc"`, and lets each take its course.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.app.handle(Input::Press(key.parse().unwrap()));
            self.settle();
        }
        self
    }

    pub fn hold(&mut self, key: &str, repeats: usize) -> &mut Self {
        let key: Key = key.parse().unwrap();
        self.app.handle(Input::Press(key));
        (0..repeats).for_each(|_| self.app.handle(Input::Repeat(key)));
        self.settle()
    }

    pub fn settle(&mut self) -> &mut Self {
        let deadline = self.now + Duration::from_secs(60);
        while self.app.is_busy() {
            assert!(self.now < deadline, "the picture never settles");
            self.now += Duration::from_millis(20);
            self.app.advance(self.now);
        }
        self
    }

    /// Points at the tile so many steps from the player.
    pub fn point_at(&mut self, across: i32, down: i32) -> &mut Self {
        let player: Rect = self.app.frame().places_of("player").next().unwrap();
        self.app.handle(Input::Point(Some(
            player.center() + Point::new(across, down) * player.width(),
        )));
        self
    }

    pub fn click(&mut self) -> &mut Self {
        self.app.handle(Input::Click);
        self.settle()
    }

    /// Clicks the topmost text that holds `label`.
    #[track_caller]
    pub fn click_on(&mut self, label: &str) -> &mut Self {
        let place = self.app.frame().shapes.iter().rev().find_map(|shape| match shape {
            Shape::Text { at, text, .. } if text.contains(label) => Some(*at + GLYPH_SIZE.width),
            _ => None,
        });
        self.app.handle(Input::Point(Some(place.expect("the label is on screen"))));
        self.click()
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let shown = self.app.frame().words();
        assert!(shown.contains(words), "{words:?} is not in: {shown}");
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.app.frame().words().contains(words), "{words:?} is on screen");
        self
    }

    pub fn count(&self, sprite: &str) -> usize {
        self.app.frame().places_of(sprite).count()
    }

    pub fn turn(&self) -> u32 {
        self.app.session().view().progress.turn
    }

    /// The player's column, counted from 1.
    pub fn column(&self) -> i32 {
        self.app.session().view().at.x
    }
}

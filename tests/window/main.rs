//! The real binary in a real window. Each test gives the same input to a twin with
//! no window, and waits until the screen matches the twin's picture pixel for pixel.
#![cfg(all(target_os = "linux", feature = "window"))]

mod desktop;

use desktop::{Desktop, wait_for};
use gloamkeep::config::{Config, Key, Settings};
use gloamkeep::game::Game;
use gloamkeep::map::{Point, Size};
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::picture::paint;
use gloamkeep::rng::Seed;
use gloamkeep::storage::Run;
use gloamkeep::ui::{App, Display, Input, Session};
use image::{DynamicImage, RgbImage};

struct Pair {
    desktop: Desktop,
    twin: App,
}

fn twin(seed: &str, tileset: &str) -> App {
    let config = Config::built_in().unwrap();
    let content = config.content().unwrap();
    let builder = MapBuilder::new(content, &content.modes[&"classic".into()])
        .with_architect("empty".parse().ok());
    let settings =
        Settings { animations: false, hints: false, ..config.settings(Some(tileset)).unwrap() };
    App::new(Session::new(Run::new(Game::new(builder, Seed::parse(seed)), None), None, settings))
}

impl Pair {
    fn start(tileset: &str, layout: &str) -> Self {
        let mut desktop = Desktop::new(layout);
        desktop.launch(
            &format!(r#"(tileset: "{tileset}", mode: "classic", hints: false)"#),
            "-s lantern -a empty",
        );
        let mut pair = Self { desktop, twin: twin("lantern", tileset) };
        pair.matching_picture();
        pair
    }

    fn matching_picture(&mut self) -> RgbImage {
        wait_for("the window to match its twin", || {
            let screen = self.desktop.screenshot();
            self.twin.resize(Display {
                size: Size::new(screen.width() as i32, screen.height() as i32),
                scale: 1,
            });
            let expected = paint(&self.twin.frame(), self.twin.session().tileset());
            (screen == DynamicImage::from(expected).into_rgb8()).then_some(screen)
        })
    }

    fn type_keys(&mut self, keys: &str) -> RgbImage {
        self.desktop.xdotool(&format!("type --delay 2 {keys}"));
        keys.chars().for_each(|key| self.twin.handle(Input::Press(Key::Char(key))));
        self.matching_picture()
    }

    fn turn(&self) -> u32 {
        self.twin.session().view().progress.turn
    }
}

#[test]
fn it_moves_restarts_and_follows_the_configured_tileset() {
    let in_ascii = Pair::start("ascii", "us").matching_picture();
    let mut pair = Pair::start("gloam", "us");
    let at_start = pair.matching_picture();
    assert!(at_start != in_ascii);
    assert_eq!(pair.desktop.title(), "Gloamkeep - lantern");
    assert!(pair.type_keys("ds") != at_start);

    pair.desktop.xdotool("type ry");
    let seed = wait_for("a new seed", || {
        Some(pair.desktop.title().replace("Gloamkeep - ", "")).filter(|seed| seed != "lantern")
    });
    pair.twin = twin(&seed, "gloam");
    pair.matching_picture();
}

#[test]
fn no_key_of_a_burst_is_lost() {
    let mut pair = Pair::start("gloam", "us");
    pair.type_keys(&"d.;a.".repeat(50));
    assert_eq!(pair.turn(), 200);
}

#[test]
fn a_click_after_a_resize_lands_on_its_tile() {
    let mut pair = Pair::start("gloam", "us");
    for (width, height) in [(1800, 500), (700, 1000), (1501, 901)] {
        pair.desktop.xdotool(&format!("windowsize --sync WINDOW {width} {height}"));
    }
    assert_eq!(pair.matching_picture().dimensions(), (1501, 901));

    let start = pair.twin.session().view().at;
    let pixel =
        pair.twin.frame().places_of("player").next().unwrap().center() + Point::new(-2, 0) * 32;
    pair.desktop.xdotool(&format!("mousemove --window WINDOW {} {} click 1", pixel.x, pixel.y));
    [Input::Point(Some(pixel)), Input::Click].into_iter().for_each(|input| pair.twin.handle(input));
    pair.matching_picture();
    assert_eq!(pair.twin.session().view().at, start + Point::new(-2, 0));
}

#[test]
fn french_and_german_layouts_reach_every_symbol() {
    for layout in ["fr", "de"] {
        let mut pair = Pair::start("gloam", layout);
        for keys in ["wa.z>1+", "?", "?-m"] {
            pair.type_keys(keys);
        }
        assert_eq!(pair.turn(), 3);
    }
}

#[test]
fn the_numpad_gives_one_action_a_press_with_numlock_off_or_on() {
    let mut pair = Pair::start("gloam", "us");
    // By key code: numpad 8, 5 and 6, then NumLock, and the same again.
    pair.desktop.xdotool("key 80 84 85 77 80 84 85");
    [8, 5, 6, 8, 5, 6]
        .into_iter()
        .for_each(|digit| pair.twin.handle(Input::Press(Key::Numpad(digit))));
    pair.matching_picture();
    assert_eq!(pair.turn(), 6);
}

//! The real binary in a real window. Each test plays the same keys on a twin with
//! no window, and waits until the screen matches the twin's picture pixel for pixel.
#![cfg(all(target_os = "linux", feature = "window"))]

mod desktop;

use desktop::{Desktop, wait_for};
use gloamkeep::config::{Config, Key, KeyMap};
use gloamkeep::game::Game;
use gloamkeep::map::Size;
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::picture::paint;
use gloamkeep::rng::Seed;
use gloamkeep::ui::{App, Display, Session};
use image::{DynamicImage, RgbImage};

fn twin(seed: &str, tileset: &str) -> App {
    let config = Config::built_in().unwrap();
    let content = config.content().unwrap();
    let game =
        Game::new(MapBuilder::new(content, &content.modes[&"classic".into()]), Seed::parse(seed));
    App::new(Session::new(game, config.tilesets(Some(tileset)).unwrap(), KeyMap::default()))
}

fn wait_for_picture(desktop: &Desktop, twin: &App) -> RgbImage {
    wait_for("the window to match its twin", || {
        let screen = desktop.screenshot();
        let display =
            Display { size: Size::new(screen.width() as i32, screen.height() as i32), scale: 1 };
        let expected =
            DynamicImage::from(paint(&twin.frame(display), twin.session().tileset())).into_rgb8();
        (screen == expected).then_some(screen)
    })
}

fn type_on_both(desktop: &Desktop, twin: &mut App, keys: &str) {
    desktop.xdotool(&format!("type --delay 2 {keys}"));
    keys.chars().for_each(|key| twin.press(Key::Char(key)));
}

#[test]
fn it_moves_restarts_and_follows_the_configured_tileset() {
    let mut desktop = Desktop::new();
    desktop.launch(r#"(tileset: "ascii", mode: "classic")"#, "-s lantern");
    let in_ascii = wait_for_picture(&desktop, &twin("lantern", "ascii"));

    desktop.launch(r#"(tileset: "gloam", mode: "classic")"#, "-s lantern");
    let mut app = twin("lantern", "gloam");
    let at_start = wait_for_picture(&desktop, &app);
    assert!(at_start != in_ascii);
    assert_eq!(desktop.title(), "Gloamkeep - lantern");

    type_on_both(&desktop, &mut app, "ds");
    assert!(wait_for_picture(&desktop, &app) != at_start);

    desktop.xdotool("type ry");
    let seed = wait_for("a new seed", || {
        Some(desktop.title().replace("Gloamkeep - ", "")).filter(|seed| seed != "lantern")
    });
    wait_for_picture(&desktop, &twin(&seed, "gloam"));
}

#[test]
fn no_key_of_a_burst_is_lost() {
    let mut desktop = Desktop::new();
    desktop.launch(r#"(mode: "classic")"#, "-s lantern");
    let mut app = twin("lantern", "gloam");
    wait_for_picture(&desktop, &app);
    type_on_both(&desktop, &mut app, &"d.;a.".repeat(50));
    assert_eq!(app.session().view().turn, 200);
    wait_for_picture(&desktop, &app);
}

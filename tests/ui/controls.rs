//! Keys, held keys, the mouse, and animation.

use gloamkeep::config::Key;
use gloamkeep::map::Size;
use gloamkeep::ui::{Display, Input};

use crate::driver::{Driver, draw};

#[test]
fn unbound_keys_and_bumps_cost_no_turn() {
    assert_eq!(Driver::on(draw("@.")).press("; F7 Num9 Up Left y Enter").turn(), 0);
}

#[test]
fn a_held_key_walks_on_until_a_monster_appears() {
    let mut driver = Driver::on(draw("@..............G"));
    assert_eq!(driver.hold("Right", 30).column(), 8);
    assert_eq!(driver.press("Right").column(), 9);
}

#[test]
fn a_held_key_never_fights_on_or_walks_into_harm() {
    assert_eq!(Driver::on(draw("@g")).hold("Space", 99).turn(), 1);
    assert_eq!(Driver::on(draw("@..^.")).hold("Right", 9).column(), 3);
    Driver::on(draw("@..:")).hold("Right", 9).lacks("chasm?");
}

#[test]
fn hovering_inspects_and_previews_and_clicking_travels() {
    let mut driver = Driver::on(draw("@...~"));
    driver.point_at(4, 0).sees("carries lightning");
    assert_eq!(driver.count("path"), 3);
    assert_eq!(driver.click().column(), 5);
}

#[test]
fn a_click_attacks_and_aims() {
    let mut driver = Driver::on(draw("G@.R").carrying("Missile(damage: (1, 1), bundle: 2)"));
    driver
        .press("1")
        .point_at(2, 0)
        .click()
        .sees("The rat dies")
        .point_at(-1, 0)
        .click()
        .sees("You hit the goblin");
}

#[test]
fn the_mouse_finds_its_tile_at_any_scale_and_zoom() {
    let mut driver = Driver::on(draw("@...."));
    driver.app.resize(Display { size: Size::new(2560, 1408), scale: 2 });
    assert_eq!(driver.app.frame().places_of("player").next().unwrap().width(), 64);
    assert_eq!(driver.press("+").point_at(3, 0).click().column(), 4);
}

#[test]
fn auto_moves_say_why_they_cannot_go_on() {
    Driver::on(draw("@."))
        .press("x")
        .sees("nothing left to explore")
        .press(">")
        .sees("not found")
        .press("z")
        .sees("fully rested");
}

#[test]
fn any_key_stops_an_auto_move() {
    let mut driver = Driver::on(draw("@.....>"));
    driver.app.handle(Input::Press(Key::Char('>')));
    assert_eq!(driver.press("Esc").lacks("Resume").column(), 2);
}

#[test]
fn animations_hold_up_no_key_and_can_be_turned_off() {
    let mut driver = Driver::on(draw("@g"));
    (0..3).for_each(|_| driver.app.handle(Input::Press(Key::Char('d'))));
    assert!(driver.app.is_busy());
    assert_eq!(driver.sees("-2").turn(), 3);
    driver
        .settle()
        .lacks("-2")
        .press("Esc")
        .click_on("Options")
        .click_on("Animations")
        .press("Esc Esc");
    driver.app.handle(Input::Press(Key::Char('d')));
    assert!(!driver.app.is_busy());
}

#[test]
fn clicking_an_item_asks_before_using_it() {
    let mut driver = Driver::on(draw("@.").carrying("Potion((effects: [Vigour(5)]))"));
    driver.click_on("1").sees("Your pack").sees("Enter drink t throw");
    assert_eq!(driver.turn(), 0);
}

#[test]
fn the_sidebars_figures_explain_themselves() {
    Driver::on(draw("@."))
        .click_on("Warden comes in")
        .sees("walks through walls")
        .click_on("Noticed")
        .sees("hear fights");
}

#[test]
fn exploring_while_badly_hurt_asks_first_and_only_once() {
    let mut driver = Driver::on(draw("@.+..+..").carrying("Scroll((effects: [Blow((25, 25))]))"));
    assert_eq!(driver.press("1 x").sees("badly hurt, and one more").press("Esc").turn(), 1);
    assert!(driver.press("x y").settle().turn() > 1);
    driver.press("x").lacks("Explore now?");
}

#[test]
fn the_aim_and_look_panels_give_what_foresight_does() {
    let mut driver =
        Driver::on(draw("@g..").carrying("Staff(charges: 2, power: (effects: [Shock((4, 12))]))"));
    driver.press("Space 1").sees("4-12 damage, may die").sees("lose up to 3");
    driver
        .press("Esc v")
        .sees("You would lose 3")
        .sees("It hits for 3: 10 hits")
        .sees("You hit for 2: 5 hits");
}

//! What each screen shows and does.

use gloamkeep::map::Size;
use gloamkeep::picture::paint;
use gloamkeep::ui::{Display, Input};

use crate::driver::{Driver, draw};

const POTION: &str = "Potion((effects: [Heal(5)]))";
const SWORD: &str = "Weapon(damage: (4, 5), style: Plain)";
const STAFF: &str = "Staff(charges: 2, power: (area: Beam, effects: [Shock((3, 3))]))";

#[test]
fn the_play_screen_tells_the_state_and_what_is_in_sight() {
    let mut driver = Driver::on(draw("@.!....G").carrying(SWORD));
    driver
        .sees("Health 30/30")
        .sees("Depth 1 of 2")
        .sees("1000 turns")
        .sees("Noticed within 8")
        .sees("hits 4-5");
    driver.sees("goblin 10/10 asleep").sees("flask").sees("x explore");
    assert_eq!(driver.count("badge_asleep"), 1);
    driver.press("f").sees("in darkness").sees("Sleepers wake never");
}

#[test]
fn marked_tiles_are_drawn_and_hinted_at() {
    let mut driver = Driver::on(draw("..... .m@.. .....").monster("Smashes((9, 9))"));
    while driver.count("danger") == 0 {
        driver.press("Space");
    }
    driver.sees("about to strike").sees("Step off them");
    assert_eq!(driver.count("danger"), 3);
}

#[test]
fn a_hint_comes_only_once() {
    let mut driver = Driver::on(draw("@......G"));
    driver
        .sees("Press f to shutter")
        .press("f")
        .lacks("Press f to shutter")
        .press("f")
        .lacks("Press f to shutter");
}

#[test]
fn the_log_folds_repeats_and_the_history_keeps_what_scrolls_away() {
    let mut driver = Driver::on(draw("@."));
    driver
        .press("g g g")
        .sees("nothing here to pick up. (x3)")
        .press("f f f f f f")
        .lacks("pick up");
    driver.press("p").sees("Messages").sees("(x3)").press("Esc").lacks("Messages");
}

#[test]
fn look_gives_the_rule_the_state_and_the_odds_both_ways() {
    let mut driver = Driver::on(draw("@......M~").monster("Fast"));
    driver
        .press("v")
        .sees("Asleep.")
        .sees("two tiles a turn")
        .sees("10 hits to kill you")
        .sees("10 hits to kill it");
    driver.sees("sneak attack does 6").press("Right").sees("carries lightning").press("Esc");
    assert_eq!(driver.turn(), 0);
}

#[test]
fn the_inventory_explains_uses_and_drops() {
    let mut driver = Driver::on(draw("@.").carrying(SWORD).carrying(POTION));
    driver
        .press("i")
        .sees("item1 in use")
        .sees("Hits for 4-5")
        .press("Down")
        .sees("Heals you by 5");
    driver.press("q").sees("You drop: item2").press("i Enter").sees("You put away the item1");
}

#[test]
fn enchanting_asks_for_gear_and_shows_the_gain() {
    let mut driver =
        Driver::on(draw("@.").carrying("Scroll((effects: [Enchant]))").carrying(SWORD));
    driver
        .press("1")
        .sees("Enchant what?")
        .sees("Enchanted: Hits for 5-6")
        .press("Enter")
        .sees("Item2 +1 hits 5-6");
}

#[test]
fn aiming_starts_on_the_nearest_foe_and_shows_the_line() {
    let mut driver = Driver::on(draw("@..G..M").carrying(STAFF));
    driver.press("1").sees("Aiming the item1");
    assert_eq!(driver.count("path"), 2);
    driver
        .press("Up Enter")
        .sees("no clear line")
        .press("Tab Tab 1")
        .sees("Lightning strikes the monster for 3");
    assert_eq!(driver.turn(), 1);
}

#[test]
fn a_chasm_asks_first() {
    let mut driver = Driver::on(draw("@:"));
    driver.press("Right").sees("Jump into the chasm?").press("Right").sees("Depth 1");
    driver.press("Right y").sees("Depth 2");
}

#[test]
fn so_does_fire() {
    let mut driver = Driver::on(draw("@..").carrying("Potion((effects: [Spill(Fire(0))]))"));
    driver
        .press("t Enter Right Enter Right")
        .sees("Step into the fire?")
        .press("y")
        .sees("You are burning");
}

#[test]
fn restart_asks_only_in_the_middle_of_a_run() {
    let mut driver = Driver::on(draw("@."));
    driver.press("Right r").sees("Abandon this run?").press("Esc");
    assert_eq!(driver.app.title(), "Gloamkeep - scene");
    let second = driver.press("r y").app.title();
    assert_ne!(second, "Gloamkeep - scene");
    assert_ne!(driver.press("r").app.title(), second);
}

#[test]
fn the_end_screens_tell_how_it_ended_and_the_seed() {
    let mut driver = Driver::on(draw("@g"));
    driver
        .press(&"Space ".repeat(12))
        .sees("You have died")
        .sees("Killed by a goblin")
        .sees("Seed: scene");
    driver.press("r").lacks("You have died");
    Driver::on(draw("@A"))
        .press("Right")
        .sees("The Amulet is yours")
        .sees("30 health to spare")
        .sees("Seed: scene");
}

#[test]
fn the_map_shows_the_known_level_and_travels_on_a_click() {
    let mut driver = Driver::on(draw("@...>"));
    let stairs =
        driver.press("m").sees("White box").app.frame().places_of("stairs").last().unwrap();
    driver.app.handle(Input::Point(Some(stairs.center())));
    assert_eq!(driver.click().column(), 5);
}

#[test]
fn help_lists_the_keys() {
    Driver::on(draw("@."))
        .press("?")
        .sees("North Up w k Num8")
        .sees("Lantern f")
        .sees("Look v")
        .press("F1")
        .lacks("How to play");
}

#[test]
fn the_menus_work_by_mouse_alone() {
    let mut driver = Driver::on(draw("@."));
    driver.click_on("menu").click_on("Options").click_on("Animations").sees("Animations off");
    driver.click_on("Tileset").sees("Tileset ascii").click_on("back").click_on("Save and quit");
    assert!(driver.app.session().wants_to_quit);
}

#[test]
fn a_new_run_takes_a_typed_seed() {
    let mut driver = Driver::on(draw("@."));
    driver.press("Esc Down Enter w a r x Backspace Space é").sees("Seed: war é_").press("Enter");
    assert_eq!(driver.app.title(), "Gloamkeep - war é");
}

#[test]
fn every_screen_survives_any_window() {
    for keys in
        ["", "?", "i", "1", "v", "m", "p", "Esc", "Esc Down Enter", "Right r", "+ + + +", "-"]
    {
        let mut driver = Driver::on(draw("@.!.G").carrying(STAFF));
        driver.press(keys);
        for (width, height, scale) in [(1, 1, 1), (40, 900, 3), (3000, 30, 2), (640, 400, 1)] {
            driver.app.resize(Display { size: Size::new(width, height), scale });
            driver.app.handle(Input::Point(Some((0, 0).into())));
            let picture = paint(&driver.app.frame(), driver.app.session().tileset());
            assert_eq!(picture.dimensions(), (width as u32, height as u32));
        }
    }
}

//! The behaviours that decide how a monster gets about.

use gloamkeep::game::Awareness;
use gloamkeep::map::Point;

use crate::scene::draw;

#[test]
fn a_plain_monster_takes_a_step_a_turn_and_then_strikes() {
    let mut scene = draw("@..m").noticed();
    assert_eq!(scene.play("wait wait"), "");
    assert_eq!(scene.picture(), "@m..");
    assert_eq!(scene.play("wait"), "monster hits player 3");
}

#[test]
fn a_hunter_goes_round_its_fellow() {
    let mut scene = draw("@gg ...").noticed();
    scene.repeat(3, "wait");
    assert_eq!(scene.picture(), "@g. g..");
}

#[test]
fn a_file_of_monsters_moves_as_one() {
    let mut scene = draw("@..ggg").noticed();
    scene.play("wait");
    assert_eq!(scene.picture(), "@.ggg.");
}

#[test]
fn a_fast_monster_takes_two_steps_but_strikes_once() {
    let mut scene = draw("@....m").monster("Fast").noticed();
    scene.play("wait");
    assert_eq!(scene.picture(), "@..m..");
    assert_eq!(scene.play("wait wait"), "monster hits player 3");
}

#[test]
fn a_slow_monster_steps_and_strikes_every_other_turn() {
    let mut scene = draw("@....m").monster("Slow").noticed();
    scene.repeat(6, "wait");
    assert_eq!(scene.picture(), "@.m...");
    scene.play("wait wait");
    assert_eq!(scene.repeat(8, "wait").matches("hits").count(), 4);
}

#[test]
fn a_monster_that_quickens_starts_slower_than_the_player_and_ends_faster() {
    let mut scene = draw("@m")
        .monster("Quickens")
        .carrying("Armour(protection: 70, noise: 0)")
        .carrying("Staff(charges: 1, power: (effects: [Afflict(Stunned, 140)]))")
        .noticed();
    assert!(scene.repeat(12, "wait").matches("hits").count() < 8);
    scene.play("use 2 2 1");
    assert_eq!(scene.repeat(139, "wait"), "");
    assert_eq!(scene.repeat(12, "wait").matches("hits").count(), 15);
}

#[test]
fn only_a_flier_crosses_a_chasm() {
    let mut scene = draw("@.:m ..:g").monster("Flies").noticed();
    scene.play("wait wait");
    assert_eq!(scene.picture(), "@m:. ..:g");
}

#[test]
fn a_swimmer_strikes_from_the_water_and_never_leaves_it() {
    let mut scene = draw("@.~m").monster("Swims").noticed();
    assert_eq!(scene.repeat(4, "wait"), "");
    assert_eq!(scene.picture(), "@.m~");
    assert_eq!(scene.play("east"), "monster hits player 3");
}

#[test]
fn a_phaser_comes_through_walls() {
    let barrier = "Staff(charges: 1, power: (effects: [Barrier(9)]))";
    let mut scene = draw("@...m").monster("Phases").carrying(barrier).noticed();
    scene.play("use 1 3 1 wait wait");
    assert_eq!(scene.picture(), "@m8..");
}

#[test]
fn a_relentless_hunter_never_loses_the_player() {
    let mut scene = draw("@::::::m").monster("Relentless").noticed();
    scene.play("lantern");
    scene.repeat(40, "wait");
    assert_eq!(scene.play("lantern"), "Lantern(Open)");
}

#[test]
fn an_erratic_monster_wastes_some_of_its_turns() {
    let mut scene = draw("....... ...@m.. .......")
        .monster("Erratic")
        .carrying("Armour(protection: 70, noise: 0)")
        .noticed();
    let blows = scene.repeat(25, "wait").matches("hits").count();
    assert!((1..20).contains(&blows), "{blows}");
}

#[test]
fn one_that_keeps_its_distance_backs_off_and_stays_there() {
    let mut scene = draw("@m......").monster("KeepsDistance").noticed();
    scene.repeat(8, "wait");
    assert_eq!(scene.picture(), "@..m....");
}

#[test]
fn a_dormant_monster_sleeps_through_light_and_noise_until_it_is_struck() {
    let mut scene = draw("=@m").monster("Dormant").start();
    assert_eq!(scene.play("west wait"), "Barricade breaks");
    assert_eq!(scene.foe().mind.awareness, Awareness::Asleep);
    assert_eq!(scene.play("east wait"), "player stabs monster 6, monster hits player 3");
}

#[test]
fn a_frightened_monster_runs() {
    let mut scene = draw("@g.....")
        .carrying("Scroll((area: Burst(3), effects: [Afflict(Afraid, 9)]))")
        .noticed();
    assert_eq!(scene.play("use 1 wait"), "used item1, goblin is afraid");
    assert_eq!(scene.foe().at, Point::new(4, 1));
}

#[test]
fn a_confused_monster_blunders_into_a_chasm() {
    let mut scene =
        draw("..::: @.:g: ..:::").carrying("Potion((effects: [Afflict(Confused, 30)]))").noticed();
    assert!(scene.play("throw 1 4 2 wait wait wait wait wait").contains("goblin dies"));
}

//! Picking up, throwing, identifying and recharging.

use gloamkeep::game::{Awareness, Refusal};

use crate::scene::{Scene, draw};

const DARTS: &str = "Missile(damage: (3, 3), bundle: 2)";
const STAFF: &str = "Staff(charges: 1, power: (effects: [Scorch((1, 1))]))";

fn counts(scene: &Scene) -> Vec<u16> {
    scene.view().pack.iter().map(|(_, stack)| stack.count).collect()
}

#[test]
fn finds_are_picked_up_in_passing_and_stack() {
    let mut scene = draw("@!!").start();
    assert_eq!(scene.play("east east"), "got flask, got flask");
    assert_eq!(counts(&scene), [2]);
}

#[test]
fn what_was_dropped_is_only_picked_up_on_purpose() {
    let mut scene = draw("@.").carrying(DARTS).start();
    assert_eq!(scene.refusal("pickup"), Refusal::NothingHere);
    assert_eq!(scene.play("drop 1 east west"), "dropped item1");
    assert_eq!(scene.refusal("drop 1"), Refusal::EmptySlot);
    assert_eq!(scene.play("pickup"), "got item1");
}

#[test]
fn a_full_pack_leaves_a_find_lying() {
    let mut scene = draw(&format!("@{}", "!".repeat(13))).find(STAFF).start();
    scene.repeat(12, "east");
    assert_eq!(scene.play("east"), "left find");
    assert_eq!(scene.refusal("pickup"), Refusal::PackFull);
}

#[test]
fn a_missile_is_spent_on_a_hit_and_lies_where_it_misses() {
    let mut scene = draw("@.:M").carrying(DARTS).start();
    scene.play("throw 1 2 1");
    assert!(scene.play("use 1 4 1").contains("player hits monster 3"));
    assert_eq!(scene.picture(), "@!:m");
    assert!(counts(&scene).is_empty());
}

#[test]
fn a_missile_stabs_a_monster_that_is_off_guard() {
    let mut scene = draw("@......M").carrying(DARTS).start();
    assert_eq!(scene.play("throw 1 8 1"), "item1 flies, player stabs monster 9");
}

#[test]
fn aiming_needs_a_tile_and_a_clear_line() {
    let mut scene = draw("@#.").carrying(STAFF).carrying("Scroll((effects: [MapLevel]))").start();
    assert_eq!(scene.refusal("use 1"), Refusal::NeedsTile);
    assert_eq!(scene.refusal("use 1 3 1"), Refusal::NoLine);
    assert_eq!(scene.refusal("throw 1 900 900"), Refusal::NoLine);
    assert_eq!(scene.refusal("use 2 1 1"), Refusal::NeedsNoTarget);
}

#[test]
fn drinking_a_strange_potion_identifies_its_kind_even_at_full_health() {
    let mut scene = draw("@!!").start();
    assert_eq!(scene.play("east use 1"), "got flask, used flask, flask is find");
    assert_eq!(scene.play("east"), "got find");
}

#[test]
fn throwing_a_strange_potion_identifies_it() {
    let mut scene = draw("@!.").find("Potion((effects: [Spill(Fire(0))]))").start();
    assert!(scene.play("east throw 1 3 1").contains("flask is find"));
}

#[test]
fn taking_one_choice_removes_the_others() {
    let mut scene = draw("C@C!").start();
    assert_eq!(scene.play("west"), "got flask, ChoiceMade");
    assert_eq!(scene.picture(), "@._!");
}

#[test]
fn taking_bait_wakes_the_statues() {
    let mut scene = draw("@X.m").monster("Dormant").start();
    assert_eq!(scene.foe().mind.awareness, Awareness::Asleep);
    assert_eq!(scene.play("east"), "got flask, StatuesWoke");
    assert_eq!(scene.play("wait wait"), "monster hits player 3");
}

#[test]
fn staffs_recharge_by_exploring_and_not_by_waiting() {
    let mut scene = draw(&format!("@{}", ".".repeat(200))).carrying(STAFF).start();
    scene.play("use 1 2 1");
    assert_eq!(scene.repeat(200, "wait"), "");
    assert_eq!(scene.refusal("use 1 2 1"), Refusal::NoCharges);
    assert_eq!(scene.repeat(199, "east"), "item1 recharges");
}

#[test]
fn a_map_gives_the_charges_that_exploring_would_have() {
    let mut scene = draw(&format!("@{}", ".".repeat(200)))
        .carrying(STAFF)
        .carrying("Scroll((effects: [MapLevel]))")
        .start();
    scene.play("use 1 2 1");
    assert_eq!(scene.play("use 2"), "used item2, Mapped, item1 recharges");
}

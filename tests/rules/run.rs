//! The shape of a run: stairs, the clock, the Amulet and the escape.

use gloamkeep::game::{Outcome, Quest};

use crate::scene::draw;

const SHORT_CLOCK: &str = r#"clock: (turns: 52, warden: "warden")"#;
const ESCAPE: &str = r#"clock: (turns: 99, warden: "warden"), escape: (hunters: ["rat"])"#;

#[test]
fn stairs_lead_to_a_new_level_with_a_new_clock() {
    let mut scene = draw("@>").rules(SHORT_CLOCK).start();
    assert_eq!(scene.play("east descend"), "Arrived { depth: 2 }");
    assert_eq!(scene.view().progress.clock, Some(52));
}

#[test]
fn only_the_hunter_beside_the_player_follows_downstairs() {
    let mut scene = draw(">@gr").noticed();
    assert_eq!(scene.play("west descend"), "Arrived { depth: 2 }, goblin Follows");
    assert_eq!(scene.play("wait"), "goblin hits player 3");
}

#[test]
fn nothing_follows_a_fall() {
    let mut scene = draw(":@g").noticed();
    assert!(!scene.play("west").contains("Follows"));
    assert!(scene.view().monsters.is_empty());
}

#[test]
fn waiting_heals_four_times_as_fast_as_walking() {
    let mut scene = draw("@:").start();
    scene.play("east");
    scene.repeat(12, "wait");
    assert_eq!(scene.health(), 15 + 4);
    scene.repeat(6, "north south");
    assert_eq!(scene.health(), 19 + 1);
}

#[test]
fn a_mode_without_a_clock_has_no_rest() {
    let mut scene = draw("@:").rules("").start();
    scene.play("east");
    scene.repeat(30, "wait");
    assert_eq!(scene.health(), 15);
}

#[test]
fn the_clock_warns_and_then_brings_the_warden_and_stops_healing() {
    let mut scene = draw("@:").rules(SHORT_CLOCK).start();
    assert_eq!(scene.play("wait wait"), "ClockRunsLow { turns: 50 }");
    assert_eq!(scene.repeat(49, "wait"), "");
    assert_eq!(scene.play("wait"), "warden comes");
    assert!(!scene.view().progress.can_recover());
    assert!(scene.repeat(9, "wait").contains("warden hits player 1"));
}

#[test]
fn without_an_escape_the_amulet_wins() {
    let mut scene = draw("@A").start();
    assert_eq!(scene.play("east"), "Won");
    assert_eq!(scene.view().progress.outcome, Outcome::Won);
}

#[test]
fn the_amulet_puts_out_the_lights_and_rouses_the_warden_and_the_hunters() {
    let mut scene = draw("@......A &%......").rules(ESCAPE).start();
    assert_eq!(scene.repeat(7, "east"), "AmuletTaken, warden comes");
    assert_eq!(scene.view().progress.quest, Quest::Escaping);
    assert_eq!(scene.view().hunters().count(), 2);
    assert!(scene.picture().starts_with('<') && scene.picture().contains('`'));
}

#[test]
fn the_portal_wins_only_with_the_amulet() {
    let mut scene = draw("@.A").rules(r#"escape: (hunters: [])"#).start();
    assert_eq!(scene.play("east west"), "");
    assert_eq!(scene.play("east east west west"), "AmuletTaken, Won");
}

#[test]
fn a_melting_barrier_leaves_the_portal_open() {
    let mut scene = draw("@.A")
        .rules("escape: (hunters: [])")
        .carrying("Staff(charges: 1, power: (effects: [Barrier(3)]))")
        .start();
    scene.play("east use 1 1 1 east wait wait lantern");
    assert!(scene.view().exposure.is_lit);
}

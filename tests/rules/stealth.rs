//! Light, notice, sneak attacks and noise.

use gloamkeep::game::Awareness;

use crate::scene::draw;

#[test]
fn shuttering_the_lantern_is_free_and_opening_it_takes_a_turn() {
    let mut scene = draw("@g").noticed();
    assert_eq!(scene.play("lantern"), "Lantern(Shuttered)");
    assert_eq!(scene.play("lantern"), "Lantern(Open), goblin hits player 3");
    assert_eq!(scene.view().progress.turn, 2);
}

#[test]
fn the_lantern_shows_eight_tiles_and_the_dark_two() {
    let mut scene = draw("@............").start();
    assert_eq!(scene.picture(), "@........????");
    scene.play("lantern");
    assert_eq!(scene.view().visible.points().map(|at| at.x).max(), Some(3));
}

#[test]
fn a_watcher_notices_the_lantern_at_eight_steps() {
    let mut scene = draw("@.........g").start();
    assert_eq!(scene.play("east"), "");
    assert_eq!(scene.play("east"), "goblin Notices");
}

#[test]
fn a_watcher_notices_a_dark_player_at_two_steps() {
    let mut scene = draw("@...g").start();
    assert_eq!(scene.play("lantern east"), "Lantern(Shuttered)");
    assert_eq!(scene.play("east"), "goblin Notices");
}

#[test]
fn the_lantern_wakes_a_sleeper_at_five_steps() {
    let mut scene = draw("@......G").start();
    assert_eq!(scene.play("east"), "");
    assert_eq!(scene.play("east"), "goblin Notices");
}

#[test]
fn a_dark_player_walks_up_to_a_sleeper_and_stabs_for_triple_damage() {
    let mut scene = draw("@..M").start();
    assert_eq!(scene.play("lantern east east east"), "Lantern(Shuttered), player stabs monster 6");
    assert_eq!(scene.play("east"), "player hits monster 2, monster hits player 3");
}

#[test]
fn a_monster_behind_a_wall_notices_nothing() {
    let mut scene = draw("@#g .#. ...").start();
    assert_eq!(scene.repeat(9, "wait"), "");
}

#[test]
fn an_invisible_player_is_not_noticed() {
    let mut scene = draw("@g").carrying("Potion((effects: [Afflict(Invisible, 9)]))").start();
    assert_eq!(scene.play("use 1 wait"), "used item1, player is invisible");
}

#[test]
fn a_fight_wakes_the_neighbours_but_a_clean_kill_does_not() {
    for (drawing, is_woken) in [("R@..G", false), ("M@..G", true)] {
        let mut scene = draw(drawing).start();
        scene.play("lantern west wait wait");
        assert_eq!(scene.view().hunters().any(|hunter| hunter.kind.name == "goblin"), is_woken);
    }
}

#[test]
fn a_hunter_that_loses_the_player_gives_up() {
    let mut scene = draw("@::::::g").noticed();
    scene.play("lantern");
    scene.repeat(16, "wait");
    scene.play("lantern");
    assert_eq!(scene.foe().mind.awareness, Awareness::Wary);
}

#[test]
fn a_sleeper_is_remembered_out_of_sight() {
    let mut scene = draw("@......G").start();
    scene.play("lantern");
    assert!(scene.view().monsters.is_empty());
    assert_eq!(scene.view().sleepers[0].mind.awareness, Awareness::Asleep);
}

#[test]
fn what_happens_out_of_sight_is_not_told() {
    let mut scene = draw("@......;g").noticed();
    assert_eq!(scene.play("lantern wait wait"), "Lantern(Shuttered)");
}

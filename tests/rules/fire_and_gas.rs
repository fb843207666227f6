//! Fire and gas spread, treat everyone alike, and die down.

use crate::scene::draw;

const SPARK: &str = "Potion((effects: [Spill(Fire(0))]))";
const POISON: &str = "Potion((effects: [Spill(Gas(Poisoned))]))";
const KINDLING: &str = "Potion((effects: [Afflict(Burning, 9)]))";

#[test]
fn fire_runs_through_grass_and_stops_at_water() {
    let mut scene = draw("@.,,,~,, ..,,,~,,").carrying(SPARK).start();
    scene.play("throw 1 3 1");
    scene.repeat(20, "wait");
    assert_eq!(scene.picture(), "@.```~,, ..```~,,");
}

#[test]
fn fire_burns_doors_and_barricades_and_webs_and_fungus() {
    for fuel in ["@.+", "@.=", "@.{", "@.%"] {
        let mut scene = draw(fuel).carrying(SPARK).start();
        scene.play("throw 1 3 1");
        scene.repeat(5, "wait");
        assert_eq!(scene.picture(), "@.`");
    }
}

#[test]
fn fire_frees_the_webbed() {
    let mut scene = draw("@{.").carrying(KINDLING).start();
    assert!(!scene.play("east use 1 east").contains("Hampered"));
    assert_eq!(scene.picture(), "..@");
}

#[test]
fn the_burning_set_grass_alight() {
    let mut scene = draw("@,.").carrying(KINDLING).start();
    scene.play("use 1 east east");
    assert_eq!(scene.picture(), ".*@");
}

#[test]
fn water_puts_out_the_burning() {
    let mut scene = draw("@~").carrying(KINDLING).start();
    assert_eq!(scene.play("use 1"), "used item1, player is burning, fire hits player 3");
    assert_eq!(scene.play("east wait"), "");
}

#[test]
fn nobody_catches_fire_in_water() {
    let mut scene = draw("@~").carrying(KINDLING).start();
    assert_eq!(scene.play("east use 1 wait"), "used item1");
}

#[test]
fn a_monster_will_not_walk_into_flames() {
    let mut scene = draw("@..g").carrying(SPARK).noticed();
    scene.play("throw 1 3 1 wait");
    assert_eq!(scene.picture(), "@.*g");
}

#[test]
fn gas_spreads_and_is_stopped_by_a_door() {
    let mut scene = draw("@......+G").carrying(POISON).start();
    scene.play("throw 1 7 1 wait wait");
    assert_eq!(scene.picture(), "@..$$$$+?");
    scene.repeat(12, "wait");
    scene.repeat(7, "east");
    assert_eq!(scene.foe().health.missing(), 0);
}

#[test]
fn gas_poisons_player_and_monster_alike_and_then_clears() {
    let mut scene = draw("@:m").carrying(POISON).noticed();
    assert!(scene.play("throw 1 2 1").contains("player is poisoned, monster is poisoned"));
    scene.repeat(12, "wait");
    assert_eq!(scene.picture(), "@:m");
    assert_eq!(scene.play("wait"), "");
}

#[test]
fn poison_gas_burns() {
    let mut scene = draw("@.......").carrying(POISON).carrying(SPARK).start();
    scene.play("throw 1 8 1 wait throw 2 8 1");
    assert!(scene.picture().ends_with("**"));
}

//! What each effect does, whichever item carries it.

use gloamkeep::game::{Health, Refusal};
use gloamkeep::map::Point;

use crate::scene::draw;

const BLINK: &str = "Staff(charges: 2, power: (effects: [Blink]))";

#[test]
fn healing_stops_at_full_health_and_cures_poison() {
    let mut scene = draw("@m")
        .monster("Inflicts(Poisoned, 9)")
        .carrying("Potion((effects: [Heal(9)]))")
        .carrying("Missile(damage: (20, 20), bundle: 1)")
        .noticed();
    assert_eq!(scene.refusal("use 1"), Refusal::Unhurt);
    scene.play("wait throw 2 2 1");
    assert_eq!(scene.play("use 1 wait"), "used item1, player heals 5");
}

#[test]
fn vigour_raises_maximum_health() {
    let mut scene = draw("@").carrying("Potion((effects: [Vigour(5)]))").start();
    assert_eq!(scene.play("use 1"), "used item1, GrewHardier(5)");
    assert_eq!(scene.view().health, Health::full(35));
}

#[test]
fn haste_gives_two_moves_for_each_of_a_monster() {
    let mut scene = draw("@g").carrying("Potion((effects: [Afflict(Hasted, 9)]))").noticed();
    assert_eq!(scene.play("use 1 wait wait wait").matches("hits").count(), 2);
}

#[test]
fn a_stunned_player_loses_turns() {
    let mut scene = draw("@.").carrying("Potion((effects: [Afflict(Stunned, 2)]))").start();
    assert_eq!(scene.play("use 1 east east"), "used item1, player is stunned, Hampered(Stunned)");
    assert_eq!(scene.picture(), ".@");
}

#[test]
fn confusion_never_stumbles_the_player_into_a_chasm() {
    let mut scene = draw(":::::::::: @......... ::::::::::")
        .carrying("Potion((effects: [Afflict(Confused, 20)]))")
        .start();
    scene.play("use 1");
    assert!(scene.repeat(9, "east").contains("Hampered(Confused)"));
    assert_eq!(scene.view().progress.depth, 1);
}

#[test]
fn a_scorching_bolt_stops_at_the_first_body() {
    let mut scene =
        draw("@.R.R").carrying("Staff(charges: 1, power: (effects: [Scorch((4, 4))]))").start();
    assert_eq!(
        scene.play("use 1 5 1"),
        "used item1, Flame flies, fire hits rat 4, rat dies, rat Notices"
    );
}

#[test]
fn a_beam_of_lightning_passes_through_bodies() {
    let mut scene = draw("@.R.R")
        .carrying("Staff(charges: 1, power: (area: Beam, effects: [Shock((4, 4))]))")
        .start();
    assert!(
        scene
            .play("use 1 5 1")
            .contains("lightning hits rat 4, rat dies, lightning hits rat 4, rat dies")
    );
}

#[test]
fn a_burst_shoves_all_around_but_not_its_user() {
    let mut scene = draw("...g@g...")
        .carrying("Scroll((area: Burst(2), effects: [Shove(2), Afflict(Stunned, 3)]))")
        .noticed();
    scene.play("use 1");
    assert_eq!(scene.picture(), ".g..@..g.");
}

#[test]
fn a_spill_of_fire_covers_the_tiles_around() {
    let mut scene = draw("@..... ......").carrying("Potion((effects: [Spill(Fire(1))]))").start();
    scene.play("throw 1 5 1");
    assert_eq!(scene.picture(), "@..*** ....*.");
}

#[test]
fn a_noise_draws_those_within_earshot() {
    let mut scene = draw("G+..@..+.G").carrying("Scroll((effects: [Noise(4)]))").start();
    scene.play("use 1");
    scene.repeat(6, "wait");
    assert_eq!(scene.picture(), ".+.g@..+??");
}

#[test]
fn a_blink_crosses_a_chasm_but_needs_footing() {
    let mut scene = draw("@::.G").carrying(BLINK).start();
    assert_eq!(scene.refusal("use 1 2 1"), Refusal::NoFooting);
    assert_eq!(scene.refusal("use 1 5 1"), Refusal::NoFooting);
    scene.play("use 1 4 1");
    assert_eq!(scene.picture(), ".::@g");
}

#[test]
fn a_blink_is_no_free_probe_for_an_unseen_monster() {
    let mut scene = draw("@....,g").carrying(BLINK).noticed();
    scene.play("lantern wait");
    assert!(scene.view().monsters.is_empty());
    assert_eq!(scene.play("use 1 6 1"), "used item1, Magic flies");
    assert_eq!(scene.view().at, Point::new(1, 1));
}

#[test]
fn a_barrier_stands_across_the_line_of_aim_and_then_melts() {
    let mut scene = draw("..,. @... ..~.")
        .carrying("Staff(charges: 1, power: (effects: [Barrier(3)]))")
        .start();
    scene.play("use 1 3 2");
    assert_eq!(scene.picture(), "..8. @.8. ..8.");
    scene.play("wait wait");
    assert_eq!(scene.picture(), "..,. @... ..~.");
}

#[test]
fn a_teleport_goes_far() {
    let mut scene = draw("@...............").carrying("Scroll((effects: [Teleport]))").start();
    assert_eq!(scene.play("use 1"), "used item1, Teleported");
    assert_eq!(scene.view().at, Point::new(16, 1));
}

#[test]
fn teleporting_a_monster_is_not_told_as_teleporting_the_player() {
    let mut scene = draw("@G...............").carrying("Potion((effects: [Teleport]))").start();
    assert_eq!(scene.play("throw 1 2 1"), "item1 flies, goblin Vanishes");
    assert!(scene.view().monsters.is_empty());
}

#[test]
fn a_map_shows_terrain_and_items_but_no_monsters() {
    let mut scene = draw("@+G!>").carrying("Scroll((effects: [MapLevel]))").start();
    assert_eq!(scene.play("use 1"), "used item1, Mapped");
    assert_eq!(scene.picture(), "@+.!>");
}

#[test]
fn identify_names_the_potions_in_the_pack() {
    let mut scene = draw("@!").carrying("Scroll((effects: [Identify]))").start();
    assert_eq!(scene.play("east use 1"), "got flask, used item1, flask is find");
}

#[test]
fn enchanting_needs_gear_and_improves_it() {
    let mut scene = draw("@:g")
        .carrying("Scroll((effects: [Enchant]))")
        .carrying("Staff(charges: 1, power: (effects: [Scorch((4, 4))]))")
        .noticed();
    assert_eq!(scene.refusal("use 1"), Refusal::NeedsGear);
    assert_eq!(scene.refusal("use 1 1"), Refusal::NeedsGear);
    assert_eq!(scene.play("use 1 2"), "used item1, item2 is +1");
    assert_eq!(scene.repeat(2, "use 2 3 1").matches("fire hits goblin 6").count(), 2);
}

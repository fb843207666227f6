//! The behaviours that decide how a monster takes harm.

use gloamkeep::game::{Outcome, Refusal};

use crate::scene::draw;

const FIRE_STAFF: &str =
    "Staff(charges: 1, power: (effects: [Scorch((4, 4)), Afflict(Burning, 3)]))";

#[test]
fn blows_are_traded_until_one_side_dies() {
    let mut scene = draw("@g").noticed();
    assert_eq!(scene.play("east"), "player hits goblin 2, goblin hits player 3");
    assert!(scene.repeat(4, "east").contains("player hits goblin 2, goblin dies"));
    assert_eq!((scene.health(), scene.view().progress.kills), (18, 1));
}

#[test]
fn death_ends_the_run_and_names_the_killer() {
    let mut scene = draw("@g").noticed();
    assert!(scene.repeat(10, "wait").contains("player dies"));
    assert!(
        matches!(scene.view().progress.outcome, Outcome::Dead(cause) if cause.id() == "goblin")
    );
    assert_eq!(scene.refusal("wait"), Refusal::RunOver);
}

#[test]
fn a_burster_spills_when_it_dies() {
    let mut scene = draw("@....M.")
        .monster("Bursts(Gas(Poisoned))")
        .carrying("Missile(damage: (20, 20), bundle: 1)")
        .start();
    assert!(scene.play("throw 1 6 1").contains("monster dies, monster Bursts"));
    assert_eq!(scene.picture(), "@...$$$");
}

#[test]
fn a_splitter_shares_out_its_health_and_never_lands_behind_the_player() {
    let mut scene = draw(".@m.").monster("Splits").noticed();
    assert!(scene.play("east").contains("monster Splits"));
    assert_eq!(scene.picture(), ".@mm");
    let healths: Vec<_> = scene.view().monsters.iter().map(|half| half.health.max).collect();
    assert_eq!(healths, [9, 9]);
}

#[test]
fn splitting_ends() {
    let mut scene = draw("@m.........")
        .monster("Splits")
        .carrying("Armour(protection: 75, noise: 0)")
        .carrying("Weapon(damage: (4, 4), style: Plain)")
        .noticed();
    let cleared = (0..30).any(|_| {
        scene.play("east");
        scene.view().monsters.is_empty()
    });
    assert!(cleared);
}

#[test]
fn fire_does_not_split_a_splitter() {
    let mut scene = draw("@:m.").monster("Splits").carrying(FIRE_STAFF).noticed();
    assert!(!scene.play("use 1 3 1 wait").contains("Splits"));
    assert_eq!(scene.foe().health.current, 10);
}

#[test]
fn regeneration_stops_while_burning() {
    let mut scene = draw("@m").monster("Regenerates(1)").carrying(FIRE_STAFF).noticed();
    scene.play("east");
    assert_eq!(scene.foe().health.current, 20 - 2 + 1);
    scene.play("use 1 2 1");
    assert_eq!(scene.foe().health.current, 19 - 4 - 3);
}

#[test]
fn the_fireproof_neither_scorch_nor_burn() {
    let mut scene = draw("@:m").monster("Fireproof").carrying(FIRE_STAFF).noticed();
    assert_eq!(scene.play("use 1 3 1"), "used item1, Flame flies, monster ShrugsOff");
}

#[test]
fn a_shade_can_be_hurt_only_in_light() {
    let mut scene = draw("@m").monster("Shadowy").noticed();
    assert!(scene.play("east").contains("player hits monster 2"));
    assert!(scene.play("lantern east").contains("monster HidesInShadow"));
    assert!(!scene.foe().can_be_hurt());
    let mut scene = draw("@m&").monster("Shadowy").noticed();
    assert!(scene.play("lantern east").contains("player hits monster 2"));
}

#[test]
fn the_unkillable_cannot_be_hurt_or_moved() {
    let mut scene = draw("@m:")
        .monster("Unkillable")
        .carrying("Weapon(damage: (99, 99), style: KnocksBack)")
        .noticed();
    assert_eq!(scene.play("east"), "monster ShrugsOff, monster hits player 3");
}

//! Weapons, armour and rings.

use crate::scene::draw;

const HAMMER: &str = "Weapon(damage: (4, 4), style: KnocksBack)";

#[test]
fn a_plain_weapon_replaces_the_damage_of_bare_hands() {
    let mut scene = draw("@gg").carrying("Weapon(damage: (4, 4), style: Plain)").noticed();
    assert_eq!(scene.play("east"), "player hits goblin 4, goblin hits player 3");
}

#[test]
fn a_sneaky_weapon_stabs_for_five_times_its_damage() {
    let mut scene = draw("@M").carrying("Weapon(damage: (3, 3), style: Sneaky)").start();
    assert_eq!(scene.play("east"), "player stabs monster 15");
}

#[test]
fn a_piercing_weapon_also_hits_what_is_behind() {
    let mut scene = draw("@rrr").carrying("Weapon(damage: (4, 4), style: Pierces)").noticed();
    assert_eq!(scene.play("east"), "player hits rat 4, rat dies, player hits rat 4, rat dies");
}

#[test]
fn a_sweeping_weapon_hits_all_four_sides() {
    let mut scene = draw("rr. r@r .r.").carrying("Weapon(damage: (4, 4), style: Sweeps)").noticed();
    assert_eq!(scene.play("east").matches("rat dies").count(), 4);
    assert_eq!(scene.view().monsters.len(), 1);
}

#[test]
fn a_hammer_knocks_back_once_and_then_meets_a_braced_monster() {
    let mut scene = draw("@m..").carrying(HAMMER).noticed();
    assert_eq!(scene.play("east"), "player hits monster 4, monster is shoved, monster is braced");
    assert_eq!(scene.play("east"), "player hits monster 4, monster hits player 3");
}

#[test]
fn knocking_one_monster_into_another_hurts_both() {
    let mut scene = draw("@mr").carrying(HAMMER).noticed();
    assert!(scene.play("east").contains("impact hits monster 3, impact hits rat 3, rat dies"));
}

#[test]
fn a_lunge_closes_a_step_and_does_double_damage() {
    let mut scene = draw("@.m").carrying("Weapon(damage: (4, 4), style: Lunges)").noticed();
    assert_eq!(scene.play("east"), "player hits monster 8, monster hits player 3");
    assert_eq!(scene.picture(), ".@m");
}

#[test]
fn armour_softens_blows_but_never_to_nothing() {
    let mut scene = draw("g@r").carrying("Armour(protection: 70, noise: 0)").noticed();
    assert_eq!(scene.play("wait"), "goblin hits player 1, rat hits player 1");
}

#[test]
fn armour_does_not_stop_fire() {
    let mut scene = draw("@^").carrying("Armour(protection: 70, noise: 0)").start();
    assert!(scene.play("east wait").contains("fire hits player 3"));
}

#[test]
fn armour_counts_from_the_turn_that_it_is_put_on_or_taken_off() {
    let mut scene = draw("@g").carrying("Armour(protection: 70, noise: 0)").noticed();
    assert_eq!(scene.play("use 1"), "took off item1, goblin hits player 3");
    assert_eq!(scene.play("use 1"), "put on item1, goblin hits player 1");
}

#[test]
fn noisy_armour_and_a_ring_of_stealth_change_the_notice_distance() {
    let notice = |class| draw("@").carrying(class).start().view().exposure.notice;
    assert_eq!(notice("Armour(protection: 10, noise: 0)"), 8);
    assert_eq!(notice("Armour(protection: 10, noise: 2)"), 10);
    assert_eq!(notice("Ring(Stealth)"), 6);
}

#[test]
fn a_ring_of_the_leech_heals_on_a_kill() {
    let mut scene = draw("@r").carrying("Ring(Leech)").noticed();
    scene.repeat(3, "wait");
    assert_eq!(scene.play("east"), "player hits rat 2, rat dies, player heals 2");
}

#[test]
fn a_fire_ward_keeps_off_flames() {
    let mut scene = draw("@^").carrying("Ring(FireWard)").start();
    assert_eq!(scene.play("east wait wait"), "FirePlate breaks");
}

#[test]
fn dark_sight_sees_farther_without_the_lantern() {
    let mut scene = draw("@......").carrying("Ring(DarkSight)").start();
    scene.play("lantern");
    assert_eq!(scene.view().visible.points().map(|at| at.x).max(), Some(5));
}

#[test]
fn a_find_is_put_on_at_once_unless_it_has_a_drawback() {
    let sword = "Weapon(damage: (4, 4), style: Plain)";
    assert_eq!(draw("@!").find(sword).start().play("east"), "got find, put on find");
    assert_eq!(draw("@!").find(sword).carrying(HAMMER).start().play("east"), "got find");
    assert_eq!(
        draw("@!").find("Armour(protection: 40, noise: 2)").start().play("east"),
        "got find"
    );
}

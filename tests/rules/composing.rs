//! Factions, abilities, traits and modifiers, each written in RON alone.

use gloamkeep::game::{Faction, Refusal};
use gloamkeep::text::{item_rule, monster_rules};

use crate::scene::draw;

const HAMMER: &str = "Weapon(damage: (4, 4), style: KnocksBack)";
const SUMMONING: &str = r#"Staff(charges: 9, power: (effects: [Summon("monster")]))"#;

#[test]
fn a_summoned_ally_fights_and_is_fought() {
    let mut scene = draw("@..g").carrying(SUMMONING).noticed();
    scene.play("use 1 2 1");
    assert_eq!(scene.picture(), "@mg.");
    assert_eq!(scene.foe().faction, Faction::Hero);
    let story = scene.repeat(6, "wait");
    for phrase in ["monster hits goblin 3", "goblin hits monster 3", "goblin dies"] {
        assert!(story.contains(phrase), "{story}");
    }
    assert_eq!(scene.health(), 30);
}

#[test]
fn an_ally_follows_its_master_and_changes_places_with_them() {
    let mut scene = draw("@.......").carrying(SUMMONING).start();
    scene.play("use 1 2 1 east");
    assert_eq!(scene.picture(), "m@......");
    scene.repeat(6, "east");
    assert_eq!(scene.picture(), ".....m.@");
}

#[test]
fn two_factions_fight_each_other_unprompted() {
    let mut scene = draw("@::::::: :::::m.g").spelt_out(r#"faction: "wild""#).start();
    let story = scene.repeat(8, "wait");
    for phrase in ["monster hits goblin 3", "goblin hits monster 3", "goblin dies"] {
        assert!(story.contains(phrase), "{story}");
    }
    assert_eq!(scene.view().progress.kills, 0);
}

#[test]
fn a_ring_sets_fire_to_whoever_you_shove() {
    let ring = "Ring(Plain), traits: [(on: Shoves, do: (effects: [Afflict(Burning, 3)]))]";
    let mut scene = draw("@m...").carrying(HAMMER).carrying(ring).noticed();
    let story = scene.play("east");
    assert!(
        story.starts_with("player hits monster 4, monster is shoved, monster is burning"),
        "{story}"
    );
    let (_, ring) = scene.view().pack.iter().last().unwrap();
    assert_eq!(item_rule(ring), "When you shove, it leaves the foe burning for 3 turns.");
}

#[test]
fn a_monster_changes_its_abilities_at_half_health() {
    let abilities = r#"abilities: [
        (id: "taunt", phase: (51, 100), do: (effects: [Blow((1, 1))])),
        (id: "rage", phase: (0, 50), do: (effects: [Scorch((5, 5))])),
    ]"#;
    let mut scene =
        draw("@m").carrying("Weapon(damage: (5, 5), style: Plain)").spelt_out(abilities).noticed();
    assert_eq!(scene.play("east"), "player hits monster 5, monster hits player 1");
    assert!(scene.play("east").contains("fire hits player 5"));
    assert_eq!(
        monster_rules(&scene.foe(), &scene.view()),
        "At 51-100% health, it hits you for 1. At 0-50% health, it scorches you for 5."
    );
}

#[test]
fn two_traits_trigger_each_other_and_stop() {
    let thorns = "traits: [(on: IsHit, do: (effects: [Blow((1, 1))]))]";
    let ring = "Ring(Plain), traits: [(on: IsHit, do: (effects: [Blow((1, 1))]))]";
    let mut scene = draw("@M").carrying(ring).spelt_out(thorns).start();
    let answers = ", monster hits player 1, player hits monster 1".repeat(4);
    assert_eq!(scene.play("east"), format!("player stabs monster 6{answers}"));
}

#[test]
fn chains_that_branch_stop_too() {
    let traits = "traits: [
        (on: IsHurt, to: Bearer, do: (effects: [Heal(1), Heal(1)])),
        (on: IsHealed, to: Bearer, do: (effects: [Shock((1, 1)), Shock((1, 1)), Shock((1, 1))])),
    ]";
    let story = draw("@M").spelt_out(traits).start().play("east");
    assert!((20..=3 * 64).contains(&story.split(", ").count()), "{story}");
}

#[test]
fn each_ability_has_its_own_wind_up_and_recharge() {
    let abilities = r#"abilities: [
        (id: "slow", wind_up: 2, recharge: 9, do: (effects: [Blow((7, 7))])),
        (id: "quick", recharge: 2, do: (effects: [Blow((1, 1))])),
    ]"#;
    let mut scene = draw("@m").spelt_out(abilities).noticed();
    let turns =
        [(); 6].map(|()| scene.play("wait").replace("monster ", "").replace("hits player ", ""));
    assert_eq!(turns, ["WindsUp", "", "7", "1", "3", "1"]);
}

#[test]
fn modifiers_serve_monsters_and_items_alike() {
    let ring = "Ring(Plain), modifiers: [Damage(6), Ignores(Status(Poisoned))]";
    let sketch = draw("@m").carrying(ring).monster("Inflicts(Poisoned, 5)");
    let mut scene = sketch.spelt_out("modifiers: [Protection(50), Damage(2)]").noticed();
    assert_eq!(scene.play("east"), "player hits monster 4, monster hits player 5");
}

#[test]
fn allies_at_heel_follow_down_the_stairs() {
    let mut scene = draw("@......>").carrying(SUMMONING).start();
    scene.play("use 1 2 1");
    scene.repeat(7, "east");
    assert!(scene.play("descend").contains("monster Follows"));
}

#[test]
fn an_ally_aims_no_harm_over_the_player() {
    let blast = r#"abilities: [(id: "blast", do: (area: Burst(3), effects: [Shock((1, 1))]))]"#;
    let mut scene = draw("@..g").carrying(SUMMONING).spelt_out(blast).noticed();
    assert!(!scene.play("use 1 2 1 wait wait wait").contains("hits player"));
}

#[test]
fn a_flier_cannot_drop_an_ally_into_a_chasm() {
    let mut scene =
        draw(":@.").carrying(SUMMONING).carrying("Ring(Plain), modifiers: [Flight]").start();
    scene.play("west use 1 2 1");
    assert_eq!(scene.refusal("east"), Refusal::Blocked);
}

#[test]
fn worn_items_add_up_the_same_in_any_slots() {
    let ring = "Ring(Plain), modifiers: [Blows((9, 9))]";
    for [first, second] in [[ring, HAMMER], [HAMMER, ring]] {
        assert_eq!(draw("@").carrying(first).carrying(second).start().view().stats.damage.most, 9);
    }
}

#[test]
fn a_weaker_weapon_with_a_trait_is_not_passed_over() {
    let find = "Weapon(damage: (1, 1), style: Plain), traits: [(on: Hits, do: (effects: [Scorch((9, 9))]))]";
    assert_eq!(draw("@!").carrying(HAMMER).find(find).start().play("east"), "got find");
}

#[test]
fn a_fight_out_of_sight_goes_untold() {
    let mut scene = draw("@#... .#m.g .#...")
        .monster("Smashes((1, 1))")
        .spelt_out(r#"faction: "wild""#)
        .start();
    assert_eq!(scene.repeat(12, "wait"), "");
}

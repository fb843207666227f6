//! Causes come before their effects and are rightly named, and the player learns all that they see and no more.

use gloamkeep::content::Status;
use gloamkeep::game::{Killer, Outcome};
use gloamkeep::map::TileType;

use crate::scene::draw;

const DARTS: &str = "Missile(damage: (1, 1), bundle: 9)";
const THUNDER: &str = "Scroll((area: Burst(4), effects: [Shove(3)]))";

#[test]
fn what_is_seen_can_be_hit_and_nothing_passes_through_a_wall() {
    let mut scene = draw("@..#.G. ......R").carrying(DARTS).start();
    assert_eq!(scene.view().monsters.len(), 1);
    assert_eq!(scene.play("throw 1 7 2"), "item1 flies, player stabs rat 3, rat dies");
}

#[test]
fn a_hunter_comes_however_long_the_way_round() {
    let rows = ["@:g".to_owned(), ".:. ".repeat(20), "...".into()];
    let mut scene = draw(&rows.join(" ")).noticed();
    scene.repeat(3, "wait");
    assert_eq!(scene.foe().at.y, 4);
}

#[test]
fn a_hunter_with_no_way_bars_nothing_and_gives_up() {
    let mut scene = draw("@# #g").noticed();
    scene.play("wait");
    assert_eq!(scene.view().threats().count(), 0);
    assert!(scene.repeat(12, "wait").contains("goblin GivesUp"));
}

#[test]
fn a_swimmer_ashore_is_helpless_and_makes_for_water() {
    let mut scene = draw("@m...").monster("Swims").carrying(THUNDER).noticed();
    let story = scene.play("use 1 wait wait");
    assert!(!story.contains("hits player"), "{story}");
    assert_eq!(scene.view().tile(scene.foe().at), Some(TileType::Water));
}

#[test]
fn a_blow_lands_before_the_fall_that_it_causes() {
    let mut scene = draw(":@m").monster("Shoves").spelt_out("modifiers: [Damage(9)]").noticed();
    assert!(scene.play("wait").starts_with("monster hits player 12, player is shoved"));
    assert_eq!(scene.health(), (30 - 12) / 2);
}

#[test]
fn armour_that_is_walked_onto_works_at_once() {
    let mut scene = draw("@!g").find("Armour(protection: 60, noise: 0)").noticed();
    assert_eq!(scene.play("east"), "got find, put on find, goblin hits player 1");
}

#[test]
fn whoever_shoved_is_named_for_the_death() {
    let mut scene = draw("@m").monster("Shoves").spelt_out("modifiers: [Damage(26)]").noticed();
    assert!(scene.play("wait").ends_with("impact hits player 3, player dies"));
    let outcome = scene.view().progress.outcome;
    assert!(matches!(outcome, Outcome::Dead(Killer::Monster(kind)) if kind.name == "monster"));
}

#[test]
fn loot_that_goes_down_with_its_thief_is_told_of() {
    let shove =
        "Ring(Plain), traits: [(on: IsHurt, if: [Bearer(Missing(6))], do: (effects: [Shove(1)]))]";
    let mut scene = draw("@m:").monster("Steals").carrying(DARTS).carrying(shove).noticed();
    let story = scene.repeat(2, "wait");
    assert!(
        story.contains("monster steals item1") && story.ends_with("monster dies, lost item1"),
        "{story}"
    );
}

#[test]
fn a_monster_that_is_shoved_out_of_sight_is_told_of() {
    let mut scene = draw("@G......").carrying(THUNDER).start();
    assert!(scene.play("lantern use 1").contains("goblin is shoved"));
    assert_eq!(scene.view().monsters.len(), 0);
}

#[test]
fn what_is_hit_in_the_dark_is_only_something() {
    let mut scene = draw("@::::::g").carrying(DARTS).start();
    assert_eq!(
        scene.play("lantern throw 1 8 1"),
        "Lantern(Shuttered), item1 flies, player stabs something 3"
    );
}

#[test]
fn a_remembered_tile_shows_no_item_that_has_fallen_there_since() {
    let poison = "Ring(Plain), traits: [(on: IsHit, do: (effects: [Afflict(Poisoned, 30)]))]";
    let mut scene = draw("@m........").monster("Steals").carrying(DARTS).carrying(poison).noticed();
    assert!(scene.play("wait lantern").contains("steals"));
    scene.repeat(25, "wait");
    assert_eq!(scene.view().items.len(), 0);
    scene.play("lantern east east");
    assert_eq!(scene.view().items.len(), 1);
}

#[test]
fn confusion_never_stumbles_into_fire_or_a_chasm() {
    let sketch = draw("..: .@. ...").carrying("Potion((effects: [Afflict(Confused, 200)]))");
    let mut scene =
        sketch.carrying("Staff(charges: 200, power: (effects: [Spill(Fire(0))]))").start();
    scene.play("use 1");
    let mut stumbles = 0;
    for _ in 0..40 {
        if scene.view().at.x + scene.view().at.y > 2 {
            scene.play("use 2 1 1");
        }
        let way = if scene.view().at.y == 3 { "north" } else { "south" };
        if scene.view().at.x > 1 || way == "south" {
            stumbles += scene.play(way).matches("Hampered").count();
        }
        assert!(!scene.view().statuses.has(Status::Burning) && scene.view().progress.depth == 1);
    }
    assert!(stumbles > 5);
}

#[test]
fn the_state_hash_covers_what_is_remembered() {
    let hash_after = |commands| {
        let mut scene = draw("@...........").rules("").start();
        scene.play(commands);
        scene.game.state_hash()
    };
    assert_ne!(hash_after("east east west west"), hash_after("wait wait east west"));
    assert_eq!(hash_after("east west wait wait"), hash_after("wait wait east west"));
}

//! No simple loop of keys beats a monster for free.

use gloamkeep::map::{Direction, steps_between};

use crate::scene::{Scene, draw};

/// A long hall, with the player near its east end and the monster just east of them.
fn hall() -> String {
    let (row, west) = (".".repeat(90), ".".repeat(80));
    format!("{row} {west}@m........ {row}")
}

/// Steps out of a marked attack, and otherwise hits the monster or waits for it.
fn dodge_or_hit(scene: &Scene) -> &'static str {
    let (view, foe) = (scene.view(), scene.foe());
    let is_clear = |way: &Direction| {
        let to = view.at + way.offset();
        view.tile(to).is_some_and(|tile| tile.is_open())
            && to != foe.at
            && !view.marked.contains(&to)
    };
    if view.marked.contains(&view.at) {
        Direction::ALL.into_iter().find(is_clear).expect("every arc has a way out").into()
    } else if steps_between(view.at, foe.at) == 1 {
        Direction::towards(view.at, foe.at).into()
    } else {
        "wait"
    }
}

#[test]
fn stab_and_hide_meets_a_healed_and_wary_monster() {
    let mut scene = draw("@::::::M").carrying("Missile(damage: (3, 3), bundle: 2)").start();
    assert!(scene.play("throw 1 8 1 lantern").contains("player stabs monster 9"));
    scene.repeat(20, "wait");
    assert!(scene.play("throw 1 8 1 lantern").contains("player hits something 3"));
    assert_eq!(scene.foe().health.current, 20 - 3);
}

#[test]
fn sidestep_and_hit_avoids_every_smash_but_not_the_jabs() {
    let mut scene = draw(&hall()).monster("Smashes((9, 9))").noticed();
    let mut story = String::new();
    while !scene.view().monsters.is_empty() {
        story += &scene.play(dodge_or_hit(&scene));
    }
    assert!(story.contains("Misses") && !story.contains("hits player 9"), "{story}");
    assert!(story.matches("hits player 3").count() >= 3, "{story}");
}

#[test]
fn kiting_heals_nothing() {
    let mut scene = draw(&hall()).noticed();
    scene.play("wait");
    assert_eq!(scene.repeat(60, "west"), "");
    assert_eq!(scene.health(), 27);
}

#[test]
fn knock_back_and_retreat_works_only_once() {
    let mut scene = draw(&hall()).carrying("Weapon(damage: (1, 1), style: KnocksBack)").noticed();
    assert!(scene.play("east").contains("monster is shoved"));
    scene.repeat(9, "west");
    assert_eq!(scene.play("east"), "player hits monster 1, monster hits player 3");
    assert!(scene.play("east").contains("monster is shoved"));
}

#[test]
fn hit_and_step_back_does_not_beat_a_slow_monster() {
    for opening in ["", "wait", "west"] {
        let mut scene = draw(&hall()).monster("Slow").noticed();
        scene.play(opening);
        let mut story = String::new();
        while story.matches("player hits").count() < 8 {
            let is_in_reach = steps_between(scene.view().at, scene.foe().at) == 1;
            story += &scene.play(if is_in_reach { "east west" } else { "wait" });
        }
        assert!(story.matches("monster hits").count() >= 4, "{story}");
    }
}

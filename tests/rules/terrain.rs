//! Ground that does something.

use gloamkeep::game::Refusal;
use gloamkeep::map::Point;

use crate::scene::draw;

const DARTS: &str = "Missile(damage: (3, 3), bundle: 2)";
const HAMMER: &str = "Weapon(damage: (1, 1), style: KnocksBack)";

#[test]
fn a_bump_into_a_wall_costs_no_turn() {
    let mut scene = draw("@#0").start();
    assert_eq!(scene.refusal("east"), Refusal::Blocked);
    assert_eq!(scene.refusal("descend"), Refusal::NoStairs);
}

#[test]
fn a_door_blocks_sight_unless_someone_is_in_it() {
    let mut scene = draw("@+..").start();
    assert_eq!(scene.picture(), "@+??");
    scene.play("east west");
    assert_eq!(scene.picture(), "@+..");
    assert!(!scene.view().visible.contains(Point::new(3, 1)));
}

#[test]
fn grass_halves_the_distance_at_which_the_player_is_noticed() {
    let mut scene = draw("@,....g").start();
    assert_eq!(scene.play("east"), "");
    assert_eq!(scene.view().exposure.notice, 4);
    assert_eq!(scene.play("east"), "goblin Notices");
}

#[test]
fn grass_hides_a_monster_that_is_not_hunting() {
    let mut scene = draw("@...G,")
        .carrying("Potion((effects: [Afflict(Invisible, 30)]))")
        .carrying("Staff(charges: 1, power: (effects: [Shove(1)]))")
        .start();
    scene.play("use 1 use 2 5 1");
    assert_eq!(scene.picture(), "@....,");
    scene.play("east east");
    assert_eq!(scene.picture(), "..@..g");
}

#[test]
fn water_carries_lightning_to_all_who_stand_in_it() {
    let mut scene = draw("@~~m~.R")
        .monster("Swims")
        .carrying("Staff(charges: 1, power: (effects: [Shock((4, 4))]))")
        .start();
    scene.play("east");
    assert_eq!(
        scene.play("use 1 3 1"),
        "used item1, Lightning flies, lightning hits monster 4, lightning hits player 4"
    );
}

#[test]
fn a_chasm_swallows_a_monster_but_not_a_flier() {
    let mut scene = draw(":g@m:").monster("Flies").carrying(HAMMER).noticed();
    assert!(scene.play("west").contains("goblin dies"));
    assert!(!scene.play("east").contains("dies"));
}

#[test]
fn a_fall_halves_health_and_lands_on_the_next_level() {
    let mut scene = draw("@:").start();
    assert_eq!(scene.play("east"), "chasm hits player 15, Arrived { depth: 2 }");
    assert!(scene.view().tile(scene.view().at).is_some_and(|tile| tile.is_plain()));
}

#[test]
fn what_is_thrown_into_a_chasm_is_lost() {
    let mut scene = draw("@.:").carrying(DARTS).start();
    scene.play("throw 1 3 1");
    assert_eq!(scene.picture(), "@.:");
}

#[test]
fn braziers_and_fungus_show_what_the_lantern_does_not() {
    for light in ["@......G&", "@......G%"] {
        let mut scene = draw(light).start();
        scene.play("lantern");
        assert_eq!(scene.view().monsters.len(), 1);
        assert!(!scene.view().visible.contains(Point::new(4, 1)));
    }
}

#[test]
fn standing_in_their_light_gives_the_player_away() {
    let mut scene = draw("@...%").start();
    scene.play("lantern");
    assert!(!scene.view().exposure.is_lit);
    scene.play("east east");
    assert_eq!((scene.view().exposure.is_lit, scene.view().exposure.notice), (true, 5));
}

#[test]
fn a_tipped_brazier_scatters_fire_away_from_the_player() {
    let mut scene = draw("@&...").start();
    assert_eq!(scene.play("east"), "Brazier breaks");
    assert_eq!(scene.picture(), "@***.");
}

#[test]
fn a_plate_is_set_off_by_the_player_and_works_once() {
    let mut scene = draw("@-").start();
    assert_eq!(scene.play("east west east"), "AlarmPlate breaks");
}

#[test]
fn a_plate_is_set_off_by_a_walker_but_not_by_a_flier() {
    assert_eq!(draw("@..;m").noticed().play("wait"), "GasPlate breaks, monster is poisoned");
    assert_eq!(draw("@..;m").monster("Flies").noticed().play("wait"), "");
}

#[test]
fn a_plate_is_set_off_by_a_thrown_thing() {
    let mut scene = draw("@..^.").carrying(DARTS).start();
    assert!(scene.play("throw 1 4 1").contains("FirePlate breaks"));
    assert_eq!(scene.picture(), "@.***");
}

#[test]
fn an_alarm_plate_wakes_distant_sleepers() {
    let mut scene = draw("@-+........G").start();
    scene.play("east");
    assert!(scene.repeat(11, "wait").contains("goblin hits player 3"));
}

#[test]
fn a_barricade_holds_monsters_back_until_it_is_hacked_down() {
    let mut scene = draw("@=g").noticed();
    assert_eq!(scene.repeat(3, "wait"), "");
    assert_eq!(scene.play("east wait"), "Barricade breaks, goblin hits player 3");
}

#[test]
fn hacking_a_barricade_is_noisy() {
    let mut scene = draw("=@+....G").start();
    scene.play("west");
    assert!(scene.repeat(7, "wait").contains("goblin hits player 3"));
}

#[test]
fn a_web_catches_all_but_a_spinner() {
    assert_eq!(draw("@{.").start().play("east east"), "player is webbed, Hampered(Webbed)");
    assert_eq!(draw("@.{m").noticed().play("wait"), "monster is webbed");
    assert_eq!(draw("@....{m").monster("Webs").noticed().play("wait"), "");
}

//! The behaviours that a monster uses against the player, or for its allies.

use gloamkeep::game::Lantern;

use crate::scene::draw;

#[test]
fn reach_strikes_two_tiles_in_a_straight_line_only() {
    let mut scene = draw("@.m").monster("Reaches").noticed();
    assert_eq!(scene.play("wait"), "monster hits player 3");
    let mut scene = draw("@. .m").monster("Reaches").noticed();
    assert_eq!(scene.play("wait"), "");
}

#[test]
fn an_archer_shoots_every_other_turn() {
    let mut scene = draw("@....m").monster("Shoots(6), KeepsDistance").noticed();
    assert_eq!(scene.play("wait"), "Arrow flies, monster hits player 3");
    assert_eq!(scene.play("wait"), "");
    assert_eq!(scene.play("wait"), "Arrow flies, monster hits player 3");
}

#[test]
fn an_archer_cannot_shoot_an_unlit_player() {
    let mut scene = draw("@:::m").monster("Shoots(6)").noticed();
    assert_eq!(scene.play("lantern wait wait"), "Lantern(Shuttered)");
}

#[test]
fn an_archer_in_the_dark_shows_itself_by_shooting() {
    let mut scene = draw("%@::::m").monster("Shoots(6)").noticed();
    scene.play("lantern");
    assert!(scene.view().monsters.is_empty());
    assert_eq!(scene.play("wait"), "Arrow flies, monster hits player 3");
    assert_eq!(scene.view().monsters.len(), 1);
}

#[test]
fn an_archer_does_not_shoot_through_a_body() {
    let mut scene = draw("@:g:m").monster("Shoots(6)").noticed();
    assert_eq!(scene.play("wait wait"), "");
}

#[test]
fn a_smash_is_marked_a_turn_before_it_lands() {
    let mut scene = draw("..... ..@m. .....").monster("Smashes((9, 9))").noticed();
    assert!((0..9).any(|_| scene.play("wait") == "monster WindsUp"));
    assert!(scene.view().marked.contains(&scene.view().at));
    assert_eq!(scene.play("wait"), "monster hits player 9");
}

#[test]
fn a_charger_rushes_down_its_marks_and_knocks_the_player_back() {
    let mut scene = draw("..@..m").monster("Charges((7, 7))").noticed();
    assert_eq!(scene.play("wait"), "monster WindsUp");
    assert_eq!(scene.picture(), "xx@xxm");
    assert_eq!(scene.play("wait"), "monster hits player 7, player is shoved");
    assert_eq!(scene.picture(), ".@.m..");
}

#[test]
fn a_dodged_charger_stuns_itself_on_the_wall() {
    let mut scene = draw("@..m ....").monster("Charges((7, 7))").noticed();
    assert_eq!(
        scene.play("wait south"),
        "monster WindsUp, monster Crashes, monster is stunned, impact hits monster 3"
    );
    assert_eq!(scene.picture(), "m... @...");
}

#[test]
fn a_dodged_charger_runs_into_the_chasm() {
    let mut scene = draw(":@..m .....").monster("Charges((7, 7))").noticed();
    assert_eq!(scene.play("wait south"), "monster WindsUp, monster dies");
}

#[test]
fn hurled_fire_lands_where_the_player_was() {
    let mut scene = draw("@...m .....").monster("Hurls(Fire(0))").noticed();
    assert_eq!(scene.play("wait south"), "monster WindsUp, Flame flies, Fire(0) spills");
    assert_eq!(scene.picture(), "*...m @....");
}

#[test]
fn a_web_holds_the_player_for_a_while() {
    let mut scene = draw(".@::m").monster("Webs").noticed();
    assert_eq!(scene.play("wait"), "Web flies, player is webbed");
    assert_eq!(scene.repeat(3, "west"), "Hampered(Webbed), Hampered(Webbed), Hampered(Webbed)");
    scene.play("west");
    assert_eq!(scene.picture(), "@.::m");
}

#[test]
fn a_mender_heals_a_hurt_ally() {
    let mut scene = draw("@g.m").monster("Mends(4)").noticed();
    assert_eq!(
        scene.play("east"),
        "player hits goblin 2, goblin hits player 3, monster Casts, goblin heals 2"
    );
}

#[test]
fn a_hastened_ally_strikes_twice() {
    let mut scene = draw("@g:m").monster("Hastens").noticed();
    assert_eq!(scene.play("wait"), "goblin hits player 3, monster Casts, goblin is hasted");
    assert_eq!(scene.play("wait"), "goblin hits player 3, goblin hits player 3");
}

#[test]
fn a_summoner_keeps_three_minions_and_they_die_with_it() {
    let mut scene = draw("@:m....")
        .monster(r#"Summons("rat")"#)
        .carrying("Missile(damage: (20, 20), bundle: 1)")
        .noticed();
    assert_eq!(scene.repeat(30, "wait").matches("Summons").count(), 3);
    assert!(scene.play("throw 1 3 1").contains("monster dies, rat dies, rat dies, rat dies"));
}

#[test]
fn an_alarm_wakes_sleepers_out_of_sight() {
    let mut scene = draw("@:m....+G").monster("RaisesAlarm").noticed();
    assert_eq!(scene.play("wait"), "monster RaisesAlarm");
    scene.repeat(6, "wait");
    assert_eq!(scene.picture(), "@:mg...+.");
}

#[test]
fn a_snuffer_puts_out_the_lantern_and_loses_interest_in_the_dark() {
    let mut scene = draw("@m").monster("Snuffs").noticed();
    assert_eq!(scene.play("wait"), "monster Snuffs");
    assert_eq!(scene.view().lantern, Lantern::Shuttered);
    let mut scene = draw("@::m").monster("Snuffs").noticed();
    scene.play("lantern");
    scene.repeat(6, "wait");
    assert_eq!(scene.play("lantern"), "Lantern(Open), monster Notices");
}

#[test]
fn a_thief_takes_what_is_not_worn_and_drops_it_when_it_dies() {
    let mut scene =
        draw("@m...").monster("Steals").carrying("Missile(damage: (20, 20), bundle: 2)").noticed();
    assert_eq!(scene.play("wait"), "monster hits player 3, monster steals item1");
    scene.play("wait");
    assert_eq!(scene.picture(), "@.m..");
    scene.play("throw 1 3 1");
    assert_eq!(scene.picture(), "@.!..");
}

#[test]
fn a_thief_cannot_take_what_is_worn() {
    let mut scene = draw("@m").monster("Steals").carrying("Ring(Leech)").noticed();
    assert_eq!(scene.play("wait"), "monster hits player 3");
}

#[test]
fn a_blow_can_inflict_a_status() {
    let mut scene = draw("@m").monster("Inflicts(Poisoned, 3)").noticed();
    assert_eq!(
        scene.play("wait"),
        "monster hits player 3, player is poisoned, poison hits player 1"
    );
}

#[test]
fn a_blow_can_shove() {
    let mut scene = draw(".@m").monster("Shoves").noticed();
    assert_eq!(scene.play("wait"), "monster hits player 3, player is shoved, player is braced");
    assert_eq!(scene.picture(), "@.m");
}

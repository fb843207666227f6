//! What the tactical bot finds by looking ahead, though nothing tells it how.

use gloamkeep::autopilot::{BotKind, Playthrough};
use gloamkeep::game::Outcome;

use crate::scene::{Scene, draw};
use crate::story;

const BRUTE: &str = "modifiers: [Damage(4)]";

fn play(scene: &mut Scene, commands: usize) -> String {
    let mut playthrough = Playthrough::new(BotKind::Tactical.create());
    let events = (0..commands)
        .flat_map(|_| playthrough.advance(&mut scene.game))
        .flat_map(|(_, events)| events);
    let story = story::tell(&events.collect::<Vec<_>>());
    assert!(!matches!(scene.view().progress.outcome, Outcome::Dead(_)), "{story}");
    story
}

#[test]
fn it_walls_off_a_fight_that_it_would_lose() {
    let staff = "Staff(charges: 1, power: (effects: [Barrier(12)]))";
    let story = play(&mut draw("@..mm").spelt_out(BRUTE).carrying(staff).noticed(), 8);
    assert!(story.contains("used item1") && !story.contains("hits player"), "{story}");
}

#[test]
fn it_tips_a_brazier_onto_its_foes() {
    let story = play(&mut draw(".... @&m. ....").spelt_out(BRUTE).noticed(), 2);
    assert!(story.contains("Brazier breaks") && story.contains("monster is burning"), "{story}");
}

#[test]
fn it_throws_a_foe_into_a_chasm() {
    let scroll = "Scroll((area: Burst(2), effects: [Shove(2)]))";
    let story = play(&mut draw("@m.:").spelt_out(BRUTE).carrying(scroll).noticed(), 2);
    assert!(story.contains("monster is shoved, monster dies"), "{story}");
}

#[test]
fn it_jumps_into_a_chasm_sooner_than_die() {
    let story = play(&mut draw(":@m").spelt_out("modifiers: [Damage(20)]").noticed(), 1);
    assert!(story.contains("Arrived"), "{story}");
}

#[test]
fn it_uses_an_item_that_it_has_never_met() {
    let staff = r#"Staff(charges: 3, power: (effects: [Summon("goblin")]))"#;
    let story =
        play(&mut draw("@....m").spelt_out("modifiers: [Damage(1)]").carrying(staff).noticed(), 12);
    assert!(story.contains("goblin hits monster"), "{story}");
}

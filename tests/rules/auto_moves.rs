//! Explore, travel and rest keep clear of known harm, stop for news, and say why.

use gloamkeep::autopilot::{AutoMove, Halt, Interrupter, Navigator, Obstacle};
use gloamkeep::content::Status;
use gloamkeep::map::Point;

use crate::scene::{Scene, draw};

/// Runs an auto-move as one key press does, and tells why it stopped.
fn run(scene: &mut Scene, auto_move: AutoMove) -> Halt {
    let (mut navigator, mut interrupter) = (Navigator::default(), Interrupter::new(&scene.view()));
    let mut step = || {
        let command = navigator.next(&scene.view(), auto_move)?;
        let events = scene.game.step(command).expect("an auto-move gives only valid commands");
        interrupter.check(&scene.view(), &events)
    };
    (0..500).find_map(|_| step().err()).expect("every auto-move ends")
}

fn go_to(x: i32, y: i32) -> AutoMove {
    AutoMove::GoTo(Point { x, y })
}

#[test]
fn exploring_sees_everything_and_gathers_loot() {
    let mut scene = draw("@.+..!. ..#....").start();
    assert_eq!(run(&mut scene, AutoMove::Explore), Halt::Explored);
    assert!(!scene.picture().contains(['?', '!']));
}

#[test]
fn travel_goes_round_plates_and_webs_and_chasms_and_pedestals() {
    let mut scene = draw("@^{:C. ......").start();
    assert_eq!(run(&mut scene, go_to(6, 1)), Halt::Arrived);
    assert_eq!(scene.picture(), ".^{:!@ ......");
}

#[test]
fn travel_goes_round_fire() {
    let mut scene = draw("@.... .....").carrying("Potion((effects: [Spill(Fire(0))]))").start();
    scene.play("throw 1 3 1");
    assert_eq!(run(&mut scene, go_to(5, 1)), Halt::Arrived);
    assert_eq!(scene.view().statuses.iter().count(), 0);
}

#[test]
fn travel_says_when_the_only_way_is_unsafe_or_there_is_none() {
    assert_eq!(run(&mut draw("@^.").start(), go_to(3, 1)), Halt::NoSafeWay(Obstacle::Plate));
    assert_eq!(run(&mut draw("@=.").start(), go_to(3, 1)), Halt::NoSafeWay(Obstacle::Barricade));
    assert_eq!(run(&mut draw("@:.").start(), go_to(3, 1)), Halt::NoWay);
    assert_eq!(run(&mut draw("@+>").start(), AutoMove::Onward), Halt::NotFound);
}

#[test]
fn going_onward_takes_the_stairs() {
    let mut scene = draw("@..>").start();
    assert_eq!(run(&mut scene, AutoMove::Onward), Halt::Arrived);
    assert_eq!(scene.view().progress.depth, 2);
}

#[test]
fn exploring_never_takes_the_amulet() {
    let mut scene = draw("@A+.").start();
    assert_eq!(run(&mut scene, AutoMove::Explore), Halt::NoSafeWay(Obstacle::Prize));
}

#[test]
fn a_new_monster_or_pedestal_stops_an_auto_move() {
    let halt = run(&mut draw("@.+......G").start(), AutoMove::Explore);
    assert!(matches!(halt, Halt::Spotted(kind) if kind.name == "goblin"));
    assert_eq!(run(&mut draw("@.+..C").start(), AutoMove::Explore), Halt::Found);
    assert_eq!(run(&mut draw("@.+..>").start(), AutoMove::Explore), Halt::FoundWay);
}

#[test]
fn damage_stops_an_auto_move() {
    let mut scene = draw("@......").carrying("Potion((effects: [Afflict(Poisoned, 9)]))").start();
    scene.play("use 1");
    assert_eq!(run(&mut scene, go_to(7, 1)), Halt::Hurt);
    assert_eq!(scene.picture(), ".@.....");
    assert_eq!(run(&mut scene, AutoMove::Rest), Halt::Ailing(Status::Poisoned));
}

#[test]
fn resting_goes_on_until_health_is_full() {
    let mut scene = draw("@:").start();
    scene.play("east");
    assert_eq!(run(&mut scene, AutoMove::Rest), Halt::Rested);
    assert_eq!(scene.health(), 30);
}

#[test]
fn resting_is_refused_when_hunted_or_in_gas_or_without_a_clock() {
    assert!(matches!(run(&mut draw("@...g").noticed(), AutoMove::Explore), Halt::Hunted(_)));
    assert!(matches!(run(&mut draw("@...g").noticed(), AutoMove::Rest), Halt::Hunted(_)));
    let mut scene = draw("@;").start();
    scene.play("east");
    assert_eq!(run(&mut scene, AutoMove::Rest), Halt::InDanger);
    let mut scene = draw("@:").rules("").start();
    scene.play("east");
    assert_eq!(run(&mut scene, AutoMove::Rest), Halt::CannotRecover);
}

#[test]
fn the_clock_interrupts_a_rest() {
    let mut scene = draw("@:").rules(r#"clock: (turns: 55, warden: "warden")"#).start();
    scene.play("east");
    assert_eq!(run(&mut scene, AutoMove::Rest), Halt::TimeIsShort);
}

#[test]
fn a_swimmer_that_cannot_reach_does_not_spoil_a_rest() {
    let mut scene = draw(".@m").monster("Swims").noticed();
    assert_eq!(scene.play("wait west"), "monster hits player 3");
    assert_eq!(run(&mut scene, AutoMove::Rest), Halt::Rested);
}

#[test]
fn exploring_leaves_gear_that_is_no_better_than_what_is_worn() {
    let sketch = draw("@.!. ....").carrying("Weapon(damage: (5, 5), style: Plain)");
    let mut scene = sketch.find("Weapon(damage: (3, 3), style: Plain)").start();
    assert_eq!(run(&mut scene, AutoMove::Explore), Halt::Explored);
    assert_eq!(scene.play("east east"), "passed find");
}

#[test]
fn a_monster_that_leaves_sight_and_comes_back_is_news_again() {
    let mut scene = draw("@:::::: ::::::g").start();
    let mut interrupter = Interrupter::new(&scene.view());
    for (commands, is_news) in [("lantern", false), ("lantern", true)] {
        scene.play(commands);
        assert_eq!(matches!(interrupter.check(&scene.view(), &[]), Err(Halt::Spotted(_))), is_news);
    }
}

#[test]
fn the_memory_of_crystal_bars_no_way() {
    let mut scene =
        draw("....@...").carrying("Staff(charges: 1, power: (effects: [Barrier(6)]))").start();
    scene.play("use 1 7 1 lantern west west west west wait wait wait");
    assert_eq!(run(&mut scene, go_to(8, 1)), Halt::Arrived);
}

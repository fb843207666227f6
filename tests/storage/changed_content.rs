//! A run goes on, and can be won, whatever has changed since it was saved.

use gloamkeep::autopilot::{BotKind, Playthrough};
use gloamkeep::content::Content;
use gloamkeep::files::TextFile;
use gloamkeep::game::{Command, Game, Outcome, Quest, Slot, Snapshot, Target};
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::rng::Seed;

use crate::home::{Home, assert_says, game};

#[test]
fn a_crash_and_a_rebalance_cost_no_move_and_the_change_is_said_once() {
    let home = Home::new();
    let mut before = home.headless(&["-s", "old", "--mode", "classic"]).play(&[Command::Wait; 95]);
    before.child.kill().and_then(|()| before.child.wait()).unwrap();

    let after = home.headless(&home.rebalance());
    for field in ["turn", "player", "map", "monsters", "inventory"] {
        assert_eq!(after.state[field], before.state[field]);
    }
    assert_says(&after.state["messages"].to_string(), "content differs");
    assert_says(&after.play(&[Command::Wait]).quit(), "content differs");
    assert_eq!(home.headless(&home.rebalance()).quit(), "");
    assert_says(&home.headless(&[]).quit(), "content differs");
}

#[test]
fn a_replay_verifies_only_under_rules_that_play_it_the_same() {
    let home = Home::new();
    home.play(game("classic", "old"), &[Command::Wait; 5]);
    let ([flag, config], replay) = (home.rebalance(), home.files("replays").remove(0));
    let complaint = home.run(&["replay", "--verify", replay.to_str().unwrap(), flag, config]);
    assert_says(complaint.as_ref().unwrap_err(), "turn 1 differs");
    assert_says(complaint.as_ref().unwrap_err(), "other rules or content");
    assert_eq!(home.print(&replay, &[flag, config]), home.print(&replay, &[]));
}

/// Empty halls, and a scroll of gas.
fn halls(levels: u8, rules: &str) -> MapBuilder {
    let look = r##"look: (glyph: '?', colour: "#ffffff")"##;
    let text = format!(
        r#"(monsters: [(id: "rat", name: "rat", health: 1, damage: (0, 0), {look})],
            items: [(id: "fog", name: "fog", {look},
                class: Scroll((area: Burst(3), effects: [Spill(Gas(Confused))])))],
            prefabs: [(id: "keep", kind: Fortress, plan: ".")],
            modes: [(id: "halls", quest: "", levels: {levels}, size: (width: 60, height: 38),
                hero: (health: 30, damage: (2, 2), kit: ["fog"]),
                styles: [(name: "", architect: Empty, weight: 1, crowd: Scattered(0), asleep: 0)],
                fortresses: ["keep"], groups: [], guards: [], loot: [], loot_count: 0, {rules})])"#
    );
    let content = Content::parse(&[TextFile::new("halls.ron", &text)]).unwrap();
    MapBuilder::new(content, &content.modes[&"halls".into()])
}

fn play_until(game: &mut Game, has_arrived: impl Fn(&Game) -> bool) {
    let mut bot = Playthrough::new(BotKind::Reckless.create());
    while !has_arrived(game) {
        bot.advance(game).expect("the run is neither lost nor stuck");
    }
}

#[test]
fn a_run_can_be_won_after_its_mode_has_changed() {
    const ESCAPE: &str = "escape: (hunters: [])";
    const CLOCK: &str = r#"clock: (turns: 9999, warden: "rat")"#;
    type Stop = fn(&Game) -> bool;
    let on_level_2: Stop = |game| game.view().progress.depth == 2;
    let escaping: Stop = |game| game.view().progress.quest == Quest::Escaping;
    let changes = [
        (halls(2, ""), on_level_2, halls(5, ""), 2),
        (halls(5, ""), on_level_2, halls(1, ""), 3),
        (halls(3, CLOCK), on_level_2, halls(4, ESCAPE), 4),
        (halls(1, ESCAPE), escaping, halls(3, CLOCK), 1),
    ];
    for (before, stop, after, last_depth) in changes {
        let mut game = Game::new(before, Seed::parse("halls"));
        play_until(&mut game, stop);
        let mut game = game.snapshot().unwrap().restore(after.content).unwrap();
        assert_eq!(game.view().last_depth, last_depth);
        assert!(!game.view().progress.can_recover(), "no clock is running");
        play_until(&mut game, |game| game.view().progress.outcome == Outcome::Won);
        assert_eq!(game.view().progress.depth, last_depth);
    }
}

#[test]
fn gas_on_the_border_wall_loads() {
    let builder = halls(1, "");
    let mut game = Game::new(builder, Seed::parse("halls"));
    game.step(Command::Use(Slot::numbered(1).unwrap(), Target::None)).unwrap();
    // The released rules could put it there.
    let mut save = serde_json::to_value(game.snapshot()).unwrap();
    save["hazards"]["gas"][0][0]["y"] = 0.into();
    let snapshot: Snapshot = serde_json::from_value(save).unwrap();
    assert!(snapshot.restore(builder.content).unwrap().step(Command::Wait).is_ok());
}

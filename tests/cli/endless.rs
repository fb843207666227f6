//! `simulate` ends whatever the mod, and gives a long game its time.

use serde_json::Value;

use super::Sandbox;

/// Plays a mode that is full of `foe`s, whose last fields are given. `mite`s are there to summon.
fn simulate(foe: &str, hero_damage: u8) -> Value {
    let content = format!(
        r##"(
        monsters: [
            (id: "foe", name: "foe", look: (glyph: 'f', colour: "#ffffff"), {foe}),
            (id: "mite", name: "mite", look: (glyph: 'm', colour: "#ffffff"), health: 2,
                damage: (0, 0)),
        ],
        modes: [(
            id: "trial", quest: "", levels: 1, size: (width: 60, height: 38),
            hero: (health: 255, damage: ({hero_damage}, {hero_damage}), kit: []),
            styles: [(name: "Cells", architect: Rooms, weight: 1, crowd: OnePerRoom, asleep: 0)],
            fortresses: ["fortress"], groups: [(members: ["foe", "foe", "foe"], weight: 1)],
            guards: [], loot: [], loot_count: 0,
        )],
    )"##
    );
    let arguments = "simulate --mode trial --games 1 -s trial --bot reckless --format json";
    Sandbox::with_mod(&content).json(&format!("{arguments} --config mine/config.ron")).remove(0)
}

#[test]
fn a_fight_that_goes_round_for_ever_is_stuck() {
    for behaviours in [
        "Regenerates(20)",
        "Mends(6), Regenerates(4)",
        r#"Summons("mite"), Unkillable"#,
        r#"Summons("mite"), Regenerates(20)"#,
    ] {
        let foe = format!("health: 40, damage: (0, 0), behaviours: [{behaviours}]");
        let report = simulate(&foe, 4);
        assert_eq!(report["stuck"], 1, "{behaviours}: {report}");
        assert!(report["turns"].as_u64().unwrap() < 5_000, "{behaviours}: {report}");
    }
}

#[test]
fn a_slow_fight_is_played_to_its_end() {
    let report = simulate("health: 255, damage: (0, 0)", 1);
    assert_eq!(report["wins"], 1, "{report}");
    assert!(report["turns"].as_u64().unwrap() > 3_000, "{report}");
}

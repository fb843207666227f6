//! Settings that can do nothing: `check` warns of them, and the game still plays.

use super::{CHECK, Sandbox, assert_line, comments};

/// Each comment is part of the warning that its line must get.
const CONTENT: &str = r##"(
    monsters: [
        (id: "unseen", // never appears
            name: "ghoul\n", // is not in the font
            health: 1, damage: (1, 1),
            behaviours: [Regenerates(0), // Regenerates(0) does nothing
                Inflicts(Poisoned, 0)], // Inflicts(Poisoned, 0) does nothing
            abilities: [(id: "peer", if: [ByBlow], // ByBlow never holds
                do: (effects: [MapLevel]))], // MapLevel does nothing for a monster
            traits: [(on: TurnEnds, if: [Target(Lit)], do: (effects: [Heal(1)]))], // Target(Lit) never holds
            modifiers: [DarkSight(2)], // DarkSight(2) does nothing for a monster
            look: (glyph: 'ж', colour: "#ffffff")), // 'ж' is not in the font
    ],
    items: [
        (id: "dud", name: "dud",
            class: Scroll((area: Beam, // Beam does nothing
                effects: [Blink, // Blink does nothing
                    Shove(0)])), // Shove(0) does nothing
            look: (glyph: ' ', colour: "#ffffff")), // blank glyph
        (id: "rod", name: "rod", look: (glyph: '/', colour: "#ffffff"), // never appears
            class: Staff(charges: 1, power: (effects: [Identify]))), // in a staff
    ],
    prefabs: [
        (id: "deep", kind: Vault, depths: (5, 6), plan: "...",
            legend: {'r': "rat"}), // nowhere in the plan
        (id: "spare", kind: Vault, plan: "..."), // never appears
    ],
    modes: [(
        id: "idle", quest: "", levels: 2, size: (width: 60, height: 38),
        hero: (health: 9, damage: (1, 1), kit: []),
        styles: [
            (name: "Cave", architect: Automata, weight: 1,
                crowd: OnePerRoom, // Automata makes no rooms
                asleep: 100, roaming: 50, // every group is asleep
                dressing: [Doors(50), // Doors adds nothing
                    Dots(of: Floor, count: 3), // only on floor
                    Loops(0)]), // asks for none
            (name: "Hall", architect: Empty, weight: 0, crowd: Scattered(1), asleep: 0), // never picked
        ],
        fortresses: ["fortress"],
        vaults: ["deep"], // kept for depth 5-6
        groups: [
            (members: ["rat"], weight: 1, favours: [Bsp]), // favours Bsp
            (members: ["rat"], weight: 1, favours: [Rooms]),
            (members: ["rat"], weight: 1, depths: (3, 4)), // from 1 to 2
        ],
        guards: [(kind: "orc", weight: 0)], // weight of 0
        loot: [], loot_count: 3, // there is no `loot`
        supplies: [(kind: "dud", depths: [1, 9])], // never supplied at depth 9
        gifts: [[]], // offers nothing
    )],
    additions: [
        (mode: "idle", styles: [(name: "Cells", architect: Rooms, weight: 1, crowd: OnePerRoom, asleep: 0)]),
        (mode: "classic",
            styles: [(name: "Pit", architect: Bsp, weight: 1, crowd: OnePerRoom, asleep: 0,
                dressing: [Gulfs(3)])], // no chasms
            loot: [(kind: "dud", weight: 1, depths: (0, 0))]), // from 1 to 1
    ],
)"##;

const TILESET: &str = r#"(
    sheet: "gloam.png", tile_size: 16,
    sprites: {
        "playr": [0], // never drawn
        "goblin": [1], "Goblin": [2], // more than once
        "rat": [], // its glyph is drawn
        "orc": [3],
    },
)"#;

#[test]
fn check_warns_of_each_idle_setting_on_its_line_and_the_game_plays() {
    let sandbox = Sandbox::with_mod(CONTENT);
    let report = sandbox.write("mine/tilesets/own.ron", TILESET).stdout(CHECK);
    let mut count = 0;
    for (name, text) in [("mod.ron", CONTENT), ("own.ron", TILESET)] {
        for (line, phrase) in comments(text) {
            assert_line(&report, &["warning: ", &format!("{name}:{line}: "), phrase]);
            count += 1;
        }
    }
    assert_line(&report, &[&format!("with {count} things to look at")]);
    let answers = sandbox.pipe("headless --config mine/config.ron --mode idle", "wait\n");
    assert_eq!(answers[1]["turn"], 1);
}

#[test]
fn a_sheet_that_no_sprite_comes_from_is_warned_of() {
    let sandbox = Sandbox::with_mod("");
    sandbox.write("mine/tilesets/own.ron", r#"(sheet: "gloam.png", tile_size: 16)"#);
    assert_line(&sandbox.stdout(CHECK), &["warning: ", "own.ron:1: no sprite"]);
}

#[test]
fn a_character_that_would_corrupt_output_is_refused() {
    for (id, glyph, phrase) in [
        ("a", r"\n", "glyph"),
        ("a", r"\u{1b}", "glyph"),
        ("a", r"\u{2028}", "glyph"),
        (r"a\nb", "a", "control character"),
    ] {
        let sandbox = Sandbox::with_mod(&format!(
            r##"(flasks: [(id: "{id}", name: "a", look: (glyph: '{glyph}', colour: "#ffffff"))])"##
        ));
        for command in [CHECK, "generate --config mine/config.ron"] {
            sandbox.assert_refuses(command, &["mod.ron:1: ", phrase]);
        }
    }
}

//! Mods, as the guide teaches them and as people get them wrong.

use super::{CHECK, Sandbox, comments};

const GUIDE: &str = include_str!("../../docs/modding.md");

/// Each RON block of the guide, with the file name that the line before it gives.
fn examples() -> Vec<(&'static str, &'static str)> {
    let pieces: Vec<_> = GUIDE.split("```ron").collect();
    let example = |pair: &[&'static str]| {
        let caption = pair[0].trim_end().lines().last().unwrap();
        (caption.split('`').nth(1).unwrap(), pair[1].split("```").next().unwrap())
    };
    pieces.windows(2).map(example).collect()
}

fn with_examples(save: impl Fn(&str) -> Vec<u8>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.stdout("init mine");
    for (path, text) in examples() {
        sandbox.write(path, save(text));
    }
    sandbox
}

fn levels(sandbox: &Sandbox) -> String {
    sandbox.stdout("generate --config mine/config.ron -s guide --depth 2 --count 60 --format json")
}

#[test]
fn the_guides_examples_work_as_printed() {
    assert_eq!(examples().len(), 5);
    let sandbox = with_examples(|text| text.into());
    assert!(sandbox.stdout(CHECK).contains("All is well"));
    let levels = levels(&sandbox);
    for id in ["wisp", "staff_of_frost", "wisp_pool"] {
        assert!(levels.contains(&format!("\"{id}\"")), "no level has {id}");
    }
    for mode in ["descent", "marsh"] {
        let meets_a_wisp = |seed| {
            let play = format!("headless --config mine/config.ron --mode {mode} -s {seed}");
            let turns = sandbox.pipe(&play, &"explore\n".repeat(200));
            let mut seen = turns.iter().flat_map(|turn| turn["monsters"].as_array().unwrap());
            seen.any(|monster| monster["kind"] == "wisp")
        };
        assert!((0..20).any(meets_a_wisp), "no wisp turned up in {mode}");
    }
}

#[test]
fn every_way_of_saving_a_mod_loads_the_same() {
    let expected = levels(&with_examples(|text| text.into()));
    let editors: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', " \t\n").replace("    ", "\t").into(),
        |text| text.replace("plan: \"", "plan: \"\n\n").replace("    ", "").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for save in editors {
        assert!(levels(&with_examples(save)) == expected);
    }
}

#[test]
fn a_file_with_nothing_in_it_is_fine() {
    for text in ["", " \n", "// Soon.", "/* (monsters: [ */\n", "()"] {
        Sandbox::with_mod(text).stdout(CHECK);
    }
}

/// Each comment is part of the message that its line must get.
const MISTAKES: &str = r##"(
    monsters: [
        (id: "a", name: "a", damage: (1, 2),
            health: 0, // health must be from 1 to 255
            behaviours: [Summons("nobody"), // unknown monster "nobody"
                Bursts(Fire(200))], // Fire must be from 0 to 6
            look: (sprite: "gobbo", glyph: 'a', colour: "#ffffff")), // missing sprite "gobbo"
        (id: "A", name: "a", health: 1, damage: (1, 2), // duplicate id
            look: (glyph: 'a', colour: "#ffffff")),
        (id: "b", name: "b",
            health: 300, // `health: 300` is out of range
            damage: (1, 2), look: (glyph: 'b', colour: "#ffffff")),
        (id: "c", helth: 3), // helth
    ],
    prefabs: [
        (id: "odd", kind: Vault, plan: "
            ....
            .....
            ..?..
            ..q..
            .....
        "),
        (id: "tomb", kind: Vault, plan: "
            .....
            .###.
            .#T#.
            .###.
            .....
        "),
    ],
    additions: [
        (mode: "descent",
            groups: [(members: ["b"], weight: 1)],
            loot: [(kind: "pie", weight: 1)], // unknown item "pie"
            treasure: [(kind: "pie", weight: 1)], // unknown item "pie"
            styles: [(name: "x", architect: Bsp, weight: 1, crowd: OnePerRoom,
                asleep: 101, // asleep must be from 0 to 100
                bsp: (smallest_leaf: 0), // smallest_leaf must be from 4 to 20
                rooms: ())]), // ignored
        (mode: "decent"), // unknown mode
    ],
)"##;

#[test]
fn check_reports_every_problem_on_its_line() {
    let mut expected = comments(MISTAKES);
    expected.extend([(17, "ragged"), (19, "character '?'"), (20, "legend"), (26, "sealed")]);
    expected.sort();

    let sandbox = Sandbox::with_mod(MISTAKES);
    let output = sandbox.write("mine/content/next.ron", "(\nitems: [}").run(CHECK);
    let report = String::from_utf8(output.stderr).unwrap();
    let problems: Vec<_> = report.lines().skip(1).collect();
    assert!(!output.status.success() && problems.len() == expected.len() + 1, "{report}");
    for (problem, (line, phrase)) in problems.iter().zip(expected) {
        let is_right = problem.contains(&format!("mod.ron:{line}: ")) && problem.contains(phrase);
        assert!(is_right, "{phrase:?} is not on line {line}:\n{report}");
    }
    assert!(report.contains("next.ron:2: "), "{report}");
}

#[test]
fn a_number_that_cannot_be_zero_is_told_its_range() {
    Sandbox::with_mod("(modes: [(levels: 0)])").assert_refuses(CHECK, &["`levels: 0`", "1 to 255"]);
}

#[test]
fn other_commands_give_the_first_problem_and_count_the_rest() {
    let phrases = ["mod.ron:4: ", "and 15 more", "gloamkeep check"];
    Sandbox::with_mod(MISTAKES).assert_refuses("generate --config mine/config.ron", &phrases);
}

const GOBLIN: &str = r##"(monsters: [(id: "goblin", name: "goblin", health: 1, damage: (1, 1),
    look: (sprite: "gobbo", glyph: 'g', colour: "#ffffff"))])"##;

#[test]
fn a_missing_sprite_fails_the_check_but_not_the_game() {
    let sandbox = Sandbox::with_mod(GOBLIN);
    sandbox.assert_refuses(CHECK, &["mod.ron:2: ", "gobbo"]);
    assert_eq!(sandbox.pipe("headless --config mine/config.ron", "wait\n").len(), 2);
}

#[test]
fn a_mod_outranks_the_copies_but_not_another_mod() {
    let sandbox = Sandbox::new();
    sandbox.stdout("init mine");
    sandbox.write("mine/content/monsters.ron", sandbox.read("mine/built-in/content/monsters.ron"));
    sandbox.write("mine/content/a.ron", GOBLIN).assert_refuses(CHECK, &["1 problem", "gobbo"]);
    sandbox.write("mine/content/b.ron", GOBLIN);
    sandbox.assert_refuses(CHECK, &["b.ron:1: ", "duplicate", "a.ron:1"]);
}

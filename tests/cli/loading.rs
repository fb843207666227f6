//! `check` accounts for the player's files: those loaded, those skipped and those hidden.

use super::{CHECK, Sandbox, assert_line};

const ADDITION: &str = r#"(additions: [(mode: "classic", vaults: ["kennel"])])"#;

#[test]
fn an_edit_that_another_file_undoes_is_named_with_both_places() {
    let sandbox = Sandbox::new();
    sandbox.stdout("init mine");
    let original = "mine/built-in/content/monsters.ron";
    sandbox.write("mine/content/monsters - Copy.ron", sandbox.read(original));
    sandbox.edit(original, "mine/content/monsters.ron", r#"name: "rat""#, r#"name: "vole""#);
    let report = sandbox.stdout(CHECK);
    assert_line(&report, &["Copy.ron: hides", "in mine/content/monsters.ron, changing rat"]);
    assert_line(&report, &["warning: mine/content/monsters.ron:4: monster \"rat\"", "Copy.ron:4"]);
    assert_line(&report, &["1 thing to look at"]);
}

#[test]
fn a_file_that_is_not_loaded_is_named_with_the_reason() {
    for (name, named, reason) in [
        ("content/wisp.ron.txt", "content/wisp.ron.txt", "does not end in .ron"),
        ("content/.wisp.ron", "content/.wisp.ron", "starts with a dot"),
        ("content/marsh/wisp.ron", "content/marsh", "subfolders"),
        ("tilesets/curses.png", "tilesets/curses.png", "no tileset"),
        ("wisp.ron", "wisp.ron", "only the folders"),
        ("mods/wisp.ron", "mods", "only the folders"),
        #[cfg(target_os = "linux")]
        ("Content/wisp.ron", "Content", "spelt just so"),
    ] {
        let sandbox = Sandbox::with_mod(ADDITION);
        let report = sandbox.write(&format!("mine/{name}"), ADDITION).stdout(CHECK);
        assert_line(&report, &["loaded:  mine/content/mod.ron: 1 addition"]);
        assert_line(&report, &[&format!("skipped: mine/{named}: "), reason]);
        assert!(!report.contains("All is well"), "{report}");
    }
}

#[test]
fn a_skipped_file_is_named_beside_the_problem_that_it_causes() {
    Sandbox::with_mod(r#"(additions: [(mode: "marsh")])"#)
        .write("mine/content/marsh.ron.txt", "")
        .assert_refuses(CHECK, &["unknown mode", "skipped: ", "marsh.ron.txt"]);
}

#[test]
fn what_is_not_meant_to_load_is_not_complained_of() {
    let sandbox = Sandbox::with_mod(ADDITION);
    for name in ["content/.DS_Store", "notes.txt", "other.ron", "old/config.ron"] {
        sandbox.write(&format!("mine/{name}"), r#"(mode: "classic")"#);
    }
    assert_line(&sandbox.stdout(CHECK), &["All is well"]);
}

#[test]
fn mods_in_a_usual_place_that_has_no_config_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("resources/content/mod.ron", ADDITION).write("resources/config.ron.txt", "");
    let report = sandbox.stdout("check");
    for name in ["content", "config.ron.txt"] {
        assert_line(&report, &[&format!("skipped: resources/{name}: "), "`config.ron`"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_config_or_a_tileset_that_another_hides_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write(".config/gloamkeep/config.ron", "");
    assert_line(&sandbox.stdout("check"), &["All is well"]);
    sandbox.write("resources/config.ron", "");
    for name in ["Own", "own"] {
        sandbox.write(&format!("resources/tilesets/{name}.ron"), "(tile_size: 8)");
    }
    let report = sandbox.stdout("check");
    assert_line(&report, &["skipped: ", "gloamkeep/config.ron: resources/config.ron is found"]);
    assert_line(&report, &["warning: ", "Own.ron: it is hidden by", "own.ron"]);
}

#[test]
fn the_release_archive_ships_no_config() {
    let workflow = include_str!("../../.github/workflows/ci.yml");
    let packing: Vec<_> = workflow.lines().filter(|line| line.trim().starts_with("cp ")).collect();
    let ships_one = |line: &&str| line.contains("resources") || line.contains("config.ron");
    assert!(!packing.is_empty() && !packing.iter().any(ships_one), "{packing:?}");
}

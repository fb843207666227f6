//! `headless` and `simulate`.

use serde_json::Value;

use super::Sandbox;

fn hashes(answers: &[Value]) -> Vec<&Value> {
    answers.iter().map(|answer| &answer["state_hash"]).collect()
}

#[test]
fn two_processes_give_the_same_answers() {
    let script = "explore\nnorth\neast\nlantern\nexplore\nsouth\nwest\nuse 2\n".repeat(60);
    let answers = Sandbox::new().pipe("headless -s twice", &script);
    assert_eq!(answers.len(), 481);
    assert!(answers[480]["turn"].as_u64().unwrap() > 20);
    assert_eq!(Sandbox::new().pipe("headless -s twice", &script), answers);
}

#[test]
fn a_bad_line_changes_nothing_and_says_why() {
    let lines =
        ["", "dance", "use 13", "use 9", "throw 1 -4 99999999999", "descend", &"x".repeat(5_000)];
    let answers = Sandbox::new().pipe("headless -s bad", &(lines.join("\n") + "\n"));
    assert_eq!(hashes(&answers), [&answers[0]["state_hash"]; 8]);
    assert!(
        answers[0].get("error").is_none()
            && answers[1..].iter().all(|answer| answer["error"].is_string())
    );
}

#[test]
fn lines_may_be_typed_as_windows_types_them() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.pipe("headless -s crlf", "\u{feff}WAIT\r\n  North \r\nExplore"),
        sandbox.pipe("headless -s crlf", "wait\nnorth\nexplore\n")
    );
}

#[test]
fn the_level_played_is_the_level_generated() {
    let sandbox = Sandbox::new();
    let (level, seen) = (
        &sandbox.json("generate -s same --depth 1 --format json")[0],
        &sandbox.pipe("headless -s same", "")[0],
    );
    assert_eq!(
        (&seen["player"]["x"], &seen["player"]["y"]),
        (&level["start"]["x"], &level["start"]["y"])
    );
    let tiles = |rows: &Value| {
        rows.as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect::<String>()
    };
    let (seen, real) = (tiles(&seen["map"]), tiles(&level["tiles"]));
    assert!(seen.contains(' ') && seen.contains('.'));
    assert!(seen.chars().zip(real.chars()).all(|(seen, real)| seen == ' ' || seen == real));
    sandbox.assert_refuses("generate --depth 9", &["from 1 to 8"]);
}

#[test]
fn a_simulation_accounts_for_every_game() {
    let report = &Sandbox::new().json("simulate -s sum --games 12 --bot reckless --format json")[0];
    let total = |counts: &Value| {
        counts.as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum::<u64>()
    };
    let deaths = 12 - report["wins"].as_u64().unwrap();
    assert_eq!((&report["games"], &report["stuck"]), (&12.into(), &0.into()));
    assert_eq!(
        (total(&report["deaths_by_cause"]), total(&report["deaths_by_depth"])),
        (deaths, deaths)
    );
}

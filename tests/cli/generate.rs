//! `gloamkeep generate`.

use std::io::Read;
use std::process::Stdio;

use super::Sandbox;

#[test]
fn a_text_and_the_hash_it_reports_give_the_same_dungeon() {
    let sandbox = Sandbox::new();
    let hash =
        sandbox.json("generate -t blah --format json")[0]["hash"].as_str().unwrap().to_owned();
    let by_text = sandbox.stdout("generate -t blah --count 3");
    assert_eq!(sandbox.stdout(&format!("generate -s {hash} --count 3")), by_text);
    assert_ne!(sandbox.stdout(&format!("generate -t {hash} --count 3")), by_text);
}

#[test]
fn a_pasted_hash_is_the_same_dungeon_but_a_text_keeps_its_spaces() {
    let sandbox = Sandbox::new();
    let level = |seed: &str| {
        let output = sandbox.command("generate --format json -s").arg(seed).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let hash = "0123456789abcdef".repeat(4);
    let expected = level(&hash);
    assert!(expected.contains(&format!(r#""hash":"{hash}""#)));
    for (before, after) in [("", " "), ("\t", "\r\n"), ("\u{feff}", "\u{a0}"), ("", "\u{200b}")] {
        assert!(level(&format!("{before}{hash}{after}")) == expected, "{before:?}, {after:?}");
    }
    assert!(level("lantern ").contains(r#""seed":"lantern ""#));
}

#[test]
fn each_level_of_a_batch_reports_a_seed_that_makes_it_alone() {
    let sandbox = Sandbox::new();
    let batch = sandbox.json("generate -s batch --count 4 --format json");
    assert_eq!(batch.len(), 4);
    for level in batch {
        let alone =
            sandbox.json(&format!("generate -s {} --format json", level["seed"].as_str().unwrap()));
        assert_eq!(alone, [level]);
    }
}

#[test]
fn json_has_the_documented_shape() {
    let level = &Sandbox::new().json("generate -s blah -a BSP -x 70 -y 40 --format json")[0];
    assert_eq!(
        (&level["architect"], &level["width"], &level["height"]),
        (&"bsp".into(), &70.into(), &40.into())
    );
    let number = |value: &serde_json::Value| value.as_u64().unwrap() as usize;
    let (x, y) = (number(&level["goal"]["x"]), number(&level["goal"]["y"]));
    assert_eq!((&level["board"][y][x], &level["board"][0][0]), (&1.into(), &0.into()));
    assert_eq!(level["tiles"][39], "#".repeat(70));
    assert_eq!(
        (&level["prefabs"][0]["kind"], &level["prefabs"][0]["width"]),
        (&"fortress".into(), &12.into())
    );
    let room = &level["rooms"][0];
    assert_eq!(number(&room["x2"]) - number(&room["x"]), number(&room["width"]));
}

#[test]
fn a_summary_totals_the_same_levels() {
    let sandbox = Sandbox::new();
    let levels = sandbox.json("generate -s sum --count 20 --format json");
    let summary = &sandbox.json("generate -s sum --count 20 --format summary")[0];
    let monsters: usize =
        levels.iter().map(|level| level["monsters"].as_array().unwrap().len()).sum();
    let walkable: usize =
        levels.iter().map(|level| level["board"].to_string().matches('1').count()).sum();
    assert_eq!(
        [&summary["levels"], &summary["monsters"], &summary["walkable_tiles"]],
        [20, monsters, walkable]
    );
}

#[test]
fn sizes_past_the_limits_are_refused() {
    let huge = ["-x 2000000000 -y 2000000000", "-x 4000000000", "-y -99999999999999999999"];
    for size in ["-x 23", "-y 19", "-x 1025", "-y -3", "-x 80.5"].into_iter().chain(huge) {
        Sandbox::new().assert_refuses(&format!("generate {size}"), &["24x20", "1024x1024"]);
    }
}

#[test]
fn a_refused_depth_or_count_is_told_its_range() {
    for (arguments, range) in [
        ("--depth 0", "from 1 to 8"),
        ("--depth -1", "from 1 to 8"),
        ("--depth 5000000000", "from 1 to 8"),
        ("--depth 99999999999999999999", "from 1 to the mode's last"),
        ("--count 0", "from 1 to 18446744073709551615"),
        ("--count -1", "from 1 to 18446744073709551615"),
        ("--count 99999999999999999999", "from 1 to 18446744073709551615"),
    ] {
        Sandbox::new().assert_refuses(&format!("generate {arguments}"), &[range]);
    }
    Sandbox::new().assert_refuses("simulate --games 99999999999999999999", &["1 to 4294967295"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("generate --count 1000000 --format json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

//! Config files as people really save them.

use super::Sandbox;

const CONFIG: &str = "resources/config.ron";
const CLEAN: &str = "// café\n(\n    tileset: \"ascii\",\n    mode: \"classic\",\n)\n";

fn utf16(unit_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{CLEAN}").encode_utf16().flat_map(unit_bytes).collect()
}

#[test]
fn every_way_of_saving_a_config_loads_the_same() {
    let sandbox = Sandbox::new();
    let expected = sandbox.write(CONFIG, CLEAN).stdout("check");
    assert!(expected.contains("tileset: ascii"), "{expected}");
    let texts = [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.to_uppercase(),
    ];
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        assert_eq!(sandbox.write(CONFIG, bytes).stdout("check"), expected);
    }
}

#[test]
fn bytes_that_are_not_text_are_refused_on_their_line() {
    let windows_1252 = b"(\r\n// caf\xe9\r\n)".to_vec();
    let cut_utf16 = [utf16(u16::to_le_bytes), vec![b' ']].concat();
    for name in [CONFIG, "resources/content/mod.ron", "resources/tilesets/own.ron"] {
        for (bytes, phrase) in
            [(&windows_1252, ".ron:2: is not UTF-8"), (&cut_utf16, ".ron:6: is not UTF-16")]
        {
            let file_name = name.rsplit('/').next().unwrap();
            let sandbox = Sandbox::new();
            sandbox
                .write(CONFIG, "")
                .write(name, bytes)
                .assert_refuses("check", &[file_name, phrase]);
        }
    }
}

#[test]
fn each_mistake_is_named_with_its_file_and_line() {
    let sandbox = Sandbox::new();
    for (second_line, phrases) in [
        (r#"tilset: "ascii","#, &["tilset", "tileset"][..]),
        (r#"tileset: "asci","#, &["\"asci\"", "ascii", "gloam"]),
        (r#"mode: "clasic","#, &["\"clasic\"", "classic"]),
        (r#"tileset: "C:\tiles\new.png","#, &["backslash"]),
        (r#"tileset: "C:\Users\sheet.png","#, &["backslash"]),
        (r#"keys: {"explore": ["f"]},"#, &["\"f\"", "explore", "lantern"]),
        (r#"keys: {"explor": ["o"]},"#, &["explor", "slot_12"]),
        (r#"keys: {"rest": ["Ctrl"]},"#, &["unknown key", "Ctrl"]),
        (r#"keys: {"rest": ["o"], "REST": ["u"]},"#, &["twice"]),
        (r#"tileset "ascii","#, &["colon"]),
        (r#"mode: "classic", Mode: "classic","#, &["duplicate"]),
    ] {
        sandbox.write(CONFIG, format!("( // tileset and mode\n{second_line}\n)"));
        sandbox.assert_refuses("check", &[&["config.ron:2: "], phrases].concat());
    }
}

#[test]
fn with_no_config_the_built_in_one_serves() {
    let report = Sandbox::new().stdout("check");
    assert!(report.contains("built-in") && report.contains("tileset: gloam"), "{report}");
}

#[test]
fn options_outrank_the_config() {
    let sandbox = Sandbox::new();
    sandbox.write(CONFIG, "(broken").write("other.ron", CLEAN);
    assert!(sandbox.stdout("check --config other.ron").contains("tileset: ascii"));
    assert!(sandbox.stdout("--config other.ron check --tileset GLOAM").contains("tileset: gloam"));
}

#[test]
fn a_missing_or_huge_config_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.assert_refuses("check --config absent.ron", &["absent.ron", "cannot be read"]);
    sandbox
        .write("huge.ron", vec![b' '; 17 << 20])
        .assert_refuses("check --config huge.ron", &["huge.ron", "16 MiB"]);
}

#[test]
fn two_actions_can_swap_keys() {
    let report = Sandbox::new()
        .write(CONFIG, r#"(keys: {"explore": ["F"], "Lantern": ["x", "num0"]})"#)
        .stdout("check");
    assert!(report.contains("All is well"), "{report}");
}

#[test]
fn a_sheet_is_found_from_the_configs_folder() {
    let sandbox = Sandbox::new();
    sandbox
        .write(CONFIG, r#"(tileset: "my sheets/Été.png")"#)
        .assert_refuses("check", &["Été.png", "cannot be read"]);
    let mut png = std::io::Cursor::new(Vec::new());
    image::DynamicImage::new_luma8(160, 192).write_to(&mut png, image::ImageFormat::Png).unwrap();
    assert!(
        sandbox
            .write("resources/my sheets/Été.png", png.get_ref())
            .stdout("check")
            .contains("10x12")
    );
    sandbox
        .write("resources/my sheets/Été.png", &png.get_ref()[..60])
        .assert_refuses("check", &["Été.png", "cut off"]);
}

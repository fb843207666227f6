//! `gloamkeep init`, and the folders that the first release's `init` and guide left on players' disks.

use std::fs;

use super::{CHECK, Sandbox, assert_line};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/storage/fixtures/released");

fn initialised() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.stdout("init mine");
    sandbox
}

impl Sandbox {
    /// Writes the file `from` as `to`, with `old` replaced by `new`.
    pub(super) fn edit(&self, from: &str, to: &str, old: &str, new: &str) -> &Self {
        let text = String::from_utf8(self.read(from)).unwrap();
        assert!(text.contains(old), "{from} lacks {old}");
        self.write(to, text.replace(old, new))
    }

    /// With a copy of one of the released folders as `mine`.
    fn with_released(name: &str) -> Self {
        let sandbox = Self::new();
        for folder in [".", "content", "tilesets"] {
            let entries = fs::read_dir(format!("{RELEASED}/{name}/{folder}")).into_iter().flatten();
            for path in entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
                let copy = format!("mine/{folder}/{}", path.file_name().unwrap().display());
                sandbox.write(&copy, fs::read(&path).unwrap());
            }
        }
        sandbox
    }

    fn assert_plays(&self, mode: &str) {
        let simulate = "simulate --config mine/config.ron -s old --games 1 --format json";
        let report = &self.json(&format!("{simulate} --mode {mode}"))[0];
        assert!(report["stuck"] == 0 && report["turns"].as_u64().unwrap() > 20, "{report}");
    }
}

#[test]
fn init_loads_nothing_that_the_player_did_not_write() {
    let sandbox = Sandbox::new();
    assert_line(&sandbox.stdout("init mine"), &["Nothing in mine/built-in is loaded"]);
    for own in ["mine/content", "mine/tilesets"] {
        assert_eq!(fs::read_dir(sandbox.path().join(own)).unwrap().count(), 0);
    }
    let report = sandbox.stdout(CHECK);
    assert!(!report.contains("loaded:") && report.contains("All is well"), "{report}");
}

#[test]
fn the_configs_settings_are_the_defaults_and_an_edit_of_one_counts() {
    let (sandbox, config) = (initialised(), "mine/config.ron");
    let defaults = sandbox.stdout(CHECK);
    let written = sandbox.read(config);
    assert_eq!(sandbox.write(config, "()").stdout(CHECK), defaults);
    sandbox.write(config, written);
    sandbox.edit(config, config, r#"mode: "descent""#, r#"mode: "classic""#);
    assert_line(&sandbox.stdout(CHECK), &["mode:", "classic"]);
}

#[test]
fn an_edit_counts_in_content_and_is_warned_of_in_the_reference() {
    let (sandbox, reference) = (initialised(), "mine/built-in/content/classic.ron");
    let health = || {
        let start = sandbox.pipe("headless --config mine/config.ron --mode classic", "");
        start[0]["player"]["hp"].clone()
    };
    let usual = health();
    sandbox.edit(reference, reference, &format!("health: {usual}"), "health: 7");
    assert_eq!(health(), usual);
    assert_line(&sandbox.stdout(CHECK), &["skipped: ", reference, "is edited"]);

    sandbox.write("mine/content/classic.ron", sandbox.read(reference));
    assert_eq!(health(), 7);
    assert_line(&sandbox.stdout(CHECK), &["replaces 1 built-in definition, changing classic"]);
}

#[test]
fn init_overwrites_nothing() {
    let sandbox = Sandbox::new();
    let report = sandbox.write("resources/config.ron", "(broken").stdout("init resources");
    assert_eq!(report.matches("kept").count(), 1, "{report}");
    assert_eq!(sandbox.read("resources/config.ron"), b"(broken");
    assert!(sandbox.read("resources/built-in/tilesets/gloam.png").starts_with(b"\x89PNG"));

    fs::remove_file(sandbox.path().join("resources/config.ron")).unwrap();
    assert_eq!(sandbox.stdout("init resources").matches("wrote").count(), 1);
    sandbox.assert_refuses("init resources/config.ron", &["cannot be written"]);
}

#[test]
fn a_copy_that_changes_nothing_is_called_one() {
    let sandbox = initialised();
    for name in ["content/monsters.ron", "tilesets/gloam.png", "tilesets/contrast.ron"] {
        sandbox.write(&format!("mine/{name}"), sandbox.read(&format!("mine/built-in/{name}")));
        assert_line(&sandbox.stdout(CHECK), &[name, "replaces", "built-in", "a mere copy"]);
    }
}

#[test]
fn what_the_released_init_wrote_still_plays() {
    let sandbox = Sandbox::with_released("init");
    let report = sandbox.stdout(CHECK);
    assert_line(&report, &["content/monsters.ron: replaces 29 built-in definitions"]);
    assert_line(&report, &["tilesets/gloam.png", "replaces the built-in file"]);
    assert_line(&report, &["All is well"]);
    sandbox.assert_plays("descent");
    sandbox.assert_plays("classic");
}

#[test]
fn the_released_guides_mods_still_play() {
    let sandbox = Sandbox::with_released("mods");
    let report = sandbox.stdout(CHECK);
    assert_line(&report, &["content/wisp.ron: 1 new definition; 1 addition"]);
    assert_line(&report, &["All is well"]);
    sandbox.assert_plays("descent");
    sandbox.assert_plays("marsh");
}

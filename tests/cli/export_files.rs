//! How `gloamkeep generate` names, replaces and refuses files.

use std::fs;

use super::Sandbox;

fn file_names(sandbox: &Sandbox) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path()).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn the_extension_picks_the_format_in_any_letter_case() {
    let sandbox = Sandbox::new();
    for (name, format) in [
        ("a.TXT", "text"),
        ("bare", "text"),
        ("a.Json", "json"),
        ("a.jsonl", "json"),
        ("a.CSV", "csv"),
        ("a.PnG", "png"),
        ("a.GIF", "gif"),
    ] {
        let generate = "generate -s name -x 24 -y 20";
        assert_eq!(sandbox.stdout(&format!("{generate} -o {name}")), "");
        let piped = sandbox.run(&format!("{generate} --format {format} -o -")).stdout;
        assert!(!piped.is_empty() && sandbox.read(name) == piped, "{name}");
    }
    sandbox.stdout("generate -o map.TMJ");
    assert!(sandbox.read("map.tiles.png").starts_with(b"\x89PNG"));
}

#[test]
fn no_two_maps_share_a_tile_sheet() {
    let sandbox = Sandbox::new();
    let sheet_of = |name| {
        let map: serde_json::Value = serde_json::from_slice(&sandbox.read(name)).unwrap();
        sandbox.read(map["tilesets"][0]["image"].as_str().unwrap())
    };
    let names = ["level.1", "level.2", "level.1.tmj", "level", "level.json", "level.tmj"];
    let sheets = names.map(|name| {
        sandbox.stdout(&format!("generate -s {name} --depth 2 --format tiled -o {name}"));
        sheet_of(name)
    });
    assert!(names.map(sheet_of) == sheets);
    assert_eq!(file_names(&sandbox).len(), 2 * names.len());
}

#[test]
fn a_refused_run_leaves_an_existing_file_alone_and_no_other_behind() {
    let sandbox = Sandbox::new();
    sandbox.write("old.png", "precious");
    for (arguments, phrase) in [
        ("-x 1024 -y 1024", "8192x8192"),
        ("--count 18446744073709551615", "8192x8192"),
        ("--format gif -x 500 -y 500", "4096x2048"),
        ("-x 1025", "1024x1024"),
        ("--tileset nothing", "nothing"),
        ("--steps", ".gif"),
        ("--steps --format json", "--steps"),
        ("--format tiled --count 2", "--count"),
    ] {
        sandbox.assert_refuses(&format!("generate {arguments} -o old.png"), &[phrase]);
        assert_eq!(sandbox.read("old.png"), b"precious");
        assert_eq!(file_names(&sandbox), ["old.png"]);
    }
}

#[test]
fn a_path_that_will_not_do_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("map.tmj", "precious").write("map.tiles.png/in the way", "");
    sandbox.assert_refuses("generate -o map.tmj", &["cannot write map.tiles.png"]);
    assert_eq!(sandbox.read("map.tmj"), b"precious");
    sandbox.assert_refuses("generate -o missing/a.txt", &["cannot write missing/a.txt"]);
    sandbox.assert_refuses("generate -o a.jpg", &["a.jpg", "--format", ".png"]);
    sandbox.assert_refuses("generate --format tiled", &["-o"]);
}

#[cfg(target_os = "linux")]
mod linux {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::{Command, Output};

    use super::*;

    fn generate_after(limits: &str, arguments: &str, sandbox: &Sandbox) -> Output {
        let script = format!("{limits}; exec \"$0\" generate {arguments}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_gloamkeep")]);
        shell.current_dir(sandbox.path()).env("HOME", sandbox.path()).output().unwrap()
    }

    fn assert_failed(output: &Output, phrase: &str) {
        assert_eq!(output.status.code(), Some(1), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(phrase), "{output:?}");
    }

    #[test]
    fn what_is_too_large_is_refused_within_a_gibibyte() {
        for (arguments, limit) in [
            ("-x 1024 -y 1024 -o a.png", "8192x8192"),
            ("-x 513 -y 512 -o a.png", "8192x8192"),
            ("--count 1000000 -o a.png", "8192x8192"),
            ("-x 1024 -y 1024 --steps", "4096x2048"),
            ("-x 100000 -y 100000 -o a.png", "1024x1024"),
        ] {
            assert_failed(&generate_after("ulimit -v 1048576", arguments, &Sandbox::new()), limit);
        }
    }

    #[test]
    fn a_write_that_fails_midway_leaves_an_existing_file_alone() {
        let sandbox = Sandbox::new();
        sandbox.write("old.json", "precious");
        let output =
            generate_after("trap '' XFSZ; ulimit -f 64", "--count 50 -o old.json", &sandbox);
        assert_failed(&output, "cannot write old.json");
        assert_eq!(sandbox.read("old.json"), b"precious");
        assert_eq!(file_names(&sandbox), ["old.json"]);
    }

    #[test]
    fn a_stream_that_is_named_by_a_path_keeps_what_its_file_held() {
        let sandbox = Sandbox::new();
        symlink("/dev/stdout", sandbox.path().join("link")).unwrap();
        let generate = "-s log --format json";
        let expected = format!("earlier\n{}", sandbox.stdout(&format!("generate {generate}")));
        for target in [
            "/dev/stdout >> log",
            "/dev/stderr 2>> log",
            "/dev/fd/3 3>> log",
            "/proc/self/fd/1 >> log",
            "link >> log",
        ] {
            sandbox.write("log", "earlier\n");
            generate_after("true", &format!("{generate} -o {target}"), &sandbox);
            assert!(sandbox.read("log") == expected.as_bytes(), "{target}");
        }
    }

    #[test]
    fn a_link_to_a_file_that_is_yet_to_be_made_is_kept() {
        let sandbox = Sandbox::new();
        symlink("real.txt", sandbox.path().join("link.txt")).unwrap();
        sandbox.stdout("generate -s link -o link.txt");
        assert_eq!(sandbox.read("real.txt"), sandbox.stdout("generate -s link").as_bytes());
    }

    #[test]
    fn a_replaced_file_keeps_its_permissions_and_the_links_to_it() {
        let sandbox = Sandbox::new();
        let real = sandbox.write("real.txt", "old").path().join("real.txt");
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&real, sandbox.path().join("link.txt")).unwrap();
        sandbox.stdout("generate -s link -o link.txt");
        assert_eq!(sandbox.read("real.txt"), sandbox.stdout("generate -s link").as_bytes());
        assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}

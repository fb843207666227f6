//! The real binary, run as users and their scripts run it.

mod config;
mod endless;
mod export;
mod export_files;
mod generate;
mod idle;
mod init;
mod loading;
mod mods;
mod play;

use std::fs;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const CHECK: &str = "check --config mine/config.ron";

/// An empty folder to run in, with no display and none of the user's own files in reach.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(TempDir::with_prefix("glöam keep ").unwrap())
    }

    /// With an empty `mine/config.ron`, and `text` as `mine/content/mod.ron`.
    fn with_mod(text: &str) -> Self {
        let sandbox = Self::new();
        sandbox.write("mine/config.ron", "").write("mine/content/mod.ron", text);
        sandbox
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gloamkeep"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path())
            .env_clear()
            .env("HOME", self.path());
        command
    }

    fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// The standard output of a run that must succeed.
    fn stdout(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, arguments: &str) -> Vec<Value> {
        parse_lines(&self.stdout(arguments))
    }

    /// The answers of a run that is fed `input`.
    fn pipe(&self, arguments: &str, input: &str) -> Vec<Value> {
        let mut script = tempfile::tempfile().unwrap();
        script.write_all(input.as_bytes()).and_then(|()| script.rewind()).unwrap();
        let output = self.command(arguments).stdin(script).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        parse_lines(&String::from_utf8(output.stdout).unwrap())
    }

    /// Checks that a run fails cleanly, with a message that holds all of `phrases`.
    fn assert_refuses(&self, arguments: &str, phrases: &[&str]) {
        let output = self.run(arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            matches!(output.status.code(), Some(1 | 2)) && !message.contains("panicked"),
            "{output:?}"
        );
        assert!(output.stdout.is_empty(), "{output:?}");
        assert!(
            phrases.iter().all(|phrase| message.contains(phrase)),
            "{phrases:?} are not all in: {message}"
        );
    }
}

/// Checks that one line of `report` holds all of `phrases`. Paths are taken with forward slashes.
#[track_caller]
fn assert_line(report: &str, phrases: &[&str]) {
    let holds_all = |line: &str| phrases.iter().all(|phrase| line.contains(phrase));
    assert!(report.replace('\\', "/").lines().any(holds_all), "no line has {phrases:?}:\n{report}");
}

/// Each comment of a RON text, with the number of its line.
fn comments(text: &str) -> Vec<(usize, &str)> {
    (1..)
        .zip(text.lines())
        .filter_map(|(line, text)| Some((line, text.split_once("// ")?.1)))
        .collect()
}

fn parse_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[cfg(all(target_os = "linux", feature = "window"))]
#[test]
fn playing_without_a_display_says_so() {
    Sandbox::new().assert_refuses("", &["no display"]);
}

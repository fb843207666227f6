//! Talking to the real binary over its pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command as Process, Stdio};

use gloamkeep::game::Command;
use serde_json::Value;

/// `headless` at work on the data folder.
pub struct Headless {
    pub child: Child,
    pub output: BufReader<ChildStdout>,
    /// Its last answer.
    pub state: Value,
}

impl Headless {
    /// Returns before the first answer.
    pub fn spawn(mut process: Process, arguments: &[&str]) -> Self {
        process.args(["headless", "--data-dir", "data"]).args(arguments);
        process.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = process.spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child, state: Value::Null }
    }

    pub fn start(process: Process, arguments: &[&str]) -> Self {
        let mut headless = Self::spawn(process, arguments);
        assert!(headless.hear(), "{}", headless.quit());
        headless
    }

    pub fn send(&mut self, commands: &[Command]) {
        self.say(&commands.iter().map(Command::to_string).collect::<Vec<_>>().join("\n"));
    }

    pub fn say(&mut self, lines: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{lines}\n").as_bytes()).unwrap();
    }

    /// Reads an answer, and tells whether there was one.
    pub fn hear(&mut self) -> bool {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        serde_json::from_str(&line).map(|state| self.state = state).is_ok()
    }

    pub fn play(mut self, commands: &[Command]) -> Self {
        for &command in commands {
            self.send(&[command]);
            assert!(self.hear() && self.state["error"].is_null(), "{command}: {}", self.state);
        }
        self
    }

    pub fn hash(&self) -> String {
        self.state["state_hash"].as_str().unwrap().to_owned()
    }

    /// Ends the input, and gives all that went to standard error.
    pub fn quit(self) -> String {
        let output = self.child.wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }
}

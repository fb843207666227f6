//! A data folder to test in, and ways to play there.

use std::path::{Path, PathBuf};
use std::process::Command as Process;
use std::sync::LazyLock;
use std::{env, fs};

use gloamkeep::autopilot::{BotKind, Playthrough};
use gloamkeep::content::Content;
use gloamkeep::files::ResourceFolder;
use gloamkeep::game::{Command, Game};
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::rng::Seed;
use gloamkeep::storage::{DataFolder, Run};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::headless::Headless;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gloamkeep");

pub fn content() -> &'static Content {
    static CONTENT: LazyLock<&Content> =
        LazyLock::new(|| Content::load(&ResourceFolder::default()).unwrap());
    &CONTENT
}

pub fn game(mode: &str, seed: &str) -> Game {
    Game::new(MapBuilder::new(content(), &content().modes[&mode.into()]), Seed::parse(seed))
}

/// The commands of a bot's whole game.
pub fn script(mode: &str, seed: &str, bot: BotKind) -> Vec<Command> {
    let (mut game, mut playthrough) = (game(mode, seed), Playthrough::new(bot.create()));
    std::iter::from_fn(|| Some(playthrough.advance(&mut game)?.0)).collect()
}

/// The seed and script of a descent that outlasts `commands`, however the game is balanced.
pub fn long_descent(commands: usize) -> (String, Vec<Command>) {
    let seeds = (0..100).map(|index| format!("long-{index}"));
    let mut games = seeds.map(|seed| (seed.clone(), script("descent", &seed, BotKind::Tactical)));
    games.find(|(_, script)| script.len() > commands).expect("some game lasts that long")
}

/// How much work a test does: the environment variable `name`, or else `default`.
pub fn effort(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// The JSON in a save file.
pub fn unseal(save: &[u8]) -> Value {
    serde_json::from_str(str::from_utf8(save).unwrap().split_once('\n').unwrap().1).unwrap()
}

/// A save file with a correct checksum.
pub fn seal(body: &Value) -> String {
    let body = format!("{body}\n");
    format!("gloamkeep-save 1 {}\n{body}", hex::encode(Sha256::digest(&body)))
}

/// An empty folder to run in. Its data folder is `data`.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("glöam keep ").unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn folder(&self) -> DataFolder {
        DataFolder::at(&self.path("data"))
    }

    /// The files in a part of the data folder, sorted by name.
    pub fn files(&self, part: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path("data").join(part)).into_iter().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        paths
    }

    pub fn contents(&self, part: &str) -> Vec<Vec<u8>> {
        self.files(part).iter().map(|path| fs::read(path).unwrap()).collect()
    }

    /// Plays a new run. Dropping it is as abrupt as a crash.
    pub fn play(&self, game: Game, commands: &[Command]) -> Run {
        let mut run = Run::new(game, Some(self.folder()));
        for &command in commands {
            run.step(command).unwrap();
        }
        run
    }

    /// The latest run, and all that the player is told.
    pub fn resume(&self) -> (Option<Run>, String) {
        let mut notices = Vec::new();
        let mut run = self.folder().resume_latest(content(), &mut notices);
        notices.extend(run.iter_mut().flat_map(Run::take_notices));
        (run, notices.join("\n"))
    }

    /// A process with none of the user's own files in reach.
    pub fn process(&self, program: impl AsRef<Path>) -> Process {
        let mut process = Process::new(program.as_ref());
        process.current_dir(self.0.path()).env_clear().env("HOME", self.0.path());
        process
    }

    /// Runs the game to its end, and gives its standard output or, if it fails, its complaint.
    pub fn run(&self, arguments: &[&str]) -> Result<String, String> {
        let output = self.process(BINARY).args(arguments).output().unwrap();
        match output.status.code() {
            Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
            Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
            _ => panic!("{output:?}"),
        }
    }

    /// Writes content in which goblins differ, and gives the options that load it.
    pub fn rebalance(&self) -> [&str; 2] {
        self.write("mod/config.ron", "()");
        self.write(
            "mod/content/goblin.ron",
            r##"(monsters: [(id: "goblin", name: "goblin", health: 77, damage: (1, 1),
                look: (sprite: "goblin", glyph: 'g', colour: "#8fce4a"))])"##,
        );
        ["--config", "mod/config.ron"]
    }

    pub fn verify(&self, replay: &Path) -> Result<String, String> {
        self.run(&["replay", "--verify", replay.to_str().unwrap()])
    }

    pub fn headless(&self, arguments: &[&str]) -> Headless {
        Headless::start(self.process(BINARY), arguments)
    }
}

#[track_caller]
pub fn assert_says(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "{phrase:?} is not in: {text}");
}

/// The state that a descent has after `commands`.
pub fn hash_after(seed: &str, commands: &[Command]) -> String {
    let mut game = game("descent", seed);
    for &command in commands {
        game.step(command).unwrap();
    }
    game.state_hash().to_string()
}

//! A data folder to test in, and ways to play there.

use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command as Process;
use std::sync::LazyLock;
use std::{env, fs};

use gloamkeep::autopilot::{BotKind, Playthrough};
use gloamkeep::content::Content;
use gloamkeep::files::ResourceFolder;
use gloamkeep::game::{Command, Game, Outcome};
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

/// The JSON of a save file's last snapshot.
pub fn unseal(save: &[u8]) -> Value {
    serde_json::from_str(str::from_utf8(save).unwrap().lines().last().unwrap()).unwrap()
}

/// A save file with a correct checksum.
pub fn seal(body: &Value) -> String {
    let body = format!("{body}\n");
    format!("gloamkeep-save 3 {}\n{body}", hex::encode(Sha256::digest(&body)))
}

pub fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/storage/fixtures").join(name)
}

/// An empty folder to run in. Its data folder is `data`.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("glöam keep ").unwrap())
    }

    /// One whose data folder is a copy of a fixture.
    pub fn with_fixture(name: &str) -> Self {
        let home = Self::new();
        let mut copy = Process::new("cp");
        assert!(
            copy.arg("-R").arg(fixture(name)).arg(home.path("data")).status().unwrap().success()
        );
        home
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
        paths.retain(|path| path.is_file() || part == "tmp");
        paths.sort();
        paths
    }

    pub fn contents(&self, part: &str) -> Vec<Vec<u8>> {
        self.files(part).iter().map(|path| fs::read(path).unwrap()).collect()
    }

    /// Plays a new run. Dropping it leaves the files as a crash would.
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

    /// The lines of `replay --format json`.
    pub fn print(&self, replay: &Path, options: &[&str]) -> Result<Vec<Value>, String> {
        let arguments =
            [&["replay", "--format", "json", replay.to_str().unwrap()], options].concat();
        Ok(self.run(&arguments)?.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
    }

    /// Runs the game as a user whom permissions bind, which root is not.
    pub fn unprivileged(&self) -> Process {
        const NOBODY: u32 = 65534;
        // That user can reach only this copy.
        self.shell("cp -n \"$0\" gloamkeep; chmod a+rx . gloamkeep");
        let mut process = self.process(self.path("gloamkeep"));
        if self.path("gloamkeep").metadata().unwrap().uid() == 0 {
            process.uid(NOBODY).gid(NOBODY);
        }
        process
    }

    pub fn shell(&self, script: &str) {
        assert!(self.process("/bin/sh").args(["-c", script, BINARY]).status().unwrap().success());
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

/// The seed and script of a descent that ends in death.
pub fn fatal_descent() -> (String, Vec<Command>) {
    let seeds = (0..100).map(|index| format!("fatal-{index}"));
    let mut games = seeds.map(|seed| (seed.clone(), script("descent", &seed, BotKind::Reckless)));
    let is_fatal = |(seed, script): &(String, Vec<Command>)| {
        let run = Home::new().play(game("descent", seed), script);
        matches!(run.game().view().progress.outcome, Outcome::Dead(_))
    };
    games.find(is_fatal).expect("recklessness kills in the end")
}

/// Lets the tactical bot go on with a run, for so many commands or to its end.
pub fn play_on(run: &mut Run, commands: usize) {
    let (mut bot, turn) = (BotKind::Tactical.create(), run.game().view().progress.turn);
    for _ in 0..commands {
        let command = bot.command(&run.game().view());
        if run.step(command).or_else(|_| run.step(Command::Wait)).is_err() {
            break;
        }
    }
    assert!(run.game().view().progress.turn > turn);
    assert_eq!(run.take_notices(), [""; 0]);
}

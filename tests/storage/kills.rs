//! The real binary is ended at any instant, and launched again under other content.
//!
//! `GLOAMKEEP_KILLS` sets how many times.

use std::io::Read;
use std::thread;
use std::time::Duration;

use gloamkeep::autopilot::{BotKind, Playthrough};
use gloamkeep::config::Config;
use gloamkeep::content::Content;
use gloamkeep::game::{Command, Game, Snapshot};
use gloamkeep::rng::{Purpose, Rng, Seed};

use crate::headless::Headless;
use crate::home::{BINARY, Home, effort, game};

const COMMANDS_PER_LAUNCH: usize = 40;

/// One run, which is played only by processes that get killed.
struct Victim {
    home: Home,
    /// The state after the last answered command, and after each that was sent since.
    possible: Vec<(String, Snapshot)>,
    /// The state after each command that is known to have been played.
    history: Vec<String>,
}

impl Victim {
    fn new(seed: &str) -> Self {
        let home = Home::new();
        let possible =
            vec![state(home.play(game("descent", seed), &[Command::Wait]).game()).unwrap()];
        Self { home, history: vec![possible[0].0.clone()], possible }
    }

    /// Gives goblins, rats and jackals other numbers.
    fn change_content(&self, rng: &mut Rng) -> &'static Content {
        let monsters = ["goblin", "rat", "jackal"].map(|id| {
            let (health, damage) = (rng.range(1..=12), rng.range(0..=3));
            format!(
                r##"(id: "{id}", name: "{id}", health: {health}, damage: ({damage}, 3),
                    look: (glyph: 'g', colour: "#8fce4a"))"##
            )
        });
        self.home.write("mod/config.ron", "()");
        self.home.write("mod/content/mod.ron", format!("(monsters: [{}])", monsters.join(",")));
        Config::load(Some(&self.home.path("mod/config.ron"))).unwrap().content().unwrap()
    }

    /// Checks that a launch has every answered command, and none that was never sent.
    fn check_launch(&mut self, headless: &Headless) {
        let played = self.possible.iter().position(|(hash, _)| *hash == headless.hash());
        self.settle(played.expect("an answered command is lost"));
        self.possible.truncate(1);
    }

    fn settle(&mut self, played: usize) {
        self.history.extend(self.possible[1..=played].iter().map(|(hash, _)| hash.clone()));
        self.possible.drain(..played);
    }

    /// The bot's next commands, short of any that would end the run.
    fn plan(&mut self, content: &'static Content) -> Vec<Command> {
        let mut twin = self.possible[0].1.restore(content).unwrap();
        let mut bot = Playthrough::new(BotKind::Tactical.create());
        let next = || {
            let (command, _) = bot.advance(&mut twin)?;
            self.possible.push(state(&twin)?);
            Some(command)
        };
        std::iter::from_fn(next).take(COMMANDS_PER_LAUNCH).collect()
    }

    /// Tells whether the run can go on.
    fn kill_once(&mut self, rng: &mut Rng) -> bool {
        let content = self.change_content(rng);
        let mut headless =
            Headless::spawn(self.home.process(BINARY), &["--config", "mod/config.ron"]);
        let mut commands = None;
        if rng.percent(80) {
            assert!(headless.hear());
            self.check_launch(&headless);
            headless.send(commands.insert(self.plan(content)));
        }

        let signal = *rng.pick(&["KILL", "KILL", "INT", "TERM", "HUP"]).unwrap();
        let kill = format!("kill -{signal} {}", headless.child.id());
        let answers = thread::scope(|scope| {
            // The answers must be read meanwhile, or a full pipe would hold the game still.
            let reader = scope.spawn(|| whole_lines(&mut headless.output));
            thread::sleep(Duration::from_micros(rng.below(30_000).into()));
            // A signal that this process was started ignoring would be ignored by its child too.
            self.home.shell(&kill);
            thread::sleep(Duration::from_millis(5));
            headless.child.kill().unwrap();
            reader.join().unwrap()
        });
        let complaints = headless.child.wait_with_output().unwrap().stderr;
        let complaints = String::from_utf8_lossy(&complaints);
        let is_expected =
            |line: &str| line.contains("content differs") || "gloamkeep: ".starts_with(line);
        assert!(complaints.lines().all(is_expected), "{complaints}");
        let Some(commands) = commands else { return true };
        self.settle(answers.min(commands.len()));
        commands.len() == COMMANDS_PER_LAUNCH
    }

    /// The replay holds each command that was played, once, and no other.
    fn finish(mut self) {
        let headless = self.home.headless(&[]);
        self.check_launch(&headless);
        headless.quit();
        let [replay] = &self.home.files("replays")[..] else { panic!("one run has one replay") };
        let lines = self.home.print(replay, &[]).unwrap();
        let recorded = lines[1..].iter().map(|line| line["state_hash"].as_str().unwrap());
        assert_eq!(Vec::from_iter(recorded), self.history);
    }
}

fn state(game: &Game) -> Option<(String, Snapshot)> {
    Some((game.state_hash().to_string(), game.snapshot()?))
}

fn whole_lines(output: &mut impl Read) -> usize {
    let mut bytes = Vec::new();
    output.read_to_end(&mut bytes).unwrap();
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

#[test]
fn no_answered_command_is_lost_to_a_kill_and_a_change_of_content() {
    let rng = &mut Seed::parse("kills").stream(Purpose::Flasks);
    let (kills, mut commands) = (effort("GLOAMKEEP_KILLS", 40), 0);
    let mut victim = Victim::new("kills");
    for kill in 1..=kills {
        if !victim.kill_once(rng) || kill == kills {
            commands += victim.history.len();
            std::mem::replace(&mut victim, Victim::new(&format!("kills-{kill}"))).finish();
        }
    }
    println!("{kills} kills, in {commands} commands");
}

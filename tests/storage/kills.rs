//! `kill -9` of the real binary at any instant. `GLOAMKEEP_KILLS` sets how many times.

use std::io::Read;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use gloamkeep::game::Command;
use gloamkeep::rng::{Purpose, Rng, Seed};

use crate::headless::Headless;
use crate::home::{BINARY, Home, assert_says, effort, game, long_descent};

/// One run, which is played only by processes that get killed.
struct Victim<'a> {
    home: Home,
    script: &'a [Command],
    /// The state after each number of commands, in unbroken play.
    hashes: &'a [String],
    answered: usize,
    sent: usize,
}

impl Victim<'_> {
    /// A file is in the middle of being written while it has this name.
    fn draft(&self) -> PathBuf {
        self.home.files("tmp")[0].join("draft")
    }

    /// Checks that a launch has every answered command, and none that was never sent.
    fn check_launch(&mut self, headless: &Headless) {
        let possible = &self.hashes[self.answered..=self.sent];
        let unanswered = possible.iter().position(|hash| *hash == headless.hash());
        self.answered += unanswered.expect("an answered command is lost");
        self.sent = self.answered;
    }

    /// Tells whether the kill cut a snapshot short.
    fn kill_once(&mut self, rng: &mut Rng) -> bool {
        let _ = fs::remove_file(self.draft());
        let mut headless = Headless::spawn(self.home.process(BINARY), &[]);
        let is_during_launch = rng.percent(30);
        if !is_during_launch {
            assert!(headless.hear());
            self.check_launch(&headless);
            self.sent = self.script.len().min(self.answered + 120);
            headless.send(&self.script[self.answered..self.sent]);
        }

        let (draft, aims_at_a_write) = (self.draft(), rng.percent(50));
        let wait = if aims_at_a_write { 60_000 } else { rng.below(25_000) };
        let deadline = Instant::now() + Duration::from_micros(wait.into());
        let answers = thread::scope(|scope| {
            // The answers must be read meanwhile, or a full pipe would hold the game still.
            let (child, output) = (&mut headless.child, &mut headless.output);
            let reader = scope.spawn(|| whole_lines(output));
            while Instant::now() < deadline && !(aims_at_a_write && draft.exists()) {
                thread::sleep(Duration::from_micros(50));
            }
            child.kill().unwrap();
            reader.join().unwrap()
        });
        if !is_during_launch {
            self.answered += answers;
        }
        let complaints = headless.child.wait_with_output().unwrap().stderr;
        assert_eq!(String::from_utf8_lossy(&complaints), "");
        draft.exists()
    }

    fn finish(mut self) {
        let headless = self.home.headless(&[]);
        self.check_launch(&headless);
        assert_eq!(headless.quit(), "");
        let [replay] = &self.home.files("replays")[..] else { panic!("one run has one replay") };
        assert_says(&self.home.verify(replay).unwrap(), &self.hashes[self.answered]);
    }
}

fn whole_lines(output: &mut impl Read) -> usize {
    let mut bytes = Vec::new();
    output.read_to_end(&mut bytes).unwrap();
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

#[test]
fn no_answered_command_is_lost_to_a_kill() {
    let (seed, mut script) = long_descent(600);
    // The last command would end the run.
    script.pop();
    let mut unbroken = game("descent", &seed);
    let mut hashes = vec![unbroken.state_hash().to_string()];
    for &command in &script {
        unbroken.step(command).unwrap();
        hashes.push(unbroken.state_hash().to_string());
    }

    let rng = &mut Seed::parse("kills").stream(Purpose::Flasks);
    let (kills, mut done, mut during_writes) = (effort("GLOAMKEEP_KILLS", 30), 0, 0);
    while done < kills {
        let home = Home::new();
        home.play(game("descent", &seed), &script[..1]);
        let mut victim = Victim { home, script: &script, hashes: &hashes, answered: 1, sent: 1 };
        while done < kills && victim.answered < script.len() {
            during_writes += u32::from(victim.kill_once(rng));
            done += 1;
        }
        victim.finish();
    }
    println!("{kills} kills, {during_writes} of them during a snapshot write");
}

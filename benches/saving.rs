//! `cargo bench --bench saving`: what saving adds to a turn, and how long resuming takes.

use std::time::{Duration, Instant};

use gloamkeep::autopilot::{BotKind, Playthrough};
use gloamkeep::content::Content;
use gloamkeep::files::ResourceFolder;
use gloamkeep::game::{Command, Game};
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::rng::Seed;
use gloamkeep::storage::{DataFolder, Run};
use tempfile::TempDir;

const RESUMES: usize = 7;

/// It is under `target/`, because the system's temporary folder is often in memory.
fn empty_folder() -> (TempDir, DataFolder) {
    let home = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let folder = DataFolder::at(home.path());
    (home, folder)
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    milliseconds(times[times.len() / 2])
}

fn time_step(run: &mut Run, command: Command) -> Duration {
    let start = Instant::now();
    run.step(command).unwrap();
    start.elapsed()
}

/// For each command of some bots' games, how much longer it takes in a run that is saved.
fn costs_of_saving(builder: MapBuilder) -> Vec<Duration> {
    let ((_home, folder), mut costs) = (empty_folder(), Vec::new());
    for index in 0..4 {
        let game = || Game::new(builder, Seed::parse("saving").batch_member(index));
        let (mut saved, mut unsaved) =
            (Run::new(game(), Some(folder.clone())), Run::new(game(), None));
        let (mut guide, mut bot) = (game(), Playthrough::new(BotKind::Tactical.create()));
        while let Some((command, _)) = bot.advance(&mut guide) {
            let bare = time_step(&mut unsaved, command);
            costs.push(time_step(&mut saved, command).saturating_sub(bare));
        }
        assert!(saved.take_notices().is_empty());
    }
    costs
}

/// A dungeon where the hero can wait for `turns` and live.
fn quiet_seed(builder: MapBuilder, turns: u32) -> Seed {
    let is_quiet = |seed: &Seed| {
        let mut game = Game::new(builder, seed.clone());
        (0..=turns).all(|_| game.step(Command::Wait).is_ok())
    };
    (0..).map(|index| Seed::parse("quiet").batch_member(index)).find(is_quiet).unwrap()
}

/// The time to resume after a crash. At a round hundred of turns it has the most to catch up on.
fn time_resume(builder: MapBuilder, seed: &Seed, turns: u32) -> Duration {
    let (_home, folder) = empty_folder();
    let mut run = Run::new(Game::new(builder, seed.clone()), Some(folder.clone()));
    for _ in 0..turns {
        run.step(Command::Wait).unwrap();
    }
    drop(run);

    let start = Instant::now();
    let run = folder.resume_latest(builder.content, &mut Vec::new()).unwrap();
    let time = start.elapsed();
    assert_eq!(run.game().view().progress.turn, turns);
    time
}

fn main() {
    let content = Content::load(&ResourceFolder::default()).unwrap();
    let builder = |mode: &str| MapBuilder::new(content, &content.modes[&mode.into()]);
    println!("Saving adds to a turn (target: under 1 ms)");
    for mode in ["classic", "descent"] {
        let costs = costs_of_saving(builder(mode));
        let mean = milliseconds(costs.iter().sum()) / costs.len() as f64;
        println!("  {mode}: median {:.3} ms; mean, with snapshots, {mean:.3} ms", median(costs));
    }

    let (classic, seed) = (builder("classic"), quiet_seed(builder("classic"), 10_000));
    let pair = |_| (time_resume(classic, &seed, 1_000), time_resume(classic, &seed, 10_000));
    let (short, long) = (0..RESUMES).map(pair).unzip();
    let (short, long) = (median(short), median(long));
    println!("Resuming after a crash (target: a ratio of at most 2)");
    println!("  1,000 turns: {short:.1} ms; 10,000 turns: {long:.1} ms; ratio {:.2}", long / short);
}

//! `cargo bench --bench saving`: what saving adds to a turn, and how long resuming and jumping take.

use std::time::{Duration, Instant};

use gloamkeep::autopilot::{BotKind, Playthrough};
use gloamkeep::config::Config;
use gloamkeep::content::Content;
use gloamkeep::files::ResourceFolder;
use gloamkeep::game::{Command, Game};
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::rng::Seed;
use gloamkeep::storage::{DataFolder, Playback, Replay, Run};
use gloamkeep::ui::{App, Input};
use tempfile::TempDir;

const RESUMES: u32 = 15;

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

/// The time to resume a run that was not closed.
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

/// The slowest of many jumps in the released build's won run, from the key to the frame.
fn slowest_jump() -> Duration {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/storage/fixtures/format-2/won.replay");
    let start = Instant::now();
    let playback = Playback::new(Replay::read(path.as_ref()).unwrap()).unwrap();
    let steps = playback.last_position();
    println!("  opening {steps} commands: {:.1} ms", milliseconds(start.elapsed()));
    let mut app = App::watching(playback, Config::built_in().unwrap().settings(None).unwrap());
    // From the end, each step back is a jump that starts at a keyframe.
    let keys = ["8", "1", "9"].into_iter().chain(std::iter::repeat_n("Left", steps));
    let time_key = |key: &str| {
        let start = Instant::now();
        app.handle(Input::Press(key.parse().unwrap()));
        app.frame();
        start.elapsed()
    };
    keys.map(time_key).max().unwrap()
}

fn main() {
    let content = Content::load(&ResourceFolder::default()).unwrap();
    let builder = |mode: &str| MapBuilder::new(content, &content.modes[&mode.into()]);
    println!("Saving adds to a turn (target: under 1 ms)");
    for mode in ["classic", "descent"] {
        let mut costs = costs_of_saving(builder(mode));
        costs.sort();
        let mean = milliseconds(costs.iter().sum()) / costs.len() as f64;
        let slow = milliseconds(costs[costs.len() * 99 / 100]);
        println!(
            "  {mode}: median {:.2} ms, mean {mean:.2}, 99th percentile {slow:.2}",
            median(costs)
        );
    }

    let (classic, seed) = (builder("classic"), quiet_seed(builder("classic"), 10_000));
    // How full the running save is goes round every few turns, so each sample stops on another.
    let pair = |more| {
        (time_resume(classic, &seed, 100 - more), time_resume(classic, &seed, 10_000 - more))
    };
    let (short, long) = (0..RESUMES).map(pair).unzip();
    let (short, long) = (median(short), median(long));
    println!("Resuming after a crash (target: the same at any turn)");
    println!("  100 turns: {short:.2} ms; 10,000 turns: {long:.2} ms; ratio {:.2}", long / short);

    println!("A won run's replay (target: any jump under 50 ms)");
    println!("  slowest jump: {:.1} ms", milliseconds(slowest_jump()));
}

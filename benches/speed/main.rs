//! `cargo bench --bench speed`: each figure as a ratio to its baseline in the same run, on one core.
//!
//! The seed is invented afresh for every run, so nothing can be tuned to it.

mod baselines;

use std::hint::black_box;
use std::time::Instant;

use baselines::Cave;
use gloamkeep::autopilot::{BotKind, Playthrough, Report};
use gloamkeep::config::Config;
use gloamkeep::content::ArchitectKind;
use gloamkeep::game::{Command, Game, Imagination};
use gloamkeep::map::Size;
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::rng::Seed;
use gloamkeep::storage::Run;
use gloamkeep::ui::{App, Display, Session};
use peak_alloc::PeakAlloc;
use rand::SeedableRng;
use strum::IntoEnumIterator;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn micros<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e6
}

fn median(runs: u64, sample: impl FnMut(u64) -> f64) -> f64 {
    let mut samples: Vec<_> = (0..runs).map(sample).collect();
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

struct Bench {
    seed: Seed,
    dijkstra: f64,
}

impl Bench {
    fn level(&self, builder: MapBuilder, runs: u64) -> f64 {
        let depth = |run| 1 + run as u32 % builder.mode.last_depth();
        median(runs, |run| micros(|| builder.build(&self.seed.batch_member(run), depth(run))))
    }

    fn in_dijkstras(&self, work: &str, time: f64, most: f64) {
        let ratio = time / self.dijkstra;
        row(
            work,
            time,
            &format!("{ratio:.2} Dijkstras"),
            &format!("at most {most}"),
            Some(ratio <= most),
        );
    }

    fn against_mapgen(&self, classic: MapBuilder) {
        for architect in ArchitectKind::iter() {
            let (work, ours) = (
                format!("Classic level, {architect}"),
                self.level(classic.with_architect(Some(architect)), 2_000),
            );
            let Some(mut peer) = baselines::mapgen(architect) else {
                row(&work, ours, "mapgen has none", "", None);
                continue;
            };
            let theirs = median(500, |run| {
                micros(|| peer.build_with_rng(&mut rand::rngs::StdRng::seed_from_u64(run)))
            });
            let least = if architect == ArchitectKind::Automata { 15.0 } else { 5.0 };
            let ratio = format!("{:.1}x mapgen's {theirs:.0} µs", theirs / ours);
            row(&work, ours, &ratio, &format!("at least {least}"), Some(theirs / ours >= least));
        }
    }

    fn slowest_architect(&self, work: &str, builder: MapBuilder, runs: u64, most: f64) {
        let times = ArchitectKind::iter().map(|architect| {
            (architect, self.level(builder.with_architect(Some(architect)), runs))
        });
        let (architect, time) =
            times.max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are architects");
        self.in_dijkstras(&format!("{work}, slowest: {architect}"), time, most);
    }

    fn game(&self, builder: MapBuilder, run: u64) -> Game {
        Game::new(builder, self.seed.batch_member(run))
    }

    fn bots_commands(&self, builder: MapBuilder, run: u64, bot: BotKind) -> Vec<Command> {
        let (mut game, mut bot) = (self.game(builder, run), Playthrough::new(bot.create()));
        std::iter::from_fn(|| Some(bot.advance(&mut game)?.0)).collect()
    }

    fn turn(&self, mut game: Game, commands: &[Command]) -> f64 {
        micros(|| commands.iter().filter(|&&command| game.step(command).is_ok()).count())
            / commands.len() as f64
    }

    /// With the lantern open, so that there is the most to see and to wake.
    fn classic_turn(&self, caves: MapBuilder) -> f64 {
        median(41, |run| {
            self.turn(self.game(caves, run), &self.bots_commands(caves, run, BotKind::AlwaysLit))
        })
    }

    fn descent_turn(&self, descent: MapBuilder, runs: &[Vec<Command>]) -> f64 {
        median(runs.len() as u64, |run| self.turn(self.game(descent, run), &runs[run as usize]))
    }

    /// Only turns with a hunter in sight count, because the rest are quicker.
    fn foresight(&self, descent: MapBuilder, runs: &[Vec<Command>]) -> f64 {
        let (mut imagination, mut times) = (Imagination::default(), Vec::new());
        for (run, commands) in (0..).zip(runs) {
            let mut game = self.game(descent, run);
            for &command in commands {
                if game.step(command).is_ok() && game.view().hunters().next().is_some() {
                    times.push(micros(|| imagination.foresee(&game.view())));
                }
            }
        }
        median(times.len() as u64, |index| times[index as usize])
    }

    /// As `simulate` plays it, with the bot's thinking and the building of levels.
    fn whole_game(&self, descent: MapBuilder) -> f64 {
        let play = |run| {
            Report::of_game(&mut self.game(descent, run), BotKind::Tactical.create(), |_, _, _| {})
        };
        median(31, |run| micros(|| play(run)))
    }

    /// Frames from along a bot's whole game.
    fn frame(&self, descent: MapBuilder, config: &Config) -> anyhow::Result<f64> {
        let commands = self.bots_commands(descent, 0, BotKind::Tactical);
        let mut app = App::new(Session::new(
            Run::new(self.game(descent, 0), None),
            None,
            config.settings(None)?,
        ));
        app.resize(Display { size: Size::new(1920, 1080), scale: 1 });
        Ok(median(commands.len() as u64, |index| {
            app.advance(std::time::Duration::from_secs(index));
            app.session_mut().play(commands[index as usize]);
            micros(|| app.frame())
        }))
    }
}

fn row(work: &str, time: f64, ratio: &str, target: &str, is_met: Option<bool>) {
    println!(
        "{work:<41}{time:>10.1} µs  {ratio:<26}{target:<14}{}",
        is_met.map_or("", |is_met| if is_met { "met" } else { "MISSED" })
    );
}

fn main() -> anyhow::Result<()> {
    let config = Config::built_in()?;
    let content = config.content()?;
    let [classic, descent] =
        ["classic", "descent"].map(|mode| MapBuilder::new(content, &content.modes[&mode.into()]));
    let (caves, seed) = (classic.with_architect(Some(ArchitectKind::Automata)), Seed::invent());
    let dijkstra = median(1_001, |run| {
        let cave = Cave::of(&caves.build(&seed.batch_member(run), 1));
        micros(|| cave.dijkstra())
    });
    println!("Seed {seed}. A Dijkstra takes {dijkstra:.1} µs.");

    let bench = Bench { seed, dijkstra };
    bench.against_mapgen(classic);
    bench.slowest_architect("250x160", classic.with_size(Size::new(250, 160))?, 201, 10.0);
    HEAP.reset_peak_usage();
    bench.slowest_architect("1024x1024", classic.with_size(MapBuilder::MAX_SIZE)?, 11, 400.0);
    println!(
        "1024x1024 needs {:.0} MB of heap at its peak; the target is at most 100.",
        HEAP.peak_usage_as_mb()
    );
    bench.slowest_architect("Descent level", descent, 1_001, 8.0);
    bench.in_dijkstras("Classic turn, 50 monsters", bench.classic_turn(caves), 0.3);
    let runs =
        Vec::from_iter((0..9).map(|run| bench.bots_commands(descent, run, BotKind::Tactical)));
    bench.in_dijkstras("Descent turn", bench.descent_turn(descent, &runs), 0.3);
    bench.in_dijkstras(
        "Foresight of the five moves, in a fight",
        bench.foresight(descent, &runs),
        3.0,
    );
    bench.in_dijkstras("Whole game, tactical bot", bench.whole_game(descent), 6_000.0);
    bench.in_dijkstras("1920x1080 frame", bench.frame(descent, &config)?, 10.0);
    Ok(())
}

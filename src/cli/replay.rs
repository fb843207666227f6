//! `gloamkeep replay`: watch a recorded run, print it, or check it.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::{play, warn};
use crate::config::Config;
use crate::cues::ShownEvent;
use crate::export::Observation;
use crate::game::Outcome;
use crate::storage::{Playback, Replay};
use crate::text;
use crate::ui::App;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Play its commands under today's rules, and check each against its recorded hash
    #[arg(long, conflicts_with = "format")]
    verify: bool,
    /// Print it instead: what `headless` printed, with each line's command
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// gloam, ascii, contrast, or the path of a sheet
    #[arg(long, conflicts_with_all = ["verify", "format"])]
    tileset: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Json,
}

pub fn run(args: Args, config: &Config) -> anyhow::Result<()> {
    let replay = Replay::read(&args.file)?;
    match args.format {
        _ if args.verify => verify(&replay, &args.file, config),
        Some(Format::Json) => print_json(Playback::new(replay)?),
        None => {
            let settings = config.settings(args.tileset.as_deref())?;
            play::show(App::watching(Playback::new(replay)?, settings))
        }
    }
}

fn print_json(mut playback: Playback) -> anyhow::Result<()> {
    #[derive(serde::Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        observation: Observation,
        command: Option<&'a str>,
    }

    let mut out = BufWriter::new(io::stdout().lock());
    for position in 0..=playback.last_position() {
        playback.seek(position)?;
        let (step, seed) = (playback.step(), &playback.replay().origin.seed);
        let messages = step.events.iter().filter_map(ShownEvent::message).collect();
        let observation = Observation::new(
            playback.view(),
            playback.foresight().cloned(),
            seed,
            step.hash.clone(),
            messages,
        );
        let line = Line { observation, command: step.command.as_deref() };
        writeln!(out, "{}", serde_json::to_string(&line)?)?;
    }
    out.flush()?;
    // All that is there has been printed, but a script must not take it for the whole run.
    playback.replay().flaw.clone().map_or(Ok(()), |flaw| Err(flaw.into()))
}

fn verify(replay: &Replay, path: &Path, config: &Config) -> anyhow::Result<()> {
    let content = config.content()?;
    let end = replay.verify(content)?;
    if replay.has_other_rules_than(content) {
        warn(format!("{}: {}, but every turn still matches.", path.display(), Replay::OTHER_RULES));
    }
    let view = end.view();
    let fate = if view.progress.outcome == Outcome::Playing {
        format!("Unfinished at depth {}.", view.progress.depth)
    } else {
        text::epitaph(&view)
    };
    Ok(writeln!(
        io::stdout(),
        "Verified {} commands, to turn {} and state {}. {fate}",
        replay.steps().iter().filter(|step| step.command.is_some()).count(),
        view.progress.turn,
        end.state_hash()
    )?)
}

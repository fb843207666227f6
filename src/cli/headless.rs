//! `gloamkeep headless`: the game over pipes.

use std::io::{self, BufRead, Read, Write};

use super::options::RunArgs;
use super::warn;
use crate::autopilot::{AutoMove, Navigator};
use crate::config::Config;
use crate::export::Observation;
use crate::game::{Event, Imagination};
use crate::storage::Run;
use crate::text;

/// No command comes near this. The rest of a longer line is thrown away unread.
const LONGEST_LINE: u64 = 1024;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,
}

#[derive(serde::Serialize)]
struct Answer {
    #[serde(flatten)]
    observation: Observation,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(args: Args, config: &Config) -> anyhow::Result<()> {
    let folder = args.run.folder();
    let mut run = args.run.open(config, folder.as_ref())?;
    let result = converse(&mut run);
    run.suspend();
    run.take_notices().into_iter().for_each(warn);
    result
}

/// Answers each line until the input ends.
fn converse(run: &mut Run) -> anyhow::Result<()> {
    let (mut input, mut out, mut navigator) =
        (io::stdin().lock(), io::stdout().lock(), Navigator::default());
    let (mut answer, mut imagination) = (Ok(Vec::new()), Imagination::default());
    loop {
        let notices = run.take_notices().into_iter().inspect(|notice| warn(notice.clone()));
        let messages = answer
            .iter()
            .flatten()
            .filter_map(text::describe)
            .map(|(message, _)| message)
            .chain(notices)
            .collect();
        let game = run.game();
        let foresight = Some(imagination.foresee(&game.view()));
        let observation = Observation::new(
            &game.view(),
            foresight,
            game.seed(),
            game.state_hash().to_string(),
            messages,
        );
        let line = serde_json::to_string(&Answer { observation, error: answer.err() })?;
        writeln!(out, "{line}")?;
        out.flush()?;

        let mut line = Vec::new();
        answer = match input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
            0 => return Ok(()),
            LONGEST_LINE if !line.ends_with(b"\n") => {
                input.skip_until(b'\n')?;
                Err(format!("the line is over the limit of {LONGEST_LINE} bytes"))
            }
            _ => play(&encoding_rs::UTF_8.decode_with_bom_removal(&line).0, run, &mut navigator),
        };
    }
}

fn play(line: &str, run: &mut Run, navigator: &mut Navigator) -> Result<Vec<Event>, String> {
    let command = if line.trim().eq_ignore_ascii_case("explore") {
        navigator.next(&run.game().view(), AutoMove::Explore).map_err(|halt| halt.to_string())?
    } else {
        line.parse()?
    };
    run.step(command).map_err(|refusal| refusal.to_string())
}

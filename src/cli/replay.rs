//! `gloamkeep replay`: watch a recorded run, or check it.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{play, warn};
use crate::config::Config;
use crate::game::Outcome;
use crate::storage::Replay;
use crate::text;
use crate::ui::App;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Check every turn against its recorded hash, without a window
    #[arg(long)]
    verify: bool,
    /// gloam, ascii, contrast, or the path of a sheet
    #[arg(long, conflicts_with = "verify")]
    tileset: Option<String>,
}

pub fn run(args: Args, config: &Config) -> anyhow::Result<()> {
    let Replay { start, commands, end, verdict } = Replay::read(&args.file, config.content()?)?;
    let notice = match verdict.fault {
        Some(fault) if args.verify || commands.is_empty() => return Err(fault.into()),
        Some(fault) => Some(format!("The replay stops early. {fault}")),
        None => verdict.has_other_rules.then(|| {
            format!(
                "{}: {}, but every turn still matches.",
                args.file.display(),
                Replay::OTHER_RULES
            )
        }),
    };
    if !args.verify {
        return play::show(App::watching(
            start,
            commands,
            notice,
            config.settings(args.tileset.as_deref())?,
        ));
    }

    if let Some(notice) = notice {
        warn(notice);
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
        commands.len(),
        view.progress.turn,
        end.state_hash()
    )?)
}

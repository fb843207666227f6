//! The command line, with one file for each subcommand.

mod check;
mod generate;
mod headless;
mod init;
mod numbers;
mod options;
mod play;
mod replay;
mod scores;
mod simulate;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::config::Config;

/// A short roguelike about a lantern, a fortress and an Amulet. With no command, it plays.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// The config file [default: resources/config.ron, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    play: play::Args,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Build levels, and write them as text, data or pictures
    Generate(generate::Args),
    /// Load the config, the tileset and all content, and report what is wrong
    Check(check::Args),
    /// Make a folder for your own config, mods and tilesets, with the built-in ones to copy from
    Init(init::Args),
    /// Play over standard input and output, one JSON line for each command
    Headless(headless::Args),
    /// Let a bot play whole games, and report how they went
    Simulate(simulate::Args),
    /// Watch a recorded run, or check it
    Replay(replay::Args),
    /// List the finished runs, the best first
    Scores(scores::Args),
}

pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Err(error) if !is_closed_pipe(&error) => {
            warn(format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(cli: Cli) -> anyhow::Result<()> {
    anyhow::ensure!(
        cli.command.is_none() || cli.play == play::Args::default(),
        "put the command first, and its options after it"
    );
    // `init` is how a broken config is replaced, so it must not need one.
    let config = match cli.command {
        Some(Command::Init(_)) => Config::built_in()?,
        _ => Config::load(cli.config.as_deref())?,
    };
    match cli.command {
        None => play::run(cli.play, &config),
        Some(Command::Generate(args)) => generate::run(args, &config),
        Some(Command::Check(args)) => check::run(args, &config),
        Some(Command::Init(args)) => init::run(args),
        Some(Command::Headless(args)) => headless::run(args, &config),
        Some(Command::Simulate(args)) => simulate::run(args, &config),
        Some(Command::Replay(args)) => replay::run(args, &config),
        Some(Command::Scores(args)) => scores::run(args),
    }
}

fn warn(message: String) {
    // If standard error is closed, there is nobody to tell.
    let _ = writeln!(io::stderr(), "gloamkeep: {message}");
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

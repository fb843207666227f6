//! Records the tactical bot's first win as the run that pins the rules.

use gloamkeep::autopilot::{BotKind, Playthrough};
use gloamkeep::config::Config;
use gloamkeep::game::{Command, Game, Outcome};
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::rng::Seed;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rules/golden.txt");

fn main() -> anyhow::Result<()> {
    let content = Config::built_in()?.content()?;
    let builder = MapBuilder::new(content, &content.modes[&"descent".into()]);
    for seed in (0..100).map(|index| Seed::parse(&format!("golden-{index}"))) {
        let (mut game, mut bot) =
            (Game::new(builder, seed), Playthrough::new(BotKind::Tactical.create()));
        let commands = Vec::from_iter(std::iter::from_fn(|| Some(bot.advance(&mut game)?.0)));
        if game.view().progress.outcome == Outcome::Won {
            let heading =
                format!("{} {} {}", game.seed(), content.fingerprint(), game.state_hash());
            return Ok(fs_err::write(PATH, format!("{heading}\n{}\n", list(&commands)))?);
        }
    }
    anyhow::bail!("the bot won no run")
}

fn list(commands: &[Command]) -> String {
    let entry = |same: &[Command]| match same {
        [only] => only.to_string(),
        _ => format!("{}*{}", same[0], same.len()),
    };
    let entries = Vec::from_iter(commands.chunk_by(Command::eq).map(entry));
    Vec::from_iter(entries.chunks(10).map(|line| line.join(", "))).join(",\n")
}

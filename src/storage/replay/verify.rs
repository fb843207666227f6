//! Playing a replay's commands again under the rules in use.

use super::reader::{Replay, Step};
use crate::content::Content;
use crate::files::FileError;
use crate::game::{Command, Game};

impl Replay {
    pub const OTHER_RULES: &str = "it was made under other rules or content than these";

    pub fn has_other_rules_than(&self, content: &Content) -> bool {
        self.rules.iter().any(|rules| rules != content.fingerprint())
    }

    /// The game after the last command, if each leads to the state that was recorded.
    pub fn verify(&self, content: &'static Content) -> Result<Game, FileError> {
        if let Some(flaw) = &self.flaw {
            return Err(flaw.clone());
        }
        let builder = self.origin.builder(content);
        let builder = builder.map_err(|error| {
            FileError::new(&self.path, format!("{}: {error}", Self::OTHER_RULES))
        })?;
        let mut game = Game::new(builder, self.origin.seed.clone());
        for step in &self.steps {
            let turn = game.view().progress.turn + 1;
            follow(step, &mut game).map_err(|mut cause| {
                if self.has_other_rules_than(content) {
                    cause = format!("{cause}; {}", Self::OTHER_RULES);
                }
                self.error_at(step, format!("turn {turn} differs: {cause}"))
            })?;
        }
        Ok(game)
    }
}

fn follow(step: &Step, game: &mut Game) -> Result<(), String> {
    if step.follows_gap {
        return Err("the recording has a gap here, where the run went on from a save".into());
    }
    let Some(words) = &step.command else { return Ok(()) };
    let command: Command = words.parse()?;
    match game.step(command) {
        Ok(_) if game.state_hash().to_string().eq_ignore_ascii_case(&step.hash) => Ok(()),
        Ok(_) => Err(format!("`{command}` leads to another state than the one recorded")),
        Err(_) => Err(format!("`{command}` is refused")),
    }
}

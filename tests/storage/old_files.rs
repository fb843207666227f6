//! Files of format 1 always load. The fixtures are never regenerated.

use gloamkeep::content::Status;
use gloamkeep::game::Command;
use gloamkeep::map::Point;
use gloamkeep::storage::Ending;
use sha2::{Digest, Sha256};

use crate::home::{Home, assert_says, game, play_on};

const SAVE: &[u8] = include_bytes!("fixtures/format-1.save");
const REPLAY: &[u8] = include_bytes!("fixtures/format-1.replay");
const SCORES: &[u8] = include_bytes!("fixtures/format-1-scores.jsonl");

#[test]
fn the_fixtures_have_not_been_regenerated() {
    assert_eq!(
        hex::encode(Sha256::digest([SAVE, REPLAY, SCORES].concat())),
        "6ee0dc33ac2fd942773e2c12315e9c5f03d420d2d018436dcdcc1b0790540600"
    );
}

/// It checks only what the file itself holds, so no change of balance can fail it.
#[test]
fn a_format_1_save_loads_and_plays_on() {
    let home = Home::new();
    home.write("data/saves/old.b.save", SAVE);
    home.write("data/replays/old.replay", REPLAY);
    let (run, notices) = home.resume();
    assert_says(&notices, "content differs");
    let mut run = run.unwrap();

    let view = run.game().view().clone();
    assert_eq!((view.progress.depth, view.progress.turn, view.progress.kills), (5, 2858, 95));
    assert_eq!((view.at, view.health.current, view.health.max), (Point::new(52, 29), 30, 32));
    assert!(view.statuses.has(Status::Poisoned) && !view.hazards.gas.is_empty());
    assert_eq!(view.monsters[0].kind.id.as_str(), "thief");
    let pack: Vec<_> = view.pack.iter().map(|(_, stack)| stack).collect();
    assert_eq!((pack.len(), pack[1].kind.id(), pack[1].enchantment), (9, "spear", 4));

    play_on(&mut run, 200);
}

#[test]
fn a_format_1_score_file_loads_and_is_added_to() {
    let home = Home::new();
    home.write("data/scores.jsonl", SCORES);
    home.play(game("classic", "new"), &[Command::Wait]).abandon();

    let mut notices = Vec::new();
    let scores = home.folder().scores(&mut notices).unwrap();
    let turns: Vec<_> = scores.iter().map(|score| score.turns).collect();
    assert_eq!((turns, notices), (vec![5556, 5823, 5901, 4292, 3853, 108, 1], vec![]));
    assert_eq!(
        [0, 3, 6].map(|rank| scores[rank].ending),
        [Ending::Won, Ending::Died, Ending::Abandoned]
    );
    let table = home.run(&["scores", "--data-dir", "data"]).unwrap();
    assert_says(&table, "Killed by a shade in the crypts at depth 7.  Seed: fixture");
}

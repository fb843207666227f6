//! From replays of format 1 to format 2, by playing them under the rules that they were made with.
//!
//! `scripts/convert-replays` builds this from the last commit that has those rules.

use std::io;

use anyhow::{Context, bail};

use super::folder::{DataFolder, RunFile, RunId};
use super::replay::{self, Heading, MAX_REPLAY_BYTES, Recording};
use super::run_files::RunFiles;
use super::save::Save;
use super::text::decode;
use crate::content::Content;
use crate::files::MAX_FILE_BYTES;
use crate::game::{Command, Event, Game, Outcome};
use crate::text;

const ORIGINALS: &str = "format-1";
const HASH_DIGITS: usize = 8;
const MESSAGES_KEPT: usize = 20;

/// Each replay of format 1 in `folder`, with what became of it. `contents` are those to try.
pub fn convert_all(
    folder: &DataFolder,
    contents: &[&'static Content],
) -> io::Result<Vec<(RunId, anyhow::Result<String>)>> {
    let mut names = folder.store.list("replays")?;
    names.sort();
    let mut ids: Vec<_> = names.iter().filter_map(|name| RunFile::Replay.owner(name)).collect();
    // The first release told the latest run by its replay's time, which converting changes.
    let path = |id: &RunId| folder.store.locate(&id.file(RunFile::Replay));
    ids.sort_by_cached_key(|id| path(id).metadata().and_then(|file| file.modified()).ok());
    let unfinished = folder.unfinished()?;
    let has_order = folder.store.read("played.txt", 1)?.is_some();
    let mut results = Vec::new();
    for id in ids {
        if !has_order && unfinished.contains(&id) {
            folder.note_as_latest(&id);
        }
        results.extend(convert(folder, &id, contents).transpose().map(|result| (id, result)));
    }
    folder.store.flush()?;
    Ok(results)
}

fn convert(
    folder: &DataFolder,
    id: &RunId,
    contents: &[&'static Content],
) -> anyhow::Result<Option<String>> {
    let name = id.file(RunFile::Replay);
    let start = folder.store.read(&name, 4096)?.unwrap_or_default();
    if !matches!(decode(&start).lines().find_map(Heading::split), Some((1, _))) {
        return Ok(None);
    }
    let lock_name = id.file(RunFile::Lock);
    let lock = folder.store.lock(&lock_name).map_err(|error| match error.kind() {
        io::ErrorKind::WouldBlock => anyhow::anyhow!("it is open in the game; quit that first"),
        _ => error.into(),
    })?;
    let original = folder.read(&name, MAX_REPLAY_BYTES)?.unwrap_or_default();
    let whole = decode(&original);
    // A later release may have played on, and added its own lines.
    let whole = whole.trim_start();
    let (old, later) = whole.split_at(whole.find("\ngloamkeep-replay ").unwrap_or(whole.len()));
    let played = best_reading(old, contents)?;

    let mut report = format!("converted {} commands", played.hashes.len() - 1);
    if let Some(line) = played.stops_at {
        report += &format!(", as far as line {line}, which does not follow from those before it");
    }
    let keep = |name: &str, bytes: Vec<u8>| {
        let name = name.replacen('/', &format!("/{ORIGINALS}/"), 1);
        let is_kept = folder.store.read(&name, 1)?.is_some();
        if is_kept { Ok(()) } else { folder.secure(&name, bytes) }
    };
    keep(&name, original)?;

    let (mut has_save, mut latest) = (false, None::<Save>);
    for name in RunFile::SAVES.map(|file| id.file(file)) {
        let Some(bytes) = folder.read(&name, MAX_FILE_BYTES)? else { continue };
        has_save = true;
        if !later.is_empty() {
            break;
        }
        let save = Save::decode(&bytes)?.latest;
        latest = latest.into_iter().chain(save).max_by_key(|save| save.sequence);
        keep(&name, bytes)?;
    }
    let content = played.game.builder().content;
    let is_behind = |save: &Save| {
        let hash = save.game.restore(content).map(|game| game.state_hash().to_string());
        let is_on_the_way = hash.is_ok_and(|hash| played.hashes.contains(&hash));
        save.replay_bytes.is_some() && is_on_the_way
    };
    let is_due = has_save
        && later.is_empty()
        && played.stops_at.is_none()
        && latest.as_ref().is_none_or(is_behind);
    let is_over = played.game.view().progress.outcome != Outcome::Playing;
    let sequence = latest.map_or(0, |save| save.sequence);
    // The save goes first: once the replay is converted, this run is not looked at again.
    if is_due && let Some(game) = played.game.snapshot() {
        let rules = Some(content.fingerprint().to_owned());
        let messages = played.messages.clone();
        let bytes =
            Save { sequence: sequence + 1, rules, replay_bytes: None, messages, game }.encode();
        for file in RunFile::SAVES {
            folder.secure(&id.file(file), bytes.clone())?;
        }
        report += &format!("; its save is at turn {}", played.game.view().progress.turn);
    }
    folder.secure(&name, replay::pack((played.lines + later).as_bytes()))?;
    if is_due && is_over {
        RunFiles::resumed(folder.clone(), id.clone(), lock, sequence, &played.game)
            .finish(&played.game, &played.messages)?;
        report += "; the run had ended, and is now filed";
    } else if !has_save {
        drop(lock);
        folder.store.remove(&lock_name)?;
    }
    Ok(Some(report))
}

struct Played {
    game: Game,
    /// The replay in format 2.
    lines: String,
    messages: Vec<String>,
    /// The state at the start and after each command.
    hashes: Vec<String>,
    stops_at: Option<usize>,
}

/// The whole replay under any content that plays it, or else as much as holds under its own.
fn best_reading(old: &str, contents: &[&'static Content]) -> anyhow::Result<Played> {
    let (_, json) = old.lines().find_map(Heading::split).context("it has no heading")?;
    let heading: Heading = serde_json::from_str(json).context("its first line is damaged")?;
    let mut lines: Vec<_> = (1..)
        .zip(old.split_inclusive('\n'))
        .filter(|(_, line)| !line.trim().is_empty())
        .skip(1)
        .collect();
    let is_torn = |line: &str| {
        !line.ends_with('\n')
            && line.trim().rsplit_once(' ').is_none_or(|(_, hash)| hash.len() < HASH_DIGITS)
    };
    lines.pop_if(|(_, line)| is_torn(line));

    let is_own = |content: &&Content| content.fingerprint() == heading.rules;
    let (own, others): (Vec<_>, Vec<_>) = contents.iter().copied().partition(is_own);
    let mut partial = None;
    for content in own.into_iter().chain(others) {
        let Ok(builder) = heading.origin.builder(content) else { continue };
        let played = play(Game::new(builder, heading.origin.seed.clone()), &lines, contents);
        if played.stops_at.is_none() {
            return Ok(played);
        }
        partial = partial.or(Some(played).filter(|_| is_own(&content)));
    }
    match partial {
        Some(played) => Ok(played),
        None => bail!(
            "it was made under other content, and is left as it is; if you played it with a mod, \
             name that mod's config with --config"
        ),
    }
}

fn play(mut game: Game, lines: &[(usize, &str)], contents: &[&'static Content]) -> Played {
    let mut recording = Recording::of(&game);
    let (mut text, mut messages, mut stops_at) = (String::new(), Vec::new(), None);
    let (mut hashes, mut states) = (vec![game.state_hash().to_string()], Vec::new());
    let mut drain = |recording: &mut Recording| {
        let _ = recording
            .drain(|lines| std::fmt::Write::write_str(&mut text, lines).map_err(io::Error::other));
    };
    let mut follows_gap = false;
    for &(number, line) in lines {
        if line.trim().eq_ignore_ascii_case("gap") {
            follows_gap = true;
            continue;
        }
        states.extend(game.snapshot());
        // After a gap the run went on from an earlier state, and at any point under other content.
        let reach = if std::mem::take(&mut follows_gap) { states.len() } else { 1 };
        let own = game.builder().content;
        let mut followed = follow(line, &mut game);
        if followed.is_none() {
            let restarts = (0..states.len())
                .rev()
                .take(reach)
                .flat_map(|index| contents.iter().map(move |&content| (index, content)));
            let mut restarts = restarts.filter(|&(index, content)| {
                let trial = states[index].restore(content);
                trial.is_ok_and(|mut trial| follow(line, &mut trial).is_some())
            });
            let (index, content) = restarts.next().unwrap_or_else(|| {
                stops_at = Some(number);
                (states.len().saturating_sub(1), own)
            });
            if let Some(Ok(restored)) = states.get(index).map(|state| state.restore(content)) {
                game = restored;
            }
            if stops_at.is_some() {
                break;
            }
            states.truncate(index + 1);
            hashes.truncate(index + 1);
            drain(&mut recording);
            recording = Recording::resumed(&game);
            followed = follow(line, &mut game);
        }
        let (command, events) = followed.expect("it has just been tried");
        recording.add(command, &events, &game);
        hashes.push(game.state_hash().to_string());
        messages.extend(events.iter().filter_map(text::describe).map(|(message, _)| message));
    }
    drain(&mut recording);
    messages.drain(..messages.len().saturating_sub(MESSAGES_KEPT));
    Played { game, lines: text, messages, hashes, stops_at }
}

/// Plays one line, if it leads where it says. If not, `game` may be left changed.
fn follow(line: &str, game: &mut Game) -> Option<(Command, Vec<Event>)> {
    let (words, expected) = line.trim().rsplit_once(' ')?;
    let command = words.parse().ok()?;
    let events = game.step(command).ok()?;
    let is_as_recorded =
        game.state_hash().to_string()[..HASH_DIGITS].eq_ignore_ascii_case(expected);
    is_as_recorded.then_some((command, events))
}

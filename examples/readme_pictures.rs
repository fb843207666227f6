//! Makes the README's screenshot and animation: `cargo run --release --example readme_pictures`.
//!
//! The tactical bot plays, the liveliest stretch of its games is found, and the real interface draws it.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use gloamkeep::autopilot::{BotKind, Playthrough};
use gloamkeep::config::{Config, Settings};
use gloamkeep::game::{Command, Game, Lantern, View};
use gloamkeep::map::Size;
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::picture::paint;
use gloamkeep::rng::Seed;
use gloamkeep::storage::Run;
use gloamkeep::ui::{App, Display, Session};
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame};

const GAMES: u64 = 40;
const COMMANDS_BEFORE: usize = 9;
const COMMANDS_AFTER: usize = 5;
const FRAMES_PER_COMMAND: u32 = 3;
const FRAME: Duration = Duration::from_millis(110);
const ANIMATION_SIZE: Size = Size::new(880, 560);

fn liveliness(view: &View) -> usize {
    let mut kinds: Vec<_> = view.monsters.iter().map(|monster| &monster.kind.id).collect();
    kinds.sort();
    kinds.dedup();
    let lit = view.visible.points().filter(|&at| view.glow[at].is_lit()).count();
    let sights = 12 * kinds.len()
        + 4 * view.hazards.fire.iter().count().min(6)
        + 6 * view.marked.len().min(3)
        + lit.min(120) / 6;
    if view.lantern == Lantern::Open && view.health.current * 2 > view.health.max {
        sights + view.visible.count() as usize / 10
    } else {
        0
    }
}

fn main() -> anyhow::Result<()> {
    let config = Config::built_in()?;
    let content = config.content()?;
    let builder = MapBuilder::new(content, config.mode(content, None)?);
    let play = |index| {
        let mut game = Game::new(builder, Seed::parse("readme").batch_member(index));
        let mut bot = Playthrough::new(BotKind::Tactical.create());
        let moves: Vec<(Command, usize)> =
            std::iter::from_fn(|| Some((bot.advance(&mut game)?.0, liveliness(&game.view()))))
                .collect();
        let peak = (0..moves.len()).max_by_key(|&index| moves[index].1).unwrap_or(0);
        (game.seed().clone(), moves, peak)
    };
    let (seed, moves, peak) = (0..GAMES)
        .map(play)
        .max_by_key(|(_, moves, peak)| moves[*peak].1)
        .expect("some game is played");

    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let mut animation = GifEncoder::new_with_speed(File::create(assets.join("play.gif"))?, 10);
    animation.set_repeat(Repeat::Infinite)?;
    let mut app = App::new(Session::new(
        Run::new(Game::new(builder, seed), None),
        None,
        Settings { hints: false, ..config.settings(None)? },
    ));
    let picture = |app: &mut App, size| {
        app.resize(Display { size, scale: 1 });
        paint(&app.frame(), app.session().tileset())
    };
    let mut now = Duration::ZERO;
    for (index, &(command, _)) in moves.iter().enumerate().take(peak + COMMANDS_AFTER) {
        app.session_mut().play(command);
        for _ in 0..FRAMES_PER_COMMAND {
            if index + COMMANDS_BEFORE >= peak {
                animation.encode_frame(Frame::from_parts(
                    picture(&mut app, ANIMATION_SIZE),
                    0,
                    0,
                    Delay::from_saturating_duration(FRAME),
                ))?;
            }
            now += FRAME;
            app.advance(now);
        }
        if index == peak {
            picture(&mut app, Display::FIRST.size).save(assets.join("screenshot.png"))?;
        }
    }
    Ok(())
}

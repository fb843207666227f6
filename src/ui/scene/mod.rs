//! The dungeon around the player.

mod card;
mod light;

pub use card::{draw_choices, draw_item_card, draw_tile_card, draw_topic_card};

use super::animation::{Flourish, PLAYER};
use super::canvas::Canvas;
use super::pen::fill_bar;
use super::session::Session;
use crate::content::{Colour, Status};
use crate::game::{Awareness, Id, Lantern, Outcome, SeenMonster, Statuses, View};
use crate::map::{Point, Rect, RectExt, TileType};
use crate::picture::palette;
use crate::picture::{AMULET, GLYPH_SIZE, HERO, Lighting, Stamp, Surroundings, terrain_stamps};
use light::LightField;

const FIRE: Stamp =
    Stamp::sprite("fire").or_glyph('^', Colour::hex(0xfff4ad)).on(Colour::hex(0xc84010));
const DANGER: Colour = Colour::hex(0xff3030);

pub fn player_stamp(view: &View) -> Stamp {
    match view.lantern {
        _ if matches!(view.progress.outcome, Outcome::Dead(_)) => {
            Stamp::sprite("remains").or_glyph('%', palette::BAD)
        }
        Lantern::Open => HERO,
        Lantern::Shuttered => Stamp::sprite("player_dark").or_glyph('@', palette::COOL),
    }
}

pub fn draw(session: &Session, canvas: &mut Canvas) {
    let (view, map) = (session.view(), canvas.layout.map);
    let shown = Rect::spanning(
        canvas.camera.tile_at(map.top_left()),
        canvas.camera.tile_at(Point::new(map.x2, map.y2)),
    )
    .clipped_to(view.size().bounds());
    let light = LightField::new(&view, shown);
    for at in shown.points() {
        draw_tile(at, &view, light.on_ground(at), session.animator.flicker(), canvas);
    }

    for monster in view.known_monsters() {
        let stamp = Stamp {
            is_mirrored: monster.mind.awareness.is_hunting() && monster.at.x > view.at.x,
            ..(&monster.kind.look).into()
        };
        let area = draw_body(
            monster.id,
            monster.at,
            stamp,
            &monster.statuses,
            light.on_thing(monster.at),
            session,
            canvas,
        );
        draw_monster_marks(monster, area, canvas);
    }
    let player = Stamp { is_mirrored: session.faces_west, ..player_stamp(&view) };
    draw_body(PLAYER, view.at, player, &view.statuses, Lighting::FULL, session, canvas);
    for &at in &view.marked {
        // White outside the red, and over any body, so that the mark depends on neither colour nor an empty tile.
        let (area, width) = (canvas.camera.area(at), 2 * canvas.layout.scale);
        canvas.frame.outline(area.grown(width), width, Colour::WHITE);
        canvas.frame.outline(area, width, DANGER);
    }
    if view.health.current * 3 <= view.health.max {
        canvas.frame.outline(map, 4 * canvas.layout.scale, DANGER);
    }
    for (flourish, progress) in session.animator.flourishes() {
        draw_flourish(flourish, progress, canvas);
    }
}

fn draw_tile(at: Point, view: &View, lighting: Lighting, flicker: u32, canvas: &mut Canvas) {
    let Some(around) = Surroundings::of(at, |at| view.tile(at)) else { return };
    let (area, frame) = (canvas.camera.area(at), &mut canvas.frame);
    let has_body = at == view.at || view.monster_at(at).is_some();
    let item = view
        .items
        .iter()
        .rfind(|item| item.at == at)
        .map(|item| Stamp::from(item.stack.kind.look()));
    let thing = item.or((view.amulet() == Some(at)).then_some(AMULET));
    let is_burning = view.hazards.fire.contains(at);
    let under = |stamp: Stamp, is_covered: bool| if is_covered { stamp.covered() } else { stamp };

    // The ways on stay bright in memory, so that they are easy to find again.
    let lighting = if view.objective == Some(at) { Lighting::FULL } else { lighting };
    // At full strength an empty pedestal looks like something to pick up.
    let is_spent = view.tile(at) == Some(TileType::Pedestal) && thing.is_none();

    terrain_stamps(&around, view.architect, |stamp| {
        let opacity = if is_spent && stamp.sprite == "pedestal" { 0.3 } else { 1.0 };
        let lighting = Lighting { opacity, ..lighting };
        frame.stamp(area, under(stamp, has_body || thing.is_some()), lighting)
    });
    if let Some(thing) = thing {
        let lift = if view.tile(at) == Some(TileType::Pedestal) { area.height() / 4 } else { 0 };
        let light = if view.visible.contains(at) { 1.0 } else { 0.75 };
        frame.stamp(
            Rect { y1: area.y1 - lift, y2: area.y2 - lift, ..area },
            under(thing, has_body),
            Lighting::even([light; 3]),
        );
    }
    if is_burning {
        frame.stamp(
            area,
            under(Stamp { variant: around.variant() + flicker, ..FIRE }, has_body),
            Lighting::FULL,
        );
    }
    if let Some(cloud) = view.hazards.gas.get(at) {
        let colour = palette::of_status(cloud.status);
        frame.veil(area, colour, 50);
        let puff = Stamp {
            variant: around.variant(),
            ..Stamp::sprite("gas").tinted(colour).or_glyph('░', colour)
        };
        frame.stamp(area, under(puff, has_body), Lighting::FULL);
    }
    if view.marked.contains(&at) {
        frame.veil(area, DANGER, 90);
        frame.stamp(area, Stamp::sprite("danger"), Lighting::FULL);
    }
}

/// Gives the area that it drew in.
fn draw_body(
    id: Id,
    at: Point,
    stamp: Stamp,
    statuses: &Statuses,
    mut lighting: Lighting,
    session: &Session,
    canvas: &mut Canvas,
) -> Rect {
    let (lag, lean) = (session.animator.lag(id, at), session.animator.lean(at));
    let area = canvas.camera.shifted(at, (lag.0 + lean.0, lag.1 + lean.1));
    if statuses.has(Status::Invisible) {
        lighting.opacity = 0.5;
    }
    canvas.frame.stamp(area, stamp, lighting);
    for (status, overlay) in [(Status::Burning, "fire"), (Status::Webbed, "web")] {
        if statuses.has(status) {
            let sheer = Lighting { opacity: 0.55, ..Lighting::FULL };
            canvas.frame.stamp(area, Stamp::sprite(overlay), sheer);
        }
    }
    area
}

fn draw_monster_marks(monster: &SeenMonster, area: Rect, canvas: &mut Canvas) {
    let badge = match monster.mind.awareness {
        _ if !monster.is_foe() => Stamp::sprite("badge_ally").or_badge('♥', palette::GOOD),
        Awareness::Asleep => Stamp::sprite("badge_asleep").or_badge('z', palette::COOL),
        Awareness::Unaware => Stamp::sprite("badge_unaware").or_badge('~', palette::TEXT),
        Awareness::Wary => Stamp::sprite("badge_wary").or_badge('?', palette::GOLD),
        Awareness::Hunting { .. } => Stamp::sprite("badge_hunting").or_badge('!', palette::BAD),
    };

    canvas.frame.stamp(area, badge, Lighting::FULL);
    if monster.health.missing() > 0 {
        let bar = Rect { y1: area.y2 - 3 * canvas.layout.scale, ..area };
        fill_bar(&mut canvas.frame, bar, monster.health.current, monster.health.max, palette::BAD);
    }
}

fn draw_flourish(flourish: &Flourish, progress: f32, canvas: &mut Canvas) {
    let (camera, scale, frame) = (canvas.camera, 2 * canvas.layout.scale, &mut canvas.frame);
    let fading = Lighting { opacity: 1.0 - progress, ..Lighting::FULL };
    match *flourish {
        Flourish::Number { at, ref text, colour } => {
            let area = camera.shifted(at, (0.0, -0.8 - 0.6 * progress));
            frame.outlined_text(
                Point::new(
                    area.center().x - text.len() as i32 * GLYPH_SIZE.width * scale / 2,
                    area.y1,
                ),
                scale,
                text,
                colour,
            );
        }
        Flourish::Spark { at, colour } => {
            frame.stamp(camera.area(at), Stamp::sprite("spark").tinted(colour).on(colour), fading)
        }
        Flourish::Missile { from, to, stamp } => {
            let way = to - from;
            frame.stamp(
                camera.shifted(from, (way.x as f32 * progress, way.y as f32 * progress)),
                stamp,
                Lighting::FULL,
            );
        }
        Flourish::Fade { at, stamp } => frame.stamp(camera.area(at), stamp, fading),
        Flourish::Jab { .. } => {}
    }
}

/// Dots the tiles of a route or a line of fire.
pub fn draw_trail(tiles: impl IntoIterator<Item = Point>, colour: Colour, canvas: &mut Canvas) {
    for area in tiles
        .into_iter()
        .map(|at| canvas.camera.area(at))
        .filter(|area| canvas.layout.map.point_in_rect(area.center()))
    {
        canvas.frame.stamp(
            area,
            Stamp::sprite("path").tinted(colour).or_glyph('•', colour),
            Lighting::FULL,
        );
    }
}

pub fn draw_cursor(at: Point, colour: Colour, canvas: &mut Canvas) {
    let area = canvas.camera.area(at).clipped_to(canvas.layout.map);
    if area != Rect::zero() {
        canvas.frame.outline(area, 2 * canvas.layout.scale, colour);
    }
}

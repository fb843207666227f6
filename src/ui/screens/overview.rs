//! The whole level at a glance.

use super::{Screen, Transition};
use crate::autopilot::AutoMove;
use crate::config::Action;
use crate::content::Colour;
use crate::game::Outcome;
use crate::map::{Point, Rect, RectExt, TileType};
use crate::picture::palette;
use crate::picture::{AMULET, BACKGROUND, Lighting, Stamp, Surroundings, terrain_stamps};
use crate::ui::canvas::{Canvas, Signal};
use crate::ui::pen::Pen;
use crate::ui::scene;
use crate::ui::session::Session;

const SMALLEST_ICON: i32 = 16;
const LEGEND: &str =
    "White box: you. Gold box: the way on. Blue is water, green grass, violet a chasm.";

pub struct Overview;

impl Screen for Overview {
    fn act(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Tile(at) => session.begin_auto_move(AutoMove::GoTo(at)),
            Signal::Action(_) => {}
            _ => return Transition::Stay,
        }
        Transition::Close
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (view, layout) = (session.view(), canvas.layout);
        let page = Rect { y2: layout.key_bar.y1, ..layout.window };
        let side =
            (page.width() / view.size().width).min(page.height() / view.size().height).max(1);
        let origin = page.center() - Point::new(view.size().width, view.size().height) * side / 2;
        let cell =
            |at: Point| Rect::with_size(origin.x + at.x * side, origin.y + at.y * side, side, side);
        canvas.frame.fill(page, BACKGROUND);
        canvas.frame.outline(
            Rect::spanning(
                origin,
                origin + Point::new(view.size().width, view.size().height) * side - 1,
            ),
            1,
            palette::WELL,
        );

        let mut icons: Vec<(Point, Stamp)> = Vec::new();
        for (at, tile) in view.terrain.iter().filter_map(|(at, tile)| Some((at, (*tile)?))) {
            let colour = Colour::hex(match tile {
                TileType::Wall | TileType::Crystal => 0x8a88a4,
                TileType::Water => 0x2b54a3,
                TileType::Chasm => 0x41246b,
                TileType::Grass => 0x2f5c38,
                _ => 0x353148,
            });
            canvas.frame.fill(
                cell(at),
                colour.mix(palette::GOLD, if view.visible.contains(at) { 0.15 } else { 0.0 }),
            );
            if !matches!(
                tile,
                TileType::Wall
                    | TileType::Water
                    | TileType::Chasm
                    | TileType::Grass
                    | TileType::Floor
                    | TileType::Ash
            ) {
                let mut top = None;
                if let Some(around) = Surroundings::of(at, |at| view.tile(at)) {
                    terrain_stamps(&around, view.architect, |stamp| top = Some(stamp));
                }
                icons.extend(top.map(|stamp| (at, stamp)));
            }
        }
        icons.extend(view.items.iter().map(|item| (item.at, item.stack.kind.look().into())));
        icons.extend(view.amulet().map(|at| (at, AMULET)));
        icons
            .extend(view.known_monsters().map(|monster| (monster.at, (&monster.kind.look).into())));
        icons.push((view.at, scene::player_stamp(&view)));
        let icon_area = |at| cell(at).grown((SMALLEST_ICON - side + 1).max(0) / 2);
        for (at, stamp) in icons {
            canvas.frame.stamp(icon_area(at), stamp, Lighting::FULL);
        }
        for (at, colour) in view
            .objective
            .map(|at| (at, palette::GOLD))
            .into_iter()
            .chain([(view.at, Colour::WHITE)])
        {
            canvas.frame.outline(icon_area(at).grown(4 * layout.scale), 2 * layout.scale, colour);
        }

        if let Some(at) = canvas
            .pointer()
            .map(|pointer| (pointer - origin) / side)
            .filter(|&at| view.tile(at).is_some())
        {
            canvas.hotspot(page, Signal::Tile(at));
            for step in session.route_to(at) {
                canvas.frame.fill(cell(step).grown(-side / 3), palette::GOLD);
            }
        }
        let mut pen = Pen::panel(canvas, layout.key_bar, 4);
        pen.button(&session.settings.keys, Action::Back, "close");
        let is_playing = view.progress.outcome == Outcome::Playing;
        let advice = if is_playing { " Click a place to go there." } else { "" };
        pen.write(&format!("{LEGEND}{advice}"), palette::COOL);
    }
}

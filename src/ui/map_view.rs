//! The dungeon around the player, lit by the lantern.

use super::layout::Layout;
use super::palette;
use super::pen::fill_bar;
use crate::content::Colour;
use crate::game::{Awareness, View};
use crate::map::{Point, Rect, RectExt};
use crate::picture::{AMULET, Frame, Lighting, Stamp, Surroundings, terrain_stamps};

const PLAYER: Stamp = Stamp::sprite("player").or_glyph('@', Colour::WHITE);
const REMEMBERED: Lighting = Lighting { corners: [[0.3, 0.35, 0.52]; 4], greying: 0.7 };

pub fn draw(view: &View, layout: &Layout, frame: &mut Frame) {
    let tile = Point::new(layout.tile.width, layout.tile.height);
    let origin = layout.map.center() - tile / 2 - view.at * tile;
    let area_of = |at: Point| {
        Rect::with_size(origin.x + at.x * tile.x, origin.y + at.y * tile.y, tile.x, tile.y)
    };
    let reach = (layout.map.width() / tile.x).max(layout.map.height() / tile.y) / 2 + 1;

    for at in Rect::around(view.at, reach).points().filter(|&at| area_of(at).intersect(&layout.map))
    {
        let Some(around) = Surroundings::of(at, |at| view.tile(at)) else { continue };
        let monster = view.monsters.iter().find(|monster| monster.at == at);
        let body = monster
            .map(|monster| Stamp::from(&monster.kind.look))
            .or((at == view.at).then_some(PLAYER));
        let item = view
            .items
            .iter()
            .find(|item| item.at == at)
            .map(|item| Stamp::from(&item.stack.kind.look));
        let thing = body.or(item).or((view.amulet == Some(at)).then_some(AMULET));

        let (area, lighting) = (area_of(at), lighting(view, at));
        terrain_stamps(&around, view.architect, |stamp| {
            frame.stamp(area, if thing.is_some() { stamp.covered() } else { stamp }, lighting);
        });
        if let Some(stamp) = thing {
            frame.stamp(
                area,
                stamp,
                if view.visible.contains(at) { Lighting::FULL } else { Lighting::even([0.7; 3]) },
            );
        }
        if let Some(monster) = monster {
            if monster.awareness == Awareness::Asleep {
                frame.stamp(area, Stamp::sprite("badge_asleep"), Lighting::FULL);
            }
            if monster.health.current < monster.health.max {
                let bar = Rect { y1: area.y2 - 3 * layout.scale, ..area };
                fill_bar(frame, bar, monster.health.current, monster.health.max, palette::BAD);
            }
        }
    }
}

fn lighting(view: &View, at: Point) -> Lighting {
    if !view.visible.contains(at) {
        return REMEMBERED;
    }
    let from_lantern = at - view.at;
    let corners = [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)].map(|(across, down)| {
        let distance = (from_lantern.x as f32 + across).hypot(from_lantern.y as f32 + down);
        let glow = (1.0 - distance / (View::SIGHT_RADIUS + 1) as f32).max(0.0);
        [0.45 + 1.15 * glow, 0.45 + 0.85 * glow, 0.58 + 0.35 * glow]
    });
    Lighting { corners, greying: 0.0 }
}

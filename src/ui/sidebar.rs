//! The player's state and pack, and everything in sight.

use super::canvas::{Canvas, Signal};
use super::layout::{LINE_HEIGHT, MARGIN};
use super::pen::{ICON, Pen};
use crate::config::{Action, KeyMap};
use crate::content::{Colour, ItemClass, Status};
use crate::game::{Lantern, SeenMonster, Slot, Statuses, View};
use crate::map::{Point, Rect, RectExt, steps_between};
use crate::picture::palette;
use crate::picture::{GLYPH_SIZE, Lighting};
use crate::text;

const SLOTS_PER_ROW: i32 = 6;
const SLOT_SIDE: i32 = 44;
/// Below this the clock turns red.
const SHORT_TIME: u32 = 150;

const CLOCK: Signal = Signal::Topic(
    "the Warden's clock",
    "Each level has its own. At zero your wounds stop healing and the Warden comes: it cannot be hurt, walks through walls and gathers speed. Take the stairs before then.",
);
const STEALTH: Signal = Signal::Topic(
    "being noticed",
    "A monster with a clear line notices you within this many steps, and a sleeper wakes only nearer. Your lantern, other lights and noisy armour add to it; tall grass halves it. Monsters also hear fights, and come hunting.",
);

pub fn draw(view: &View, keys: &KeyMap, canvas: &mut Canvas) {
    let mut pen = Pen::panel(canvas, canvas.layout.sidebar, MARGIN);
    draw_vitals(view, &mut pen);
    pen.skip(6);
    draw_gear(view, &mut pen);
    pen.skip(4);
    draw_pack(view, keys, &mut pen);
    pen.skip(6);
    draw_in_sight(view, &mut pen);
}

fn draw_vitals(view: &View, pen: &mut Pen) {
    let depth = format!("Depth {} of {}", view.progress.depth, view.last_depth);
    pen.write(&view.place_name, palette::GOLD)
        .write_right(&depth, palette::TEXT)
        .skip(LINE_HEIGHT + 4);
    pen.bar(
        "Health",
        &format!("{}/{}", view.health.current, view.health.max),
        view.health.current,
        view.health.max,
        palette::BLOOD,
    );
    pen.skip(4);
    if view.progress.clock.is_some() {
        pen.explain(1, CLOCK);
    }
    match view.progress.clock.zip(view.mode.clock.as_ref()) {
        Some((0, _)) => pen.bar("The Warden is here", "", 1, 1, palette::BLOOD),
        Some((turns, clock)) => {
            let colour = if turns <= SHORT_TIME { palette::BLOOD } else { palette::TIME };
            pen.bar(
                "Warden comes in",
                &format!("{turns} turns"),
                turns as i32,
                clock.turns.into(),
                colour,
            );
        }
        None => pen.line(&format!("Turn {}", view.progress.turn), palette::MUTED),
    }
    pen.skip(6);

    pen.explain(3, STEALTH);
    match view.lantern {
        Lantern::Open => pen.line("Lantern open", palette::GOLD),
        Lantern::Shuttered if view.exposure.is_lit => {
            pen.write("Lantern shut, ", palette::COOL).line("but you are lit", palette::GOLD)
        }
        Lantern::Shuttered => pen.line("Lantern shut, in darkness", palette::COOL),
    }
    let steps = |steps: i32| if steps == 0 { "never".into() } else { format!("within {steps}") };
    pen.write("Noticed", palette::MUTED)
        .write_right(&steps(view.exposure.notice), palette::TEXT)
        .end_line();
    pen.write("Sleepers wake", palette::MUTED)
        .write_right(&steps(view.exposure.waking()), palette::TEXT)
        .end_line();
    for (status, turns) in shown(&view.statuses) {
        let label = format!("{} {turns} ", text::capitalised(&status.to_string()));
        if pen.columns() < label.len() {
            pen.end_line();
        }
        pen.write(&label, palette::of_status(status));
    }
    pen.end_line();
}

fn shown(statuses: &Statuses) -> impl Iterator<Item = (Status, u8)> {
    statuses.iter().filter(|&(status, _)| status != Status::Braced)
}

fn draw_gear(view: &View, pen: &mut Pen) {
    let worn = |suits: fn(&ItemClass) -> bool| {
        let stack = view
            .pack
            .iter()
            .find(|(_, stack)| stack.is_equipped && stack.kind.class().is_some_and(suits));
        stack.map(|(_, stack)| text::capitalised(&text::item_name(stack)))
    };
    let weapon = worn(|class| matches!(class, ItemClass::Weapon { .. }));
    pen.write(weapon.as_deref().unwrap_or("Bare hands"), palette::TEXT)
        .write_right(&format!("hits {}", view.stats.damage), palette::MUTED)
        .end_line();
    if let Some(armour) = worn(|class| matches!(class, ItemClass::Armour { .. })) {
        pen.write(&armour, palette::TEXT)
            .write_right(&format!("stops {}%", view.stats.protection), palette::MUTED)
            .end_line();
    }
    if let Some(ring) = worn(|class| matches!(class, ItemClass::Ring(_))) {
        pen.line(&ring, palette::TEXT);
    }
}

fn draw_pack(view: &View, keys: &KeyMap, pen: &mut Pen) {
    let (corner, scale) = (pen.strip(2 * SLOT_SIDE).top_left(), pen.canvas.layout.scale);
    for (index, slot) in (0..).zip(Slot::all()) {
        let at =
            corner + Point::new(index % SLOTS_PER_ROW, index / SLOTS_PER_ROW) * SLOT_SIDE * scale;
        let well = Rect::with_size(at.x, at.y, SLOT_SIDE * scale, SLOT_SIDE * scale).grown(-scale);
        pen.canvas.frame.fill(well, palette::WELL);
        let Some(stack) = view.pack.get(slot) else { continue };
        pen.light_up(well, Signal::Item(slot));
        let frame = &mut pen.canvas.frame;
        if stack.is_equipped {
            frame.outline(well, scale, palette::GOLD);
        }
        frame.stamp(
            Rect::with_size(well.x1 + 6 * scale, well.y1 + 6 * scale, ICON * scale, ICON * scale),
            stack.kind.look().into(),
            Lighting::FULL,
        );
        frame.outlined_text(
            well.top_left() + 2 * scale,
            scale,
            &keys.label(Action::UseSlot(slot)),
            palette::GOLD,
        );
        let amount = match stack.kind.class() {
            Some(ItemClass::Staff { .. }) => format!("•{}", stack.charges),
            _ if stack.count > 1 => format!("x{}", stack.count),
            _ => String::new(),
        };
        let size =
            Point::new(amount.chars().count() as i32 * GLYPH_SIZE.width + 1, GLYPH_SIZE.height - 1)
                * scale;
        frame.outlined_text(Point::new(well.x2, well.y2) - size, scale, &amount, Colour::WHITE);
    }
}

fn draw_in_sight(view: &View, pen: &mut Pen) {
    for (listed, monster) in view.monsters.iter().enumerate() {
        if pen.lines() < 4 && listed + 1 < view.monsters.len() {
            return pen.line(&format!("and {} more", view.monsters.len() - listed), palette::MUTED);
        }
        draw_monster(monster, pen);
    }
    let mut items: Vec<_> =
        view.items.iter().filter(|item| view.visible.contains(item.at)).collect();
    items.sort_by_key(|item| steps_between(item.at, view.at));
    for item in items.into_iter().take(pen.lines()) {
        let row = pen.strip(LINE_HEIGHT);
        pen.light_up(row, Signal::Tile(item.at));
        Pen::new(pen.canvas, row)
            .small_icon(item.stack.kind.look().into())
            .write(&text::item_name(item.stack), palette::TEXT);
    }
}

fn draw_monster(monster: &SeenMonster, pen: &mut Pen) {
    let mut entry = pen.beside_icon((&monster.kind.look).into(), Signal::Tile(monster.at));
    let health = monster.health;
    entry.bar(
        &monster.kind.name,
        &format!("{}/{}", health.current, health.max),
        health.current,
        health.max,
        if monster.is_foe() { palette::BLOOD } else { palette::TIME }.mix(palette::WELL, 0.3),
    );
    let (state, colour) = text::monster_state(monster);
    entry.write(&format!(" {state}"), colour);
    for (status, _) in shown(&monster.statuses) {
        let label = format!(" {status}");
        if label.len() <= entry.columns() {
            entry.write(&label, palette::of_status(status));
        }
    }
}

//! The player's state, and everything in sight.

use super::layout::{Layout, MARGIN};
use super::palette;
use super::pen::Pen;
use crate::game::{Awareness, Slot, View};
use crate::map::Rect;
use crate::picture::{Frame, Lighting};

const ICON: i32 = 32;

pub fn draw(view: &View, layout: &Layout, frame: &mut Frame) {
    let mut pen = Pen::panel(frame, layout.sidebar, MARGIN, layout.scale);
    pen.write("Gloamkeep", palette::GOLD)
        .write_right(&format!("Turn {}", view.turn), palette::MUTED)
        .end_line();
    pen.skip(6);
    pen.bar("Health", view.health.current, view.health.max, palette::BLOOD);
    pen.skip(6);
    for (slot, stack) in Slot::all().filter_map(|slot| Some((slot, view.pack.get(slot)?))) {
        pen.write(&format!("{} ", slot.number()), palette::GOLD)
            .line(&format!("{} x{}", stack.kind.name, stack.count), palette::TEXT);
    }
    pen.skip(12);
    for monster in view.monsters.iter().take(pen.lines() * 4 / 9) {
        let (row, scale) = (pen.strip(40), pen.scale);
        pen.frame.stamp(
            Rect::with_size(row.x1, row.y1, ICON * scale, ICON * scale),
            (&monster.kind.look).into(),
            Lighting::FULL,
        );
        let mut entry = Pen::new(pen.frame, Rect { x1: row.x1 + (ICON + 8) * scale, ..row }, scale);
        entry.bar(&monster.kind.name, monster.health.current, monster.health.max, palette::BLOOD);
        match monster.awareness {
            Awareness::Asleep => entry.write(" asleep", palette::COOL),
            Awareness::Hunting { .. } => entry.write(" hunting", palette::BAD),
        };
        entry.write_right(&format!("hits for {} ", monster.kind.damage), palette::MUTED);
    }
}

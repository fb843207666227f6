//! A level as a picture made of characters.

use crate::map::Grid;
use crate::map_builder::Level;

const START: char = '@';
const GOAL: char = '*';

/// One line for each row, with monsters, items, the start and the goal drawn over the terrain.
pub fn to_text(level: &Level) -> String {
    let mut marks = Grid::new(level.map.size(), None);
    let items = level.items.iter().map(|item| (item.at, item.kind.look.glyph));
    let monsters = level.monsters.iter().map(|monster| (monster.at, monster.kind.look.glyph));
    for (at, glyph) in items.chain(monsters).chain([(level.goal, GOAL), (level.start, START)]) {
        marks[at] = Some(glyph);
    }

    let mut text = String::new();
    for (tiles, marks) in level.map.rows().zip(marks.rows()) {
        text.extend(tiles.iter().zip(marks).map(|(tile, mark)| mark.unwrap_or(tile.symbol())));
        text.push('\n');
    }
    text
}

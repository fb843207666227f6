//! A level as a picture made of characters.

use crate::map::{Grid, TileType};
use crate::map_builder::Level;

const START: char = '@';
const AMULET: char = '*';

/// One line for each row, with monsters, items, the start and the goal drawn over the terrain.
pub fn to_text(level: &Level) -> String {
    let mut marks = Grid::new(level.map.size(), None);
    let items = level.items.iter().map(|item| (item.at, item.kind.look.glyph));
    let monsters = level.monsters.iter().map(|monster| (monster.at, monster.kind.look.glyph));
    let amulet = (level.map.tile(level.goal) != TileType::Stairs).then_some((level.goal, AMULET));
    for (at, glyph) in items.chain(monsters).chain(amulet.into_iter().chain([(level.start, START)]))
    {
        marks[at] = Some(glyph);
    }

    let mut text = String::new();
    for (tiles, marks) in level.map.rows().zip(marks.rows()) {
        text.extend(tiles.iter().zip(marks).map(|(tile, mark)| mark.unwrap_or(tile.symbol())));
        text.push('\n');
    }
    text
}

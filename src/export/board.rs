//! A level as numbers: 1 where it can be walked, and 0 where it cannot.

use crate::map::Map;
use crate::map_builder::Level;

pub(super) fn board_rows(map: &Map) -> impl Iterator<Item = impl Iterator<Item = u8>> {
    map.rows().map(|row| row.iter().map(|tile| tile.is_walkable().into()))
}

/// One line for each row, with no header.
pub fn to_csv(level: &Level) -> String {
    let mut csv = String::new();
    for row in board_rows(&level.map) {
        csv.extend(row.flat_map(|cell| [',', char::from(b'0' + cell)]).skip(1));
        csv.push('\n');
    }
    csv
}

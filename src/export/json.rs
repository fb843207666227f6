//! A level as one line of JSON.

use serde::Serialize;

use super::board::board_rows;
use crate::content::{ArchitectKind, Name, PrefabKind};
use crate::map::{Point, Rect};
use crate::map_builder::{Level, PlacedPrefab};
use crate::rng::Seed;

/// The side of a tile in pixels, for programs that draw the board.
const TILE_SIZE: u32 = 16;

#[derive(Serialize)]
struct JsonLevel<'a> {
    seed: &'a str,
    hash: String,
    architect: ArchitectKind,
    depth: u32,
    width: i32,
    height: i32,
    tile_size: u32,
    board: Vec<Vec<u8>>,
    tiles: Vec<String>,
    rooms: Vec<JsonRoom>,
    start: Point,
    goal: Point,
    prefabs: Vec<JsonPrefab>,
    monsters: Vec<JsonSpawn>,
    items: Vec<JsonSpawn>,
}

#[derive(Serialize)]
struct JsonRoom {
    x: i32,
    y: i32,
    x2: i32,
    y2: i32,
    width: i32,
    height: i32,
    centre: Point,
}

#[derive(Serialize)]
struct JsonPrefab {
    name: &'static Name,
    kind: PrefabKind,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

#[derive(Serialize)]
struct JsonSpawn {
    kind: &'static Name,
    x: i32,
    y: i32,
}

/// The level that `seed` made, without a line ending.
pub fn to_json(level: &Level, seed: &Seed) -> String {
    let room = |room: &Rect| JsonRoom {
        x: room.x1,
        y: room.y1,
        x2: room.x2,
        y2: room.y2,
        width: room.width(),
        height: room.height(),
        centre: room.center(),
    };
    let prefab = |&PlacedPrefab { prefab, area, .. }: &PlacedPrefab| JsonPrefab {
        name: &prefab.id,
        kind: prefab.kind,
        x: area.x1,
        y: area.y1,
        width: area.width(),
        height: area.height(),
    };
    let spawn = |kind, Point { x, y }| JsonSpawn { kind, x, y };
    let json = JsonLevel {
        seed: seed.text(),
        hash: seed.hex(),
        architect: level.architect,
        depth: level.depth,
        width: level.map.size().width,
        height: level.map.size().height,
        tile_size: TILE_SIZE,
        board: board_rows(&level.map).map(Iterator::collect).collect(),
        tiles: level.map.symbols(),
        rooms: level.rooms.iter().map(room).collect(),
        start: level.start,
        goal: level.goal,
        prefabs: level.prefabs.iter().map(prefab).collect(),
        monsters: level
            .monsters
            .iter()
            .map(|monster| spawn(&monster.kind.id, monster.at))
            .collect(),
        items: level.items.iter().map(|item| spawn(&item.kind.id, item.at)).collect(),
    };
    serde_json::to_string(&json).expect("plain structs always serialize")
}

//! A level as a JSON map for the Tiled editor, with the sheet of tiles that it names.

use image::RgbaImage;
use serde::Serialize;
use serde_json::{Value, json};

use super::drawing::ground_stamps;
use super::limit::TooLarge;
use super::markers::{Role, markers};
use super::tile_sheet::{COLUMNS, TileSheet};
use crate::map::{Rect, RectExt, Size};
use crate::map_builder::Level;
use crate::picture::Tileset;
use crate::rng::Seed;

/// Tiled numbers tiles from here, and keeps 0 for none.
const FIRST_GID: usize = 1;

pub struct TiledMap {
    pub json: String,
    pub sheet: RgbaImage,
}

#[derive(Serialize)]
struct Object {
    id: usize,
    name: &'static str,
    #[serde(rename = "type")]
    class: Class,
    /// The tile that shows it. Without one it is a rectangle.
    #[serde(skip_serializing_if = "Option::is_none")]
    gid: Option<usize>,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    rotation: i32,
    visible: bool,
    properties: Vec<Value>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Class {
    Prefab,
    #[serde(untagged)]
    Marker(Role),
}

impl TiledMap {
    /// `sheet_name` is where the map will look for the sheet, relative to itself.
    pub fn new(
        level: &Level,
        seed: &Seed,
        tileset: &Tileset,
        sheet_name: &str,
    ) -> Result<Self, TooLarge> {
        let (size, tile) = (level.map.size(), tileset.tile_size());
        let mut tiles = TileSheet::new(tileset);
        let gid = |(at, &terrain)| {
            FIRST_GID + tiles.slot(ground_stamps(&level.map, level.architect, at), Some(terrain))
        };
        let terrain: Vec<_> = level.map.tiles().iter().map(gid).collect();
        let objects = objects(level, tile, &mut tiles);
        let sheet = tiles.draw()?;
        let json = json!({
            "type": "map", "version": "1.8", "orientation": "orthogonal",
            "renderorder": "right-down", "infinite": false,
            "width": size.width, "height": size.height,
            "tilewidth": tile.width, "tileheight": tile.height,
            "nextlayerid": 3, "nextobjectid": objects.len() + 1,
            "properties": [
                property("architect", "string", level.architect),
                property("depth", "int", level.depth),
                property("hash", "string", seed.hex()),
                property("seed", "string", seed.text()),
            ],
            "tilesets": [{
                "firstgid": FIRST_GID, "name": tileset.name(), "image": sheet_name,
                "imagewidth": sheet.width(), "imageheight": sheet.height(),
                "tilewidth": tile.width, "tileheight": tile.height, "margin": 0, "spacing": 0,
                "columns": COLUMNS, "tilecount": tiles.slot_count(),
                "tiles": terrain_properties(&tiles),
            }],
            "layers": [
                {
                    "id": 1, "name": "terrain", "type": "tilelayer", "visible": true, "opacity": 1,
                    "x": 0, "y": 0, "width": size.width, "height": size.height, "data": terrain,
                },
                {
                    "id": 2, "name": "objects", "type": "objectgroup", "visible": true, "opacity": 1,
                    "x": 0, "y": 0, "draworder": "index", "objects": objects,
                },
            ],
        });
        Ok(Self { json: json.to_string(), sheet })
    }
}

fn objects(level: &Level, tile: Size, tiles: &mut TileSheet) -> Vec<Object> {
    let mut objects = Vec::new();
    let mut add = |name, class, gid: Option<usize>, area: Rect, properties| {
        // Tiled places a tile object by its bottom edge. Many readers ignore `objectalignment`.
        let row = if gid.is_some() { area.y2 } else { area.y1 };
        objects.push(Object {
            id: objects.len() + 1,
            name,
            class,
            gid,
            x: area.x1 * tile.width,
            y: row * tile.height,
            width: area.width() * tile.width,
            height: area.height() * tile.height,
            rotation: 0,
            visible: true,
            properties,
        });
    };
    for placed in &level.prefabs {
        let kind = property("kind", "string", placed.prefab.kind);
        add(placed.prefab.id.as_str(), Class::Prefab, None, placed.area, vec![kind]);
    }
    for marker in markers(level) {
        let gid = marker.figure.map(|figure| FIRST_GID + tiles.slot(vec![figure.stamp], None));
        add(marker.name, Class::Marker(marker.role), gid, Rect::around(marker.at, 0), Vec::new());
    }
    objects
}

fn terrain_properties(tiles: &TileSheet) -> Vec<Value> {
    let described = tiles.terrain().map(|(slot, terrain)| {
        let properties = [
            property("symbol", "string", terrain.symbol()),
            property("walkable", "bool", terrain.is_walkable()),
        ];
        json!({ "id": slot, "type": terrain, "properties": properties })
    });
    described.collect()
}

fn property(name: &str, kind: &str, value: impl Serialize) -> Value {
    json!({ "name": name, "type": kind, "value": value })
}

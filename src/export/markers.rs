//! What stands on a level's terrain, in the one form that every export draws from.

use serde::Serialize;

use crate::content::{Look, Name};
use crate::map::{Point, TileType};
use crate::map_builder::Level;
use crate::picture::{AMULET, HERO, Stamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Start,
    Goal,
    Monster,
    Item,
}

#[derive(Clone, Copy)]
pub struct Marker {
    pub role: Role,
    pub name: &'static str,
    pub at: Point,
    /// `None` for the stairs, which are part of the terrain.
    pub figure: Option<Figure>,
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub stamp: Stamp,
    /// What stands for it in text.
    pub symbol: char,
}

/// From the bottom up: where two share a tile, the later covers the earlier.
pub fn markers(level: &Level) -> Vec<Marker> {
    let spawn = |role, id: &'static Name, look: &'static Look, at| {
        let figure = Some(Figure { stamp: look.into(), symbol: look.glyph });
        Marker { role, name: id.as_str(), at, figure }
    };
    let items = level.items.iter().map(|it| spawn(Role::Item, &it.kind.id, &it.kind.look, it.at));
    let monsters =
        level.monsters.iter().map(|it| spawn(Role::Monster, &it.kind.id, &it.kind.look, it.at));
    let has_amulet = level.map.tile(level.goal) != TileType::Stairs;
    let amulet = has_amulet.then_some(Figure { stamp: AMULET, symbol: '*' });
    let player = Some(Figure { stamp: HERO, symbol: '@' });
    let ends = [
        Marker { role: Role::Goal, name: "goal", at: level.goal, figure: amulet },
        Marker { role: Role::Start, name: "start", at: level.start, figure: player },
    ];
    items.chain(monsters).chain(ends).collect()
}

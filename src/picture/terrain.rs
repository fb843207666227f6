//! Which sprites make up a tile of terrain, given the tiles around it.

use super::frame::Stamp;
use crate::content::{ArchitectKind, Colour};
use crate::map::Direction::{self, East, North, South, West};
use crate::map::{Point, TileType};

/// Untinted, a chasm's edge would pass for the top of a wall.
const CHASM_RIM: Colour = Colour::hex(0xc070ff);

/// The look that an architect's levels share.
struct Theme {
    floor: &'static str,
    wall_face: &'static str,
    wall_top: &'static str,
    lone_wall: &'static str,
    /// What tilesets without sprites colour the walls and floors with.
    stone: Colour,
}

impl Theme {
    fn of(architect: ArchitectKind) -> Self {
        let (floor, wall_face, wall_top, lone_wall, stone) = match architect {
            ArchitectKind::Empty => {
                ("hall_floor", "hall_wall_face", "hall_wall_top", "pillar", 0xbda483)
            }
            ArchitectKind::Rooms => {
                ("crypt_floor", "crypt_wall_face", "crypt_wall_top", "pillar", 0x9998b2)
            }
            ArchitectKind::Automata => {
                ("cave_floor", "cave_wall_face", "cave_wall_top", "rock", 0x6fa89c)
            }
            ArchitectKind::Drunkard => {
                ("mine_floor", "mine_wall_face", "mine_wall_top", "rock", 0xb08050)
            }
            ArchitectKind::Bsp => {
                ("barracks_floor", "barracks_wall_face", "barracks_wall_top", "pillar", 0xb86c56)
            }
        };
        Self { floor, wall_face, wall_top, lone_wall, stone: Colour::hex(stone) }
    }
}

/// A tile and its four neighbours. An unknown neighbour is taken to be like the tile, and so gives nothing away.
pub struct Surroundings {
    at: Point,
    tile: TileType,
    neighbours: [TileType; 4],
}

impl Surroundings {
    pub fn of(at: Point, known: impl Fn(Point) -> Option<TileType>) -> Option<Self> {
        let tile = known(at)?;
        Some(Self {
            at,
            tile,
            neighbours: Direction::ALL.map(|side| known(at + side.offset()).unwrap_or(tile)),
        })
    }

    fn is(&self, side: Direction, tile: TileType) -> bool {
        self.neighbours[side as usize] == tile
    }

    /// The overlays for those sides where the terrain changes.
    fn edges<const N: usize>(
        &self,
        sprites: [(Direction, &'static str); N],
    ) -> impl Iterator<Item = Stamp> {
        let is_edge = |side| !self.is(side, self.tile) && !self.is(side, TileType::Wall);
        sprites
            .into_iter()
            .filter(move |&(side, _)| is_edge(side))
            .map(|(_, sprite)| Stamp::sprite(sprite))
    }

    /// A number that stays with the tile and forms no visible pattern.
    pub fn variant(&self) -> u32 {
        let mixed = (self.at.x as u32).wrapping_mul(0x9e37_79b1)
            ^ (self.at.y as u32).wrapping_mul(0x85eb_ca6b);
        (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16
    }
}

/// Hands `layer` the stamps of a tile, from the bottom up.
pub fn terrain_stamps(
    around: &Surroundings,
    architect: ArchitectKind,
    mut layer: impl FnMut(Stamp),
) {
    let theme = Theme::of(architect);
    let varied = |sprite| Stamp { variant: around.variant(), ..Stamp::sprite(sprite) };
    let shade = |share| theme.stone.mix(Colour::BLACK, share);
    let floor = varied(theme.floor).on(shade(0.78));
    let wall = |sprite| varied(sprite).or_glyph('#', shade(0.75)).on(shade(0.3));
    let feature =
        |sprite, character, colour| varied(sprite).or_glyph(character, Colour::hex(colour));
    let on_floor = match around.tile {
        TileType::Wall
            if !around.neighbours.iter().any(|tile| {
                matches!(tile, TileType::Wall | TileType::Door | TileType::OpenDoor)
            }) =>
        {
            Some(wall(theme.lone_wall))
        }
        TileType::Wall if !around.is(South, TileType::Wall) => return layer(wall(theme.wall_face)),
        TileType::Wall => {
            layer(wall(theme.wall_top));
            return around
                .edges([
                    (North, "wall_rim_north"),
                    (East, "wall_rim_east"),
                    (West, "wall_rim_west"),
                ])
                .for_each(layer);
        }
        TileType::Water => {
            layer(feature("water", '≈', 0x6cb0f0).on(Colour::hex(0x16305c)));
            return around
                .edges([
                    (North, "shore_north"),
                    (East, "shore_east"),
                    (South, "shore_south"),
                    (West, "shore_west"),
                ])
                .for_each(layer);
        }
        TileType::Chasm => {
            layer(
                feature(
                    if around.is(North, TileType::Chasm) { "chasm" } else { "chasm_face" },
                    ':',
                    0x8a60c8,
                )
                .on(Colour::hex(0x0c0618)),
            );
            return around
                .edges([
                    (East, "wall_rim_east"),
                    (South, "chasm_rim_south"),
                    (West, "wall_rim_west"),
                ])
                .for_each(|rim| layer(rim.tinted(CHASM_RIM)));
        }
        TileType::Floor => None,
        TileType::Door => Some(feature("door", '+', 0xffd9a0).on(Colour::hex(0x6a4020))),
        TileType::OpenDoor => Some(feature("open_door", '\'', 0xffd9a0)),
        TileType::Grass => Some(feature("grass", '"', 0x6cc045)),
        TileType::Brazier => Some(feature("brazier", '☼', 0xffb040)),
        TileType::ColdBrazier => Some(feature("cold_brazier", '☼', 0x808098)),
        TileType::Fungus => Some(feature("fungus", '♠', 0x8ae6f7)),
        TileType::FirePlate => Some(feature("fire_plate", '^', 0xf5812a)),
        TileType::GasPlate => Some(feature("gas_plate", '^', 0xa8e040)),
        TileType::AlarmPlate => Some(feature("alarm_plate", '^', 0xfff4ad)),
        TileType::Barricade => Some(feature("barricade", '≡', 0xc08c54)),
        TileType::Web => Some(feature("web", '%', 0xe8e8ff)),
        TileType::Pedestal => Some(feature("pedestal", '_', 0xe8d9b4).on(Colour::hex(0x4a4030))),
        TileType::Ash => Some(feature("ash", ',', 0x808088)),
        TileType::Crystal => Some(feature("crystal", '#', 0xe0ffff).on(Colour::hex(0x3070a0))),
        TileType::Stairs => Some(feature("stairs", '>', 0x000000).on(Colour::hex(0xffcc3d))),
        TileType::Portal => Some(feature("portal", '∩', 0xffffff).on(Colour::hex(0x7a3db5))),
    };
    layer(if on_floor.is_some() { floor } else { floor.or_glyph('·', shade(0.1)) });
    if around.is(North, TileType::Wall) {
        layer(Stamp::sprite("wall_shadow"));
    }
    if let Some(stamp) = on_floor {
        layer(stamp);
    }
}

//! Which sprites make up a tile of terrain, given the tiles around it.

use super::frame::Stamp;
use crate::content::{ArchitectKind, Colour};
use crate::map::{Direction, Point, TileType};

pub const AMULET: Stamp = Stamp::sprite("amulet").or_glyph('♀', Colour::hex(0xffcc3d));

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

    /// A number that stays with the tile and forms no visible pattern.
    fn variant(&self) -> u32 {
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
    let floor = varied(theme.floor).on(shade(0.84));
    let wall = |sprite| varied(sprite).or_glyph('#', shade(0.75)).on(shade(0.3));
    match around.tile {
        TileType::Wall if !around.neighbours.contains(&TileType::Wall) => {
            layer(floor);
            layer(wall(theme.lone_wall));
        }
        TileType::Wall if !around.is(Direction::South, TileType::Wall) => {
            layer(wall(theme.wall_face))
        }
        TileType::Wall => {
            layer(wall(theme.wall_top));
            let rims = [
                (Direction::North, "wall_rim_north"),
                (Direction::East, "wall_rim_east"),
                (Direction::West, "wall_rim_west"),
            ];
            for (_, rim) in rims.into_iter().filter(|&(side, _)| !around.is(side, TileType::Wall)) {
                layer(Stamp::sprite(rim));
            }
        }
        TileType::Floor => {
            layer(floor.or_glyph('·', shade(0.1)));
            if around.is(Direction::North, TileType::Wall) {
                layer(Stamp::sprite("wall_shadow"));
            }
        }
    }
}

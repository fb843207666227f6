//! The interface's colours, taken from the same palette as the art.

use crate::content::Colour;

pub const PANEL: Colour = Colour::hex(0x16131f);
pub const WELL: Colour = Colour::hex(0x262136);
pub const EDGE: Colour = Colour::hex(0x444159);
pub const MUTED: Colour = Colour::hex(0x9998b2);
pub const TEXT: Colour = Colour::hex(0xe8e2d0);
pub const GOLD: Colour = Colour::hex(0xffcc3d);
pub const GOOD: Colour = Colour::hex(0x9bdc60);
pub const BAD: Colour = Colour::hex(0xff8068);
pub const COOL: Colour = Colour::hex(0x8ae6f7);
pub const BLOOD: Colour = Colour::hex(0xb02a3c);

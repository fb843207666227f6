//! The interface's colours, taken from the same palette as the art.

use crate::content::{Colour, Status};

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
pub const SELECTED: Colour = Colour::hex(0x3a3358);
pub const TIME: Colour = Colour::hex(0x2b54a3);
pub const EMBER: Colour = Colour::hex(0xf5812a);

pub fn of_status(status: Status) -> Colour {
    match status {
        Status::Burning => EMBER,
        Status::Poisoned => GOOD,
        Status::Confused => Colour::hex(0xf78fc0),
        Status::Slowed => Colour::hex(0x60a8f0),
        Status::Hasted | Status::Invisible => COOL,
        Status::Stunned | Status::Afraid => GOLD,
        Status::Webbed | Status::Braced => TEXT,
    }
}

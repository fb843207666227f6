//! Light, the player's field of view, and how exposed they are.

use legion::world::SubWorld;
use legion::{IntoQuery, system};

use super::{get, position};
use crate::content::{RingPower, Status};
use crate::game::bodies::Player;
use crate::game::components::{Mind, Position, Statuses};
use crate::game::gear::Gear;
use crate::game::hazards::Hazards;
use crate::game::light::{Lantern, Light};
use crate::game::pack::Pack;
use crate::game::progress::Progress;
use crate::game::sight::{DARK_RADIUS, Exposure, LANTERN_RADIUS, Sight};
use crate::map::{Map, TileType};
use crate::map_builder::MapBuilder;

const NOTICE_BY_LANTERN: i32 = 8;
const NOTICE_IN_GLOW: i32 = 5;
const NOTICE_IN_DARK: i32 = 2;

#[system]
#[read_component(Position)]
#[read_component(Statuses)]
#[read_component(Pack)]
#[read_component(Mind)]
pub fn fov(
    world: &SubWorld,
    #[resource] player: &Player,
    #[resource] builder: &MapBuilder,
    #[resource] map: &Map,
    #[resource] hazards: &Hazards,
    #[resource] progress: &Progress,
    #[resource] light: &mut Light,
    #[resource] sight: &mut Sight,
) {
    let (at, gear) =
        (position(world, player.0), Gear::of(get(world, player.0), &builder.mode.hero));
    light.update(map, hazards);
    let (radius, by_light) = match progress.lantern {
        Lantern::Open => (LANTERN_RADIUS, NOTICE_BY_LANTERN),
        Lantern::Shuttered => {
            let by_light = if light.glow[at].is_lit() { NOTICE_IN_GLOW } else { NOTICE_IN_DARK };
            (DARK_RADIUS + 2 * gear.ring(RingPower::DarkSight), by_light)
        }
    };
    sight.update(at, radius, map, light);
    // Whatever shoots or takes aim gives itself away, so no attack comes from nowhere.
    for (&Position(place), mind) in <(&Position, &Mind)>::query().iter(world) {
        let has_shown_its_hand =
            mind.awareness.is_hunting() && (mind.cooldown > 0 || mind.windup.is_some());
        if has_shown_its_hand && sight.line.contains(place) {
            sight.visible.insert(place);
        }
    }

    let in_the_open = by_light + gear.noise - 2 * gear.ring(RingPower::Stealth);
    let notice = if map.tile(at) == TileType::Grass { in_the_open / 2 } else { in_the_open };
    sight.exposure = if get::<Statuses>(world, player.0).has(Status::Invisible) {
        Exposure { notice: 0, is_lit: false }
    } else {
        Exposure { notice: notice.max(1), is_lit: by_light > NOTICE_IN_DARK }
    };
}

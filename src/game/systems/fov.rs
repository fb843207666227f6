//! Light, the field of view of whoever carries the lantern, and how exposed they are.

use legion::world::SubWorld;
use legion::{Query, system};

use crate::content::Status;
use crate::game::components::{Position, Statuses};
use crate::game::hazards::Hazards;
use crate::game::light::{Lantern, Light};
use crate::game::mind::{Abilities, Mind};
use crate::game::sight::{DARK_RADIUS, Exposure, LANTERN_RADIUS, Sight};
use crate::game::stats::Stats;
use crate::map::{Map, TileType};

const NOTICE_BY_LANTERN: i32 = 8;
const NOTICE_IN_GLOW: i32 = 5;
const NOTICE_IN_DARK: i32 = 2;

#[system]
pub fn fov(
    world: &mut SubWorld,
    attackers: &mut Query<(&Position, &Mind, &Abilities)>,
    bearers: &mut Query<(&Position, &Lantern, &Stats, &Statuses, &mut Exposure)>,
    #[resource] map: &Map,
    #[resource] hazards: &Hazards,
    #[resource] light: &mut Light,
    #[resource] sight: &mut Sight,
) {
    light.update(map, hazards);
    bearers.for_each_mut(world, |(&Position(at), &lantern, stats, statuses, exposure)| {
        let (radius, by_light) = match lantern {
            Lantern::Open => (LANTERN_RADIUS, NOTICE_BY_LANTERN),
            Lantern::Shuttered => {
                let by_light =
                    if light.glow[at].is_lit() { NOTICE_IN_GLOW } else { NOTICE_IN_DARK };
                (DARK_RADIUS + stats.dark_sight, by_light)
            }
        };
        sight.update(at, lantern, radius, map);

        let in_the_open = by_light + stats.noise;
        let notice = if map.tile(at) == TileType::Grass { in_the_open / 2 } else { in_the_open };
        *exposure = if statuses.has(Status::Invisible) {
            Exposure::default()
        } else {
            Exposure { notice: notice.max(1), is_lit: by_light > NOTICE_IN_DARK }
        };
    });

    // Whatever shoots or takes aim gives itself away, so no attack comes from nowhere.
    sight.revealed.clear();
    attackers.for_each(world, |(&Position(at), mind, abilities)| {
        if mind.awareness.is_hunting() && abilities.has_shown_its_hand() {
            sight.revealed.push(at);
        }
    });
}

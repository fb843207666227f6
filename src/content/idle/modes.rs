//! What can do nothing in a mode, an addition or a style.

use super::uses::Tables;
use super::{Idle, Uses};
use crate::content::addition::Addition;
use crate::content::audit::Audit;
use crate::content::{ArchitectKind, Crowd, Dressing, Mode, Name, Roll, Style};
use crate::map::TileType;

impl Idle for Mode {
    fn find_idle(&self, uses: &Uses, audit: &mut Audit) {
        find_idle_lines(self.into(), self, uses, audit);
        let last = self.last_depth();
        for supply in &self.supplies {
            let (kind, near) = (&supply.kind, format!("\"{}\"", supply.kind));
            audit.after(&["supplies:".into()], |audit| {
                let cause = format_args!("the supply of \"{kind}\" lists no depth");
                audit.require(!supply.depths.is_empty(), &near, cause);
                for depth in &supply.depths {
                    let cause = format_args!(
                        "\"{kind}\" is never supplied at depth {depth}: the depths run from 1 to {last}"
                    );
                    audit.require((1..=last).contains(depth), &near, cause);
                }
            });
        }
        let has_loot = uses.tables_of(self).any(|tables| !tables.loot.is_empty());
        let cause = "`loot_count` does nothing, as there is no `loot`";
        audit.require(has_loot || self.loot_count == 0, "loot_count:", cause);
        let offers_all = self.gifts.iter().all(|choices| !choices.is_empty());
        audit.require(offers_all, "gifts:", "an empty list of gifts offers nothing");
    }
}

impl Idle for Addition {
    fn find_idle(&self, uses: &Uses, audit: &mut Audit) {
        if let Ok(mode) = audit.content.modes.find(&self.mode) {
            find_idle_lines(self.into(), mode, uses, audit);
        }
    }
}

fn find_idle_lines(tables: Tables, mode: &Mode, uses: &Uses, audit: &mut Audit) {
    tables.styles.iter().for_each(|style| find_idle_in_style(style, mode, audit));
    for (field, chances) in
        [("guards:", tables.guards), ("loot:", tables.loot), ("treasure:", tables.treasure)]
    {
        audit.after(&[field.into()], |audit| {
            for chance in chances {
                require_a_chance(&chance.kind, chance.weight, chance.depths, mode, audit);
            }
        });
    }
    audit.after(&["groups:".into()], |audit| {
        for group in tables.groups {
            if let Some(leader) = group.members.first() {
                require_a_chance(leader, group.weight, group.depths, mode, audit);
            }
            for architect in &group.favours {
                let mut styles = uses.tables_of(mode).flat_map(|tables| tables.styles);
                let cause = format_args!("a group favours {architect:?}, which no style has");
                audit.require(styles.any(|it| it.architect == *architect), "favours:", cause);
            }
        }
    });
    // The first fortress stands in wherever no other suits the depth.
    let designs = tables.fortresses.iter().chain(tables.vaults);
    for name in designs.filter(|&name| Some(name) != mode.fortresses.first()) {
        if let Ok(prefab) = audit.content.prefabs.find(name) {
            require_a_depth(name, prefab.depths, &format!("\"{name}\""), mode, audit);
        }
    }
}

fn require_a_chance(name: &Name, weight: u8, depths: Roll, mode: &Mode, audit: &mut Audit) {
    let cause = format_args!("\"{name}\" is never picked, with a weight of 0");
    audit.require(weight > 0, "weight: 0", cause);
    require_a_depth(name, depths, &format!("({}, {})", depths.least, depths.most), mode, audit);
}

fn require_a_depth(name: &Name, depths: Roll, near: &str, mode: &Mode, audit: &mut Audit) {
    let last = i32::from(mode.levels.get());
    let cause =
        format_args!("\"{name}\" is kept for depth {depths}, but the depths run from 1 to {last}");
    audit.require(depths.least <= last && depths.most >= 1, near, cause);
}

fn find_idle_in_style(style: &Style, mode: &Mode, audit: &mut Audit) {
    audit.after(&[format!("name: \"{}\"", style.name)], |audit| {
        let Style { name, architect, .. } = style;
        let cause = format_args!("the style {name:?} is never picked, with a weight of 0");
        audit.require(style.weight > 0, "weight:", cause);
        let cause = "`roaming` does nothing, as every group is asleep";
        audit.require(style.asleep < 100 || style.roaming == 0, "roaming:", cause);

        let has_rooms = matches!(architect, ArchitectKind::Rooms | ArchitectKind::Bsp);
        let cause = format_args!("OnePerRoom places no monsters, as {architect:?} makes no rooms");
        audit.require(has_rooms || !matches!(style.crowd, Crowd::OnePerRoom), "OnePerRoom", cause);
        for dressing in &style.dressing {
            let reason = match dressing {
                Dressing::Doors(_) if !has_rooms => "its architect makes no rooms",
                Dressing::Gulfs(_) if mode.last_depth() == 1 => "a last level has no chasms",
                Dressing::Patches { of: TileType::Floor, .. }
                | Dressing::Dots { of: TileType::Floor, .. } => "it is laid only on floor",
                Dressing::Loops(0)
                | Dressing::Doors(0)
                | Dressing::Gulfs(0)
                | Dressing::Patches { count: 0, .. }
                | Dressing::Patches { tiles: 0, .. }
                | Dressing::Dots { count: 0, .. } => "it asks for none",
                _ => continue,
            };
            let variant: &str = dressing.into();
            audit.report(
                &format!("{variant}("),
                format_args!("{variant} adds nothing, as {reason}"),
            );
        }
    });
}

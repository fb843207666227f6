//! From a record to a view that is safe to draw, trusting none of it.

use super::{Body, Fate, Item, Monster, RecordedView, State};
use crate::content::{Mode, Roll};
use crate::game::{
    Awareness, Cause, Cloud, Exposure, Faction, Glow, Guise, Health, Id, Killer, Outcome, SeenItem,
    SeenMonster, Slot, Stack, Stats, Statuses, View,
};
use crate::map::{Point, Rect, Size, TileType, steps_between};
use crate::storage::replay::kinds::RecordedKinds;

type Result<T> = std::result::Result<T, String>;

/// What the parts of one record are read against.
struct Setting<'a> {
    kinds: &'a RecordedKinds,
    step: usize,
    size: Size,
}

impl RecordedView {
    /// The view at step number `step` of the replay that defines `kinds`.
    pub fn restore(self, kinds: &RecordedKinds, step: usize) -> Result<View> {
        let size = self.size;
        if !(Mode::MAX_SIZE.covers(size) && size.covers(Size::new(1, 1))) {
            return Err(format!("no level is {size}"));
        }
        let setting = Setting { kinds, step, size };
        let mut view = View::blank(kinds.modes.at(step, &self.mode)?, self.architect, size);
        self.restore_progress(&mut view, &setting)?;
        self.restore_player(&mut view, &setting)?;
        self.restore_ground(&mut view, &setting)?;
        self.restore_things(&mut view, &setting)?;
        Ok(View { place_name: self.place, last_depth: self.last_depth, ..view })
    }

    fn restore_progress(&self, view: &mut View, setting: &Setting) -> Result<()> {
        let progress = &mut view.progress;
        (progress.turn, progress.depth, progress.kills) = (self.turn, self.depth, self.kills);
        (progress.quest, view.lantern) = (self.quest, self.lantern);
        progress.clock = self.clock.map(|turns| turns.min(u16::MAX.into()));
        progress.outcome = match &self.fate {
            Fate::Playing => Outcome::Playing,
            Fate::Won => Outcome::Won,
            Fate::KilledBy(id) => {
                let killer = setting.kinds.monsters.at(setting.step, id)?;
                Outcome::Dead(Killer::Monster(killer))
            }
            Fate::Burnt => Outcome::Dead(Killer::Hazard(Cause::Fire)),
            Fate::Poisoned => Outcome::Dead(Killer::Hazard(Cause::Poison)),
            Fate::Shocked => Outcome::Dead(Killer::Hazard(Cause::Lightning)),
            Fate::Dashed => Outcome::Dead(Killer::Hazard(Cause::Impact)),
        };
        Ok(())
    }

    fn restore_player(&self, view: &mut View, setting: &Setting) -> Result<()> {
        (view.at, view.health, view.statuses) = setting.body(&self.player)?;
        view.exposure = Exposure { notice: self.noticed_within.into(), is_lit: self.is_lit };
        let (least, most) = self.gear.damage;
        view.stats = Stats {
            damage: Roll { least: least.into(), most: most.into() },
            style: self.gear.style,
            protection: self.gear.protection.into(),
            ..Stats::default()
        };
        for (&number, item) in &self.pack {
            let slot = Slot::numbered(number).ok_or("the pack has no such slot")?;
            *view.pack.place_mut(slot) = Some(setting.stack(item)?);
        }
        Ok(())
    }

    fn restore_ground(&self, view: &mut View, setting: &Setting) -> Result<()> {
        for (&y, row) in &self.terrain {
            for (x, symbol) in (0..).zip(row.chars()) {
                view.terrain[setting.tile(Point { x, y: y.into() })?] =
                    TileType::from_symbol(symbol);
            }
        }
        for &(right, down, length) in &self.visible {
            let first = view.at + Point::new(right, down);
            view.visible.fill(Rect::with_size(first.x, first.y, length.into(), 1), true);
        }
        let width = setting.size.width as u32;
        for (&place, &(warm, cold)) in &self.glow {
            let at = Point { x: (place % width) as i32, y: (place / width) as i32 };
            view.glow[setting.tile(at)?] = Glow { warm, cold };
        }
        // How long fire and gas have left is not something that the player sees.
        for &at in &self.fire {
            view.hazards.fire.insert(setting.tile(at)?, 1);
        }
        for &(at, status) in &self.gas {
            view.hazards.gas.insert(setting.tile(at)?, Cloud { status, density: 1 });
        }
        view.marked = self.marked.iter().map(|&at| setting.tile(at)).collect::<Result<_>>()?;
        view.objective = self.objective.map(|at| setting.tile(at)).transpose()?;
        Ok(())
    }

    fn restore_things(&self, view: &mut View, setting: &Setting) -> Result<()> {
        for (&id, monster) in &self.monsters {
            let list = if monster.is_in_sight { &mut view.monsters } else { &mut view.sleepers };
            list.push(setting.monster(Id(id), monster)?);
        }
        view.monsters.sort_by_key(|monster| steps_between(monster.at, view.at));
        for (&id, &(at, ref item, placement)) in &self.items {
            let (at, stack) = (setting.tile(at)?, setting.stack(item)?);
            view.items.push(SeenItem { id: Id(id), at, stack, placement });
        }
        Ok(())
    }
}

impl Setting<'_> {
    fn tile(&self, at: impl Into<Point>) -> Result<Point> {
        let at = at.into();
        self.size.contains(at).then_some(at).ok_or_else(|| "something is off the map".into())
    }

    fn body(&self, body: &Body) -> Result<(Point, Health, Statuses)> {
        if body.health > body.most || !(1..=Health::MOST as u32).contains(&body.most) {
            return Err("someone's health is out of range".into());
        }
        let health = Health { current: body.health as i32, max: body.most as i32 };
        Ok((self.tile(body.at)?, health, body.statuses.iter().copied().collect()))
    }

    fn monster(&self, id: Id, monster: &Monster) -> Result<SeenMonster> {
        let (at, health, statuses) = self.body(&monster.body)?;
        let awareness = match monster.state {
            State::Asleep => Awareness::Asleep,
            State::Unaware => Awareness::Unaware,
            State::Wary => Awareness::Wary,
            State::Hunting => Awareness::hunting(at),
        };
        let kind = self.kinds.monsters.at(self.step, &monster.kind)?;
        let mut seen = SeenMonster::new(id, kind, at, awareness);
        (seen.health, seen.statuses, seen.is_lit) = (health, statuses, monster.is_lit);
        (seen.is_winding_up, seen.has_loot) = (monster.is_winding_up, monster.has_loot);
        seen.faction = if monster.is_ally { Faction::Hero } else { Faction::Dungeon };
        Ok(seen)
    }

    fn stack(&self, item: &Item) -> Result<Stack<Guise>> {
        let Item { count, enchantment, charges, is_equipped, .. } = *item;
        let kind = item.kind.as_ref().map(|id| self.kinds.items.at(self.step, id)).transpose()?;
        let flask =
            item.flask.as_ref().map(|id| self.kinds.flasks.at(self.step, id)).transpose()?;
        let kind = match (kind, flask) {
            (Some(kind), None) => Guise::Plain(kind),
            (Some(kind), Some(flask)) => Guise::Learnt(kind, flask),
            (None, flask) => Guise::Unknown(flask.ok_or("an item has no kind")?),
        };
        Ok(Stack { kind, count, enchantment, charges, is_equipped })
    }
}

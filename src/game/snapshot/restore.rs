//! From a snapshot to a game, trusting none of it.

use super::{SavedBody, SavedMonster, Snapshot};
use crate::content::{Content, Mode, Name, UnknownName};
use crate::game::census::Census;
use crate::game::components::{Awareness, Health, Monster};
use crate::game::lore::{Bottling, Lore};
use crate::game::pack::{Pack, Slot, Stack};
use crate::game::progress::{Floor, Outcome, Progress};
use crate::game::spawn::{Body, ItemBundle, MonsterBundle, PlayerBundle};
use crate::game::{Game, SeenMonster, View};
use crate::map::{Grid, Map, RectExt, Size, TileMask, TileType};

/// No counter of a real run comes near this, and no sum of them can overflow below it.
const LARGEST_COUNT: u32 = 1 << 28;
const LARGEST_DISCOVERY: u32 = 1 << 16;
const LARGEST_DEPTH: u32 = 255;
const LARGEST_ENERGY: i32 = 100;

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("it needs the {} {:?}, which the content no longer has", .0.sort, .0.name.as_str())]
    MissingContent(#[from] UnknownName),
    #[error("it has the terrain {0:?}, which this release does not know")]
    UnknownTerrain(char),
    #[error("{0}")]
    Impossible(&'static str),
}

type Result<T> = std::result::Result<T, RestoreError>;

fn require(holds: bool, complaint: &'static str) -> Result<()> {
    if holds { Ok(()) } else { Err(RestoreError::Impossible(complaint)) }
}

impl Snapshot {
    pub fn restore(&self, content: &'static Content) -> Result<Game> {
        let builder = self.origin.builder(content)?;
        let map = self.map()?;
        self.check_places(map.size())?;
        let Self {
            turn,
            depth,
            kills,
            quest,
            lantern,
            clock,
            recovery,
            discovery,
            last_id,
            architect,
            start,
            goal,
            ..
        } = *self;
        let counts = [turn, kills, recovery, last_id.0, self.discovered];
        require(
            counts.iter().all(|&count| count < LARGEST_COUNT)
                && discovery < LARGEST_DISCOVERY
                && (1..=LARGEST_DEPTH).contains(&depth),
            "a count is out of range",
        )?;

        let styles = &builder.mode.styles;
        // A style only names the place by now, so one that has gone can be done without.
        let style = styles.iter().find(|style| style.name == self.style).unwrap_or(&styles[0]);
        let lore = self.flasks.iter().map(|saved| {
            Ok(Bottling {
                potion: content.items.find(&saved.potion)?,
                flask: content.flasks.find(&saved.flask)?,
                is_learnt: saved.is_learnt,
            })
        });
        let known = terrain(&self.known_tiles)?;
        require(known.size() == map.size(), "the remembered map is not the size of the level")?;

        // The level was built with stairs or with the Amulet, whatever the mode says now.
        let last_depth = match map.tile(goal) {
            TileType::Stairs => builder.mode.last_depth().max(depth + 1),
            _ => depth,
        };
        // A clock that has gone from the mode would never run, yet would promise rest.
        let clock = clock.filter(|_| builder.mode.clock.is_some());

        let mut game = Game::unpeopled(builder, self.origin.seed.clone());
        game.install(
            Floor { architect, style, start, goal, last_depth },
            map,
            self.census(content)?,
        );
        game.resources.insert(Progress {
            turn,
            depth,
            kills,
            outcome: Outcome::Playing,
            quest,
            lantern,
            clock,
            recovery,
            discovery,
            last_id,
        });
        game.resources.insert(Lore(lore.collect::<Result<_>>()?));
        game.resources.insert(self.rng.clone());
        game.resources.insert(self.hazards.clone());
        let sleepers = self.sleepers(content)?;
        let mut view = game.fetch_mut::<View>();
        (view.terrain, view.discovered, view.sleepers) = (known, self.discovered, sleepers);
        view.heading = self.heading.unwrap_or(view.heading);
        drop(view);
        game.perceive();
        Ok(game)
    }

    fn map(&self) -> Result<Map> {
        let tiles = terrain(&self.tiles)?;
        let mut map = Map::solid(tiles.size());
        for (at, tile) in tiles.iter() {
            // The rules count on the border to keep everything on the map.
            let is_inside = tiles.size().interior().point_in_rect(at);
            let tile = tile.filter(|&tile| is_inside || tile == TileType::Wall);
            map.set(at, tile.ok_or(RestoreError::Impossible("the map has a hole"))?);
        }
        Ok(map)
    }

    fn check_places(&self, size: Size) -> Result<()> {
        let bodies = || {
            self.monsters
                .iter()
                .map(|monster| &monster.body)
                .chain([&self.player])
                .map(|body| body.at)
        };
        let hazards = &self.hazards;
        let mut inside =
            (bodies().chain([self.start, self.goal]).chain(self.items.iter().map(|item| item.at)))
                .chain(self.sleepers.iter().map(|sleeper| sleeper.body.at))
                .chain(hazards.fire.points())
                .chain(hazards.barriers.points());
        let in_mind = self.monsters.iter().flat_map(|monster| {
            let last_seen = if let Awareness::Hunting { last_seen, .. } = monster.mind.awareness {
                Some(last_seen)
            } else {
                None
            };
            monster
                .mind
                .windup
                .iter()
                .flat_map(|windup| windup.tiles.iter().copied())
                .chain(last_seen)
        });
        require(
            inside.all(|at| size.interior().point_in_rect(at))
                && in_mind.chain(hazards.gas.points()).all(|at| size.contains(at)),
            "something is off the map",
        )?;

        let mut taken = TileMask::new(size);
        taken.extend(bodies());
        require(taken.points().count() == bodies().count(), "two bodies share a tile")
    }

    fn census(&self, content: &'static Content) -> Result<Census> {
        let mut pack = Pack::empty();
        for (number, held) in &self.pack {
            let slot = Slot::numbered(*number)
                .ok_or(RestoreError::Impossible("the pack has no such slot"))?;
            *pack.place_mut(slot) = Some(stack(held, content)?);
        }
        let player = PlayerBundle { body: body(&self.player)?, pack };
        let monsters =
            self.monsters.iter().map(|saved| monster(saved, content)).collect::<Result<_>>()?;
        let items = self.items.iter().map(|item| {
            let stack = stack(&item.stack, content)?;
            Ok(ItemBundle { id: item.id, at: item.at, stack, placement: item.placement })
        });
        Ok(Census { player, monsters, items: items.collect::<Result<_>>()? })
    }

    fn sleepers(&self, content: &'static Content) -> Result<Vec<SeenMonster>> {
        let sleepers = self.sleepers.iter().map(|saved| {
            let Body { id, at, health, statuses } = body(&saved.body)?;
            let kind = content.monsters.find(&saved.kind)?;
            Ok(SeenMonster {
                id,
                kind,
                at,
                health,
                statuses,
                awareness: saved.awareness,
                is_winding_up: saved.is_winding_up,
                has_loot: saved.has_loot,
                is_lit: saved.is_lit,
            })
        });
        sleepers.collect()
    }
}

fn terrain(rows: &[String]) -> Result<Grid<Option<TileType>>> {
    let size = Size::new(rows.first().map_or(0, String::len) as i32, rows.len() as i32);
    require(
        Mode::MAX_SIZE.covers(size)
            && size.area() > 0
            && rows.iter().all(|row| row.len() == rows[0].len()),
        "the map is not a rectangle of a playable size",
    )?;
    let mut tiles = Grid::new(size, None);
    for (at, symbol) in size.bounds().points().zip(rows.iter().flat_map(|row| row.bytes())) {
        let unknown = RestoreError::UnknownTerrain(symbol.into());
        if symbol != b' ' {
            tiles[at] = Some(TileType::from_symbol(symbol.into()).ok_or(unknown)?);
        }
    }
    Ok(tiles)
}

fn body(saved: &SavedBody) -> Result<Body> {
    let Health { current, max } = saved.health;
    require(
        (1..=max).contains(&current) && max <= Health::MOST,
        "someone's health is out of range",
    )?;
    let statuses = saved.statuses.iter().copied().collect();
    Ok(Body { id: saved.id, at: saved.at, health: saved.health, statuses })
}

fn monster(saved: &SavedMonster, content: &'static Content) -> Result<MonsterBundle> {
    let body = body(&saved.body)?;
    require(
        (-LARGEST_ENERGY..LARGEST_ENERGY).contains(&saved.mind.energy)
            && saved.mind.age < LARGEST_COUNT,
        "a monster's pace is out of range",
    )?;
    let loot = saved.loot.as_ref().map(|loot| stack(loot, content)).transpose()?;
    let monster = Monster { kind: content.monsters.find(&saved.kind)?, loot, master: saved.master };
    Ok(MonsterBundle { body, monster, mind: saved.mind.clone() })
}

fn stack(saved: &Stack<Name>, content: &'static Content) -> Result<Stack> {
    require(saved.count > 0, "a stack is empty")?;
    Ok(saved.clone().with_kind(content.items.find(&saved.kind)?))
}

//! From a snapshot to a game, trusting none of it.

use super::{SavedBody, SavedBrain, SavedEntity, SavedWindup, Snapshot};
use crate::content::{Content, Mode, Name, UnknownName};
use crate::game::bundle::{Body, Brain, Bundle};
use crate::game::components::Faction;
use crate::game::dice::Dice;
use crate::game::memory::{Memory, RememberedItem};
use crate::game::mind::{Abilities, Windup};
use crate::game::pack::{Pack, Slot, Stack};
use crate::game::potions::{Bottling, Potions};
use crate::game::progress::{Floor, Progress};
use crate::game::witness::Events;
use crate::game::{Game, SeenMonster};
use crate::map::{Grid, Map, RectExt, Size, TileType};

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("it needs the {} {:?}, which the content no longer has", .0.sort, .0.name.as_str())]
    MissingContent(#[from] UnknownName),
    #[error("it has the terrain {0:?}, which this release does not know")]
    UnknownTerrain(char),
    #[error("{0}")]
    Impossible(&'static str),
}

pub(super) type Result<T> = std::result::Result<T, RestoreError>;

pub(super) fn require(holds: bool, complaint: &'static str) -> Result<()> {
    if holds { Ok(()) } else { Err(RestoreError::Impossible(complaint)) }
}

impl Snapshot {
    pub fn restore(&self, content: &'static Content) -> Result<Game> {
        let builder = self.origin.builder(content)?;
        let map = self.map()?;
        self.check(map.size())?;
        let memory = self.memory(content)?;
        require(
            memory.terrain.size() == map.size(),
            "the remembered map is not the size of the level",
        )?;
        let bundles = self.entities.iter().map(|saved| saved.restore(content));
        let potions = self.flasks.iter().map(|saved| {
            let (potion, flask) =
                (content.items.find(&saved.potion)?, content.flasks.find(&saved.flask)?);
            Ok(Bottling { potion, flask, is_learnt: saved.is_learnt })
        });

        let mut game = Game::unpeopled(builder, self.origin.seed.clone());
        game.install(self.floor(builder.mode, &map), map, bundles.collect::<Result<_>>()?);
        game.resources.insert(self.progress(builder.mode));
        game.resources.insert(Potions(potions.collect::<Result<_>>()?));
        game.resources.insert(Dice::Real(self.rng.clone()));
        game.resources.insert(self.hazards.clone());
        game.resources.insert(memory);
        game.perceive();
        game.fetch_mut::<Events>().take_witnessed();
        Ok(game)
    }

    fn progress(&self, mode: &Mode) -> Progress {
        let Self { turn, depth, kills, quest, recovery, discovery, last_id, .. } = *self;
        // A clock that has gone from the mode would never run, yet would promise rest.
        let clock = self.clock.filter(|_| mode.clock.is_some());
        Progress {
            turn,
            depth,
            kills,
            quest,
            clock,
            recovery,
            discovery,
            last_id,
            ..Progress::default()
        }
    }

    fn floor(&self, mode: &'static Mode, map: &Map) -> Floor {
        let Self { architect, start, goal, depth, .. } = *self;
        // A style only names the place by now, so one that has gone can be done without.
        let style =
            mode.styles.iter().find(|style| style.name == self.style).unwrap_or(&mode.styles[0]);
        // The level was built with stairs or with the Amulet, whatever the mode says now.
        let last_depth = match map.tile(goal) {
            TileType::Stairs => mode.last_depth().max(depth + 1),
            _ => depth,
        };
        Floor { architect, style, start, goal, last_depth }
    }

    fn map(&self) -> Result<Map> {
        let tiles = terrain(&self.tiles)?;
        let map = Map::from_tiles(tiles.map(|tile| tile.unwrap_or(TileType::Wall)));
        // The rules count on the border to keep everything on the map.
        require(map.tiles().map(|&tile| Some(tile)) == tiles, "the map has a hole")?;
        Ok(map)
    }

    fn memory(&self, content: &'static Content) -> Result<Memory> {
        let mut memory = Memory::of_terrain(terrain(&self.known_tiles)?);
        (memory.discovered, memory.heading) = (self.discovered, self.heading);
        for saved in &self.remembered {
            let (bundle, seen) = (saved.restore(content)?, saved.seen.unwrap_or_default());
            let Bundle { id, at, item, .. } = bundle;
            memory.items.extend(item.map(|(stack, placement)| RememberedItem {
                id,
                at,
                stack,
                placement,
            }));
            memory.sleepers.extend(
                SeenMonster::of(bundle, seen.is_lit)
                    .map(|sleeper| SeenMonster { has_loot: seen.has_loot, ..sleeper }),
            );
        }
        Ok(memory)
    }
}

fn terrain(rows: &[String]) -> Result<Grid<Option<TileType>>> {
    let size = Size::new(rows.first().map_or(0, String::len) as i32, rows.len() as i32);
    let is_rectangle = size.area() > 0 && rows.iter().all(|row| row.len() == rows[0].len());
    require(
        Mode::MAX_SIZE.covers(size) && is_rectangle,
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

impl SavedEntity {
    fn restore(&self, content: &'static Content) -> Result<Bundle> {
        let stack = |saved: &Stack<Name>| {
            require(saved.count > 0, "a stack is empty")?;
            Result::Ok(saved.clone().with_kind(content.items.find(&saved.kind)?))
        };
        let pack = |slots: &[(u8, Stack<Name>)]| {
            let mut pack = Pack::empty();
            for (number, held) in slots {
                let slot = Slot::numbered(*number)
                    .ok_or(RestoreError::Impossible("the pack has no such slot"))?;
                *pack.place_mut(slot) = Some(stack(held)?);
            }
            Result::Ok(pack)
        };
        let brain = self.brain.as_ref().map(|brain| brain.restore(content)).transpose()?;
        let usual_faction = brain.as_ref().map_or(Faction::Hero, |brain| Faction::of(brain.kind));
        Ok(Bundle {
            id: self.id,
            at: self.at,
            body: self.body.as_ref().map(|body| body.restore(usual_faction, content)),
            brain,
            kit: self
                .kit
                .as_ref()
                .map(|(slots, lantern)| pack(slots).map(|it| (it, *lantern)))
                .transpose()?,
            item: self
                .item
                .as_ref()
                .map(|(it, placement)| stack(it).map(|it| (it, *placement)))
                .transpose()?,
            master: self.master,
            loot: self.loot.as_ref().map(stack).transpose()?,
        })
    }
}

impl SavedBody {
    /// One whose faction has gone from the content goes back to that of its kind.
    fn restore(&self, usual: Faction, content: &'static Content) -> Body {
        let named = |name: &Name| {
            let mut factions = content.monsters.iter().map(Faction::of);
            Faction::known(name).or_else(|| factions.find(|it| it.name() == name.as_str()))
        };
        let faction = self.faction.as_ref().and_then(named).unwrap_or(usual);
        Body { health: self.health, statuses: self.statuses.iter().copied().collect(), faction }
    }
}

impl SavedBrain {
    /// An ability that its kind has lost is forgotten.
    fn restore(&self, content: &'static Content) -> Result<Brain> {
        let kind = content.monsters.find(&self.kind)?;
        let mut abilities = Abilities::of(kind);
        let place_of = |id: &Name| kind.makeup().abilities.iter().position(|it| it.id == *id);
        for (id, turns) in &self.recharge {
            place_of(id).into_iter().for_each(|place| abilities.recharge[place] = *turns);
        }
        abilities.windup =
            self.windup.as_ref().and_then(|SavedWindup { ability, aim, tiles, turns }| {
                Some(Windup {
                    ability: place_of(ability)?,
                    aim: *aim,
                    tiles: tiles.clone(),
                    turns: *turns,
                })
            });
        Ok(Brain { kind, mind: self.mind, abilities })
    }
}

//! A game set up from a drawing, and played by typed commands.
//!
//! Rows are separated by white space and walled in, so the first tile drawn is at (1, 1).
//! Terrain has the symbols that it has in prefabs. The rest are:
//!
//! | Symbol | What | Health | Damage |
//! |---|---|---|---|
//! | `@` | the player, lantern open | 30 | 2 |
//! | `m` | a monster with the scene's behaviours | 20 | 3 |
//! | `g` | a goblin | 10 | 3 |
//! | `r` | a rat | 2 | 1 |
//! | `M` `G` `R` | the same, asleep; small letters stand watch | | |
//! | `!` `C` `X` | the scene's find: loose, as a choice, as bait | | |
//! | `A` | the Amulet, which makes this the last level | | |

use std::ops::Deref;

use gloamkeep::content::{ArchitectKind, Content};
use gloamkeep::files::TextFile;
use gloamkeep::game::{Command, Game, Refusal, SeenMonster, View};
use gloamkeep::map::{Map, Point, Size, TileType};
use gloamkeep::map_builder::{ItemSpawn, Level, MapBuilder, MonsterSpawn, Placement, Posture};
use gloamkeep::rng::Seed;

use crate::story;

const LOOK: &str = r##"look: (sprite: "", glyph: '?', colour: "#ffffff")"##;
const OFF_THE_MAP: Point = Point::constant(-1, -1);

/// A scene that has not begun. Behaviours, item classes and rules are written in RON.
pub struct Sketch {
    drawing: String,
    behaviours: &'static str,
    spelt_out: &'static str,
    kit: Vec<&'static str>,
    find: &'static str,
    rules: &'static str,
}

pub fn draw(drawing: &str) -> Sketch {
    Sketch {
        drawing: drawing.to_owned(),
        behaviours: "",
        spelt_out: "",
        kit: Vec::new(),
        find: "Potion((effects: [Heal(5)]))",
        rules: r#"clock: (turns: 1000, warden: "warden")"#,
    }
}

impl Sketch {
    pub fn monster(self, behaviours: &'static str) -> Self {
        Self { behaviours, ..self }
    }

    /// More fields for the scene's monster, such as its `faction` or `traits`.
    pub fn spelt_out(self, spelt_out: &'static str) -> Self {
        Self { spelt_out, ..self }
    }

    /// Fills the next slot. Its class may be followed by more fields. What can be worn starts on.
    pub fn carrying(mut self, class: &'static str) -> Self {
        self.kit.push(class);
        self
    }

    pub fn find(self, class: &'static str) -> Self {
        Self { find: class, ..self }
    }

    /// The mode's `clock` and `escape`.
    pub fn rules(self, rules: &'static str) -> Self {
        Self { rules, ..self }
    }

    pub fn start(self) -> Scene {
        let content = Content::parse(&[TextFile::new("scene.ron", &self.ron())]).unwrap();
        let builder = MapBuilder::new(content, &content.modes[&"scene".into()]);
        Scene { game: Game::on_level(builder, Seed::parse("scene"), self.level(builder)) }
    }

    /// Starts, and waits out the turn in which the monsters notice the player.
    pub fn noticed(self) -> Scene {
        let mut scene = self.start();
        let story = scene.play("wait");
        assert!(story.contains("Notices"), "nothing noticed the player");
        scene
    }

    fn ron(&self) -> String {
        let monsters = [
            ("monster", 20, 3, self.behaviours),
            ("goblin", 10, 3, ""),
            ("rat", 2, 1, ""),
            ("warden", 1, 1, "Unkillable, Phases, Relentless"),
        ]
        .map(|(id, health, damage, behaviours)| {
            let more = if id == "monster" { self.spelt_out } else { "" };
            format!(
                r#"(id: "{id}", name: "{id}", health: {health}, damage: ({damage}, {damage}),
                    behaviours: [{behaviours}], {LOOK}, {more})"#
            )
        });
        let kit: Vec<_> = (1..=self.kit.len()).map(|slot| format!("item{slot}")).collect();
        let items: Vec<_> = (kit.iter().map(String::as_str).zip(&self.kit))
            .chain([("find", &self.find)])
            .map(|(id, class)| format!(r#"(id: "{id}", name: "{id}", class: {class}, {LOOK})"#))
            .collect();
        format!(
            r#"(monsters: [{monsters}], items: [{items}],
                flasks: [(id: "flask", name: "flask", {LOOK})],
                prefabs: [(id: "keep", kind: Fortress, plan: ".")],
                modes: [(id: "scene", quest: "", levels: {levels}, size: (width: 60, height: 38),
                    hero: (health: 30, damage: (2, 2), kit: {kit:?}),
                    styles: [(name: "", architect: Empty, weight: 1, crowd: OnePerRoom, asleep: 0)],
                    fortresses: ["keep"], groups: [], guards: [], loot: [], loot_count: 0,
                    {rules})])"#,
            monsters = monsters.join(","),
            items = items.join(","),
            levels = if self.drawing.contains('A') { 1 } else { 2 },
            rules = self.rules,
        )
    }

    fn level(&self, MapBuilder { content, mode, .. }: MapBuilder) -> Level {
        let rows: Vec<_> = self.drawing.split_whitespace().collect();
        let mut level = Level {
            architect: ArchitectKind::Empty,
            style: &mode.styles[0],
            depth: 1,
            map: Map::solid(Size::new(rows[0].len() as i32 + 2, rows.len() as i32 + 2)),
            rooms: Vec::new(),
            start: OFF_THE_MAP,
            goal: OFF_THE_MAP,
            steps_to_goal: 0,
            prefabs: Vec::new(),
            monsters: Vec::new(),
            items: Vec::new(),
        };
        for (y, row) in (1..).zip(rows) {
            for (at, symbol) in (1..).map(|x| Point { x, y }).zip(row.chars()) {
                let posture =
                    if symbol.is_uppercase() { Posture::Asleep } else { Posture::Watching };
                let monster =
                    |id: &str| MonsterSpawn { kind: &content.monsters[&id.into()], at, posture };
                let kind = &content.items[&"find".into()];
                let find = |placement| ItemSpawn { kind, at, enchantment: 0, placement };
                level.map.set(at, self.ground_under(symbol));
                match symbol {
                    '@' => level.start = at,
                    'A' | '>' => level.goal = at,
                    'm' | 'M' => level.monsters.push(monster("monster")),
                    'g' | 'G' => level.monsters.push(monster("goblin")),
                    'r' | 'R' => level.monsters.push(monster("rat")),
                    '!' => level.items.push(find(Placement::Loose)),
                    'C' => level.items.push(find(Placement::Choice(1))),
                    'X' => level.items.push(find(Placement::Bait)),
                    _ => assert!(TileType::from_symbol(symbol).is_some(), "what is {symbol:?}?"),
                }
            }
        }
        level
    }

    fn ground_under(&self, symbol: char) -> TileType {
        match symbol {
            'm' | 'M' if self.behaviours.contains("Swims") => TileType::Water,
            'C' | 'X' => TileType::Pedestal,
            _ => TileType::from_symbol(symbol).unwrap_or(TileType::Floor),
        }
    }
}

pub struct Scene {
    pub game: Game,
}

impl Scene {
    /// Plays commands such as `"east use 1 4 1 wait"`, and tells their events.
    #[track_caller]
    pub fn play(&mut self, commands: &str) -> String {
        let words: Vec<_> = commands.split_whitespace().collect();
        let mut events = Vec::new();
        for command in words.chunk_by(|_, word| word.parse::<u16>().is_ok()) {
            events.extend(self.game.step(command.join(" ").parse().unwrap()).unwrap());
        }
        story::tell(&events)
    }

    #[track_caller]
    pub fn repeat(&mut self, times: usize, commands: &str) -> String {
        self.play(&format!("{commands} ").repeat(times))
    }

    /// Why `command` is refused. It also checks that the refusal changed nothing.
    #[track_caller]
    pub fn refusal(&mut self, command: &str) -> Refusal {
        let before = self.game.state_hash();
        let refusal = self.game.step(command.parse::<Command>().unwrap()).unwrap_err();
        assert_eq!(self.game.state_hash(), before);
        refusal
    }

    pub fn view(&self) -> impl Deref<Target = View> {
        self.game.view()
    }

    pub fn health(&self) -> i32 {
        self.view().health.current
    }

    /// The nearest monster in sight.
    #[track_caller]
    pub fn foe(&self) -> SeenMonster {
        self.view().monsters[0].clone()
    }

    pub fn picture(&self) -> String {
        story::picture(&self.view())
    }
}

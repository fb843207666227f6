//! Whatever content passes the check, the guarantees hold and the rules do not panic.

use std::ops::RangeInclusive;

use gloamkeep::autopilot::BotKind;
use gloamkeep::content::Content;
use gloamkeep::files::TextFile;
use gloamkeep::game::{Command, Game, Outcome, Slot, Target};
use gloamkeep::map::{Point, Size, TileType};
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::rng::{Purpose, Rng, Seed};
use rayon::prelude::{IntoParallelIterator, ParallelIterator};
use strum::IntoEnumIterator;

use super::{depth_for, guarantees, levels_per_architect};

const LOOK: &str = r##"look: (glyph: '?', colour: "#ffffff")"##;
const STATUSES: &str = "Burning Poisoned Confused Hasted Slowed Stunned Webbed Invisible Afraid";
/// In these, `$` stands for a number and `@` for a status.
const BEHAVIOURS: &str = r#"Fast Slow Quickens Flies Swims Phases Erratic KeepsDistance Relentless
    Dormant Reaches Shoots(20) Smashes((0,$)) Charges((0,$)) Hurls(Fire(0)) Hurls(Gas(@)) Webs
    Mends($) Hastens Summons("rat") RaisesAlarm Snuffs Steals Inflicts(@,$) Shoves Bursts(Fire(6))
    Bursts(Gas(@)) Splits Regenerates($) Fireproof Shadowy Unkillable"#;
const EFFECTS: &str = "Heal($) Vigour($) Afflict(@,$) Scorch((0,$)) Shock((0,$)) Shove($)
    Spill(Fire(6)) Spill(Gas(@)) Noise($) Blink Barrier($) Teleport MapLevel Identify";

/// Writes random valid RON.
struct Modder(Rng);

impl Modder {
    /// Half of the time it is an end of the range, where trouble is likeliest.
    fn number(&mut self, range: RangeInclusive<i32>) -> i32 {
        match self.0.below(4) {
            0 => *range.start(),
            1 => *range.end(),
            _ => self.0.range(range),
        }
    }

    fn pair(&mut self, range: RangeInclusive<i32>) -> String {
        let least = self.number(range.clone());
        format!("({least}, {})", self.number(least..=*range.end()))
    }

    fn word(&mut self, words: &'static str) -> &'static str {
        self.0.pick(&words.split_whitespace().collect::<Vec<_>>()).unwrap()
    }

    fn list(&mut self, length: RangeInclusive<i32>, item: impl Fn(&mut Self) -> String) -> String {
        let items: Vec<_> = (0..self.number(length)).map(|_| item(self)).collect();
        format!("[{}]", items.join(", "))
    }

    fn filled(&mut self, templates: &'static str) -> String {
        let number = self.number(0..=255).to_string();
        self.word(templates).replace('$', &number).replace('@', self.word(STATUSES))
    }

    fn architect(&mut self) -> String {
        match self.0.below(5) {
            0 => "Empty".into(),
            1 => format!(
                "Rooms, rooms: (tiles_per_room: {}, fewest_rooms: {}, widths: {}, heights: {}, gap: {})",
                self.number(30..=2_000),
                self.number(1..=50),
                self.pair(2..=22),
                self.pair(2..=18),
                self.number(1..=8)
            ),
            2 => format!(
                "Automata, automata: (percent_floor: {}, passes: {})",
                self.number(30..=80),
                self.number(0..=30)
            ),
            3 => format!(
                "Drunkard, drunkard: (stagger_steps: {}, percent_steady: {}, floor_share: ({}, 60))",
                self.number(20..=2_000),
                self.number(0..=95),
                self.number(10..=40)
            ),
            _ => {
                let leaf = self.number(4..=20);
                let [width, height] = [(); 2].map(|()| self.number(2..=leaf - 2));
                format!(
                    "Bsp, bsp: (smallest_leaf: {leaf}, least_width: {width}, least_height: {height})"
                )
            }
        }
    }

    fn dressing(&mut self) -> String {
        let terrain: Vec<_> = TileType::iter().filter(|tile| tile.can_be_drawn()).collect();
        let (of, count) = (*self.0.pick(&terrain).unwrap(), self.number(0..=40));
        match self.0.below(6) {
            0 => format!("Loops({count})"),
            1 => format!("Gulfs({count})"),
            2 => format!("Doors({})", self.number(0..=100)),
            3 => "Pillars".into(),
            4 => format!("Dots(of: {of:?}, count: {count})"),
            _ => format!("Patches(of: {of:?}, count: {count}, tiles: {})", self.number(0..=255)),
        }
    }

    fn monster(&mut self, id: &str) -> String {
        let mut behaviours = self.list(0..=8, |modder| modder.filled(BEHAVIOURS));
        if behaviours.contains("Swims") {
            behaviours = behaviours.replace("Phases", "Flies");
        }
        let (health, damage) = (self.number(1..=255), self.pair(0..=3));
        format!(
            r#"(id: "{id}", name: "", health: {health}, damage: {damage}, behaviours: {behaviours}, {LOOK})"#
        )
    }

    fn item(&mut self, id: &str) -> String {
        let effects = self.list(1..=8, |modder| modder.filled(EFFECTS));
        let power = format!("(area: {}, effects: {effects})", self.word("Tile Beam Burst(12)"));
        let class =
            self.word("Potion($) Scroll($) Staff(charges:255,power:$)").replace('$', &power);
        format!(r#"(id: "{id}", name: "", class: {class}, {LOOK})"#)
    }

    fn builder(&mut self) -> MapBuilder {
        let ron = format!(
            r#"(monsters: [{}, {}, (id: "rat", name: "", health: 1, damage: (0, 1), {LOOK})],
            items: [{}, {}], prefabs: [(id: "keep", kind: Fortress, plan: "{}")],
            modes: [(id: "mod", quest: "", levels: 2, size: (width: 60, height: 38),
                hero: (health: 255, damage: {}, kit: ["x", "y", "x", "y", "x", "y"]),
                clock: (turns: {}, warden: "b"), escape: (hunters: ["a"]), gifts: {},
                styles: [(name: "", weight: 1, crowd: Scattered({}), asleep: 10, roaming: 90,
                    dressing: {}, architect: {})],
                fortresses: ["keep"], groups: [(members: ["a", "b"], weight: 1)], guards: [],
                loot: [], loot_count: 0, supplies: [(kind: "x", depths: [1, 2])])])"#,
            self.monster("a"),
            self.monster("b"),
            self.item("x"),
            self.item("y"),
            ".............\n".repeat(13),
            self.pair(0..=255),
            self.number(1..=99),
            self.list(0..=3, |_| r#"["y"]"#.into()),
            self.number(0..=60),
            self.list(0..=12, Self::dressing),
            self.architect(),
        );
        let content = Content::parse(&[TextFile::new("mod.ron", &ron)]).unwrap();
        MapBuilder::new(content, &content.modes[&"mod".into()])
    }
}

/// Runs `test` on so many random mods. The seed in a failure's message makes its mod again.
fn for_random_mods(count: u64, test: impl Fn(u64, &Seed, Modder) + Sync) {
    (0..count).into_par_iter().for_each(|index| {
        let seed = Seed::parse("modded").batch_member(index);
        test(index, &seed, Modder(seed.stream(Purpose::Play { depth: 0 })));
    });
}

#[test]
fn any_valid_style_keeps_the_guarantees_at_any_size() {
    for_random_mods(levels_per_architect(), |index, seed, mut modder| {
        let (width, height) = match index % 100 {
            _ if index % 400 == 0 => (modder.0.range(24..=1024), modder.0.range(20..=1024)),
            1..=5 => (1024, 20),
            6..=10 => (24, 1024),
            11..=25 => (24, 20),
            26..=40 => (48, 40),
            41..=55 => (60, 38),
            _ => (modder.number(24..=130), modder.number(20..=90)),
        };
        let builder = modder.builder().with_size(Size::new(width, height)).unwrap();
        let level = builder.build(seed, depth_for(builder, index / 100 + index));
        if let Err(broken) = guarantees::check(&level, builder.mode) {
            panic!("{width}x{height}, seed {seed}: {broken}\n{:?}", level.style);
        }
    });
}

#[test]
fn any_valid_monsters_and_items_can_be_played() {
    for_random_mods(levels_per_architect() / 4, |_, seed, mut modder| {
        let mut game = Game::new(modder.builder(), seed.clone());
        let (mut bot, rng) = (BotKind::Tactical.create(), &mut modder.0);
        for _ in 0..200 {
            if game.view().progress.outcome != Outcome::Playing {
                break;
            }
            let slot = Slot::all().nth(rng.index(3)).unwrap();
            let tile = game.view().at + Point::new(rng.range(-3..=3), rng.range(-3..=3));
            let command = match rng.below(20) {
                0 => Command::Use(slot, Target::None),
                1 | 2 => Command::Use(slot, Target::Tile(tile)),
                3 => Command::Throw(slot, tile),
                _ => bot.command(&game.view()),
            };
            // A refusal is as good an answer as any.
            let _ = game.step(command);
        }
    });
}

//! Random commands, and random mods to play them in.

use gloamkeep::content::Content;
use gloamkeep::files::TextFile;
use gloamkeep::game::{Command, Slot, Target, View};
use gloamkeep::map::{Direction, Point};
use gloamkeep::map_builder::MapBuilder;
use gloamkeep::rng::Rng;

pub fn random_command(view: &View, rng: &mut Rng) -> Command {
    let mut any_slot = || {
        let last =
            if rng.percent(70) { view.pack.iter().count().max(1) } else { Slot::COUNT.into() };
        Slot::all().nth(rng.index(last)).unwrap()
    };
    let (slot, other) = (any_slot(), any_slot());
    let spread = if rng.percent(90) { 3 } else { 300 };
    let tile = view.at + Point::new(rng.range(-spread..=spread), rng.range(-spread..=spread));
    match rng.below(16) {
        0 => Command::Wait,
        1 => Command::Lantern,
        2 => Command::Descend,
        3 => Command::PickUp,
        4 => Command::Drop(slot),
        5 => Command::Throw(slot, tile),
        6 => Command::Use(slot, Target::None),
        7 => Command::Use(slot, Target::Slot(other)),
        8 | 9 => Command::Use(slot, Target::Tile(tile)),
        _ => Command::Move(Direction::ALL[rng.index(4)]),
    }
}

const MONSTERS: u32 = 6;
const ITEMS: u32 = 12;

/// Each `<symbol>` stands for one of its choices, which are separated by `|`.
const GRAMMAR: &[(&str, &str)] = &[
    ("n", "0|1|2|3|5|9|30|255"),
    ("few", "0|1|2|3|6"),
    ("some", "1|2|4|12"),
    ("roll", "(0, 0)|(1, 1)|(1, 4)|(2, 2)|(3, 9)|(0, 30)"),
    ("monster", r#""m0"|"m1"|"m2"|"m3"|"m4"|"m5""#),
    ("status", "Burning|Poisoned|Confused|Hasted|Slowed|Stunned|Webbed|Invisible|Afraid|Braced"),
    ("spill", "Fire(<few>)|Gas(<status>)"),
    (
        "behaviour",
        "Fast|Slow|Quickens|Flies|Swims|Phases|Erratic|KeepsDistance|Relentless|Dormant|Reaches|\
         Shoots(7)|Smashes(<roll>)|Charges(<roll>)|Hurls(Fire(0))|Hurls(Gas(<status>))|Webs|\
         Mends(<n>)|Hastens|Summons(\"m5\")|RaisesAlarm|Snuffs|Steals|Inflicts(<status>, <few>)|\
         Shoves|Bursts(<spill>)|Splits|Regenerates(<n>)|Fireproof|Shadowy|Unkillable",
    ),
    ("behaviours", "|<behaviour>|<behaviour>, <behaviour>|<behaviour>, <behaviour>, <behaviours>"),
    (
        "effect",
        "Heal(<n>)|Vigour(<n>)|Afflict(<status>, <few>)|Scorch(<roll>)|Shock(<roll>)|Shove(<n>)|\
         Spill(<spill>)|Spill(<spill>)|Noise(<n>)|Blink|Barrier(<n>)|Teleport|MapLevel|\
         Strike|Blow(<roll>)|Blow((1, 1))|Charge(<roll>)|Regain(<n>)|KnockBack|Summon(\"m5\")|Split|Steal|Snuff",
    ),
    (
        "test",
        "Has(<status>)|Lit|HealthBelow(50)|Missing(<few>)|On(<terrain>)|LanternOpen|Minion|Not(<test>)",
    ),
    (
        "if",
        "|||Bearer(<test>)|Target(<test>)|InFile, ClearShot|Chance(50)|ByBlow|InMelee|BySneakAttack",
    ),
    (
        "trigger",
        "Hits|IsHit|IsHurt|IsHurt|Kills|Dies|Shoves|IsShoved|IsHealed|Gains(<status>)|Steps|TurnEnds",
    ),
    ("party", "Target|Bearer"),
    ("trait", "(on: <trigger>, if: [<if>], to: <party>, do: <power>)"),
    ("traits", "||<trait>|<trait>, <trait>"),
    ("aim", "Foe|Foe|Ally|Itself"),
    ("phase", "(0, 100)|(0, 50)|(51, 100)"),
    (
        "ability",
        "aim: <aim>, range: (1, <some>), phase: <phase>, if: [<if>], wind_up: <few>, recharge: <n>, do: <power>",
    ),
    ("abilities", r#"||(id: "a", <ability>)|(id: "a", <ability>), (id: "b", <ability>)"#),
    ("ward", "Fire|Lightning|Webs|HarmInTheDark|Status(<status>)"),
    (
        "modifiers",
        "|||Damage(<n>)|Damage(-3)|Blows(<roll>)|Style(Sweeps)|Style(Lunges)|Style(Pierces)|Protection(30)|Noise(-2)|DarkSight(<few>)|Flight|Ignores(<ward>)",
    ),
    ("faction", r#"None|None|None|"wild"|"hero""#),
    ("worn", "traits: [<traits>], modifiers: [<modifiers>]"),
    ("area", "Tile|Tile|Beam|Arc|Run|Burst(<some>)"),
    (
        "power",
        "(area: <area>, effects: [<effect>])|(area: <area>, effects: [<effect>, <effect>, <effect>])",
    ),
    ("style", "Plain|Sneaky|Pierces|Sweeps|KnocksBack|Lunges"),
    ("ring", "Plain|Stealth|Leech|FireWard|DarkSight"),
    (
        "class",
        "Weapon(damage: <roll>, style: <style>), <worn>|Armour(protection: <some>, noise: <n>), <worn>|\
         Ring(<ring>), <worn>|Scroll((effects: [Identify]))|\
         Staff(charges: 200, power: <power>)|Staff(charges: <some>, power: <power>)|Potion(<power>)|\
         Scroll(<power>)|Scroll((effects: [Enchant]))|Missile(damage: <roll>, bundle: <some>)",
    ),
    (
        "terrain",
        "Grass|Water|Chasm|Brazier|Fungus|FirePlate|GasPlate|AlarmPlate|Barricade|Web|Door",
    ),
    (
        "dressing",
        "Patches(of: <terrain>, count: 9, tiles: 12)|Dots(of: <terrain>, count: 20)|Gulfs(4)",
    ),
    ("architect", "Empty|Rooms|Automata|Drunkard|Bsp"),
    ("levels", "1|2|4"),
    ("turns", "20|150|900"),
    ("clock", "None|(turns: <turns>, warden: <monster>)"),
    ("escape", "None|(hunters: [<monster>, <monster>])"),
    ("look", r##"look: (glyph: '?', colour: "#ffffff")"##),
];

/// The mode of a random mod. All such mods define the same ids.
pub fn random_mod(rng: &mut Rng) -> MapBuilder {
    let list = |count: u32, form: &str| {
        String::from_iter((0..count).map(|index| form.replace('#', &index.to_string()) + ","))
    };
    let template = format!(
        r#"(monsters: [{monsters}], items: [{items}], flasks: [(id: "flask", name: "flask", <look>)],
            prefabs: [(id: "keep", kind: Fortress, plan: ".....\n.MCC.\n..XM.\n.....")],
            modes: [(id: "random", quest: "", levels: <levels>, size: (width: 60, height: 38),
                hero: (health: 255, damage: (3, 8), kit: [{kit}]), clock: <clock>, escape: <escape>,
                styles: [(name: "", architect: <architect>, weight: 1, crowd: Scattered(20),
                    asleep: 30, roaming: 60, dressing: [<dressing>, <dressing>, <dressing>, <dressing>])],
                fortresses: ["keep"], groups: [{groups}], guards: [(kind: <monster>, weight: 1)],
                loot: [{loot}], loot_count: 20, treasure: [{loot}])])"#,
        monsters = list(
            MONSTERS,
            r#"(id: "m#", name: "m#", health: <some>, damage: <roll>, behaviours: [<behaviours>],
                faction: <faction>, abilities: [<abilities>], <worn>, <look>)"#
        ),
        items = list(ITEMS, r#"(id: "i#", name: "i#", class: <class>, <look>)"#),
        kit = list(ITEMS - 2, r#""i#""#),
        groups = list(MONSTERS, r#"(members: ["m#", <monster>], weight: 1)"#),
        loot = list(ITEMS, r#"(kind: "i#", weight: 1)"#),
    );
    // Some mixtures are refused, such as a summoner of summoners.
    let attempts =
        (0..100).map(|_| Content::parse(&[TextFile::new("random.ron", &expand(&template, rng))]));
    let content = attempts.flatten().next().expect("most random mods are valid");
    MapBuilder::new(content, &content.modes[&"random".into()])
}

fn expand(template: &str, rng: &mut Rng) -> String {
    let mut pieces = template.split(['<', '>']);
    let mut text = pieces.next().unwrap().to_owned();
    while let (Some(symbol), Some(after)) = (pieces.next(), pieces.next()) {
        let (_, choices) = GRAMMAR.iter().find(|(name, _)| *name == symbol).unwrap();
        let choices: Vec<_> = choices.split('|').collect();
        text += &(expand(rng.pick(&choices).unwrap(), rng) + after);
    }
    text
}

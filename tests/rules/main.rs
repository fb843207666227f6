//! The rules, as small scenes drawn in ASCII.

use gloamkeep::content::{ArchitectKind, Content};
use gloamkeep::files::{ResourceFolder, TextFile};
use gloamkeep::game::{Actor, Command, Event, Game, Outcome, Refusal, Slot};
use gloamkeep::map::Direction::{East, North, West};
use gloamkeep::map::{Map, PathFinder, Point, Size, TileType, steps_between};
use gloamkeep::map_builder::{ItemSpawn, Level, MapBuilder, MonsterSpawn};
use gloamkeep::rng::Seed;

const CONTENT: &str = r##"(
    monsters: [(id: "goblin", name: "goblin", health: 4, damage: (3, 3), look: (sprite: "", glyph: 'g', colour: "#ffffff"))],
    items: [(id: "potion", name: "potion", effect: Heal(5), look: (sprite: "", glyph: '!', colour: "#ffffff"))],
    prefabs: [(id: "keep", kind: Fortress, plan: ".")],
    modes: [(id: "scene", size: (width: 60, height: 38), hero: (health: 9, damage: (2, 2), kit: []),
        styles: [(architect: Empty, weight: 1, crowd: OnePerRoom)], fortresses: ["keep"], monsters: [], guards: [], loot: [], loot_count: 0)],
)"##;

fn scene(drawing: &str) -> Game {
    let content = Content::parse(&[TextFile::new("scene.ron", CONTENT)]).unwrap();
    let rows: Vec<_> = drawing.split_whitespace().collect();
    let mut level = Level {
        architect: ArchitectKind::Empty,
        depth: 1,
        map: Map::solid(Size::new(rows[0].len() as i32 + 2, rows.len() as i32 + 2)),
        rooms: vec![],
        start: Point::zero(),
        goal: Point::zero(),
        steps_to_goal: 0,
        prefabs: vec![],
        monsters: vec![],
        items: vec![],
    };
    for (y, row) in (1..).zip(rows) {
        for (at, symbol) in (1..).map(|x| Point { x, y }).zip(row.chars()) {
            level.map.set(at, TileType::from_symbol(symbol).unwrap_or(TileType::Floor));
            match symbol {
                '@' => level.start = at,
                '*' => level.goal = at,
                'g' => level
                    .monsters
                    .push(MonsterSpawn { kind: &content.monsters[&"goblin".into()], at }),
                '!' => level.items.push(ItemSpawn { kind: &content.items[&"potion".into()], at }),
                _ => {}
            }
        }
    }
    Game::on_level(
        MapBuilder::new(content, &content.modes[&"scene".into()]),
        Seed::parse("scene"),
        level,
    )
}

fn play(game: &mut Game, commands: &[Command]) -> Vec<Event> {
    commands.iter().flat_map(|&command| game.step(command).unwrap()).collect()
}

#[test]
fn a_bump_into_a_wall_changes_nothing() {
    let mut game = scene("@.g");
    let before = game.state_hash();
    assert_eq!(game.step(Command::Move(North)), Err(Refusal::Blocked));
    assert_eq!(game.state_hash(), before);
}

#[test]
fn two_blows_kill_a_goblin() {
    let mut game = scene("@g");
    let events = play(&mut game, &[Command::Move(East); 2]);
    assert!(matches!(events.last(), Some(Event::Died(Actor::Monster(_)))));
}

#[test]
fn a_monster_out_of_sight_sleeps_on() {
    let mut game = scene("@#g .#. ...");
    assert_eq!(play(&mut game, &[Command::Wait; 9]), []);
}

#[test]
fn a_hunter_goes_round_its_fellow() {
    let mut game = scene("@gg ...");
    play(&mut game, &[Command::Wait; 3]);
    assert_eq!(game.view().monsters[1].at, Point::new(2, 2));
}

#[test]
fn tiles_are_remembered_after_they_leave_sight() {
    let mut game = scene("@.. ##. ...");
    play(
        &mut game,
        &[Command::Move(East), Command::Move(East), Command::Move(West), Command::Move(West)],
    );
    let corner = Point::new(3, 3);
    assert!(!game.view().visible.contains(corner));
    assert_eq!(game.view().tile(corner), Some(TileType::Floor));
}

#[test]
fn a_potion_is_picked_up_and_heals_up_to_the_maximum() {
    let mut game = scene("@!g");
    play(&mut game, &[Command::Move(East); 3]);
    assert_eq!(play(&mut game, &[Command::Use(Slot::numbered(1).unwrap())]), [Event::Healed(3)]);
}

/// Walks a real level towards `target`, fighting whatever is beside it.
fn march(seed: &str, target: impl Fn(&Game, &Level) -> Option<Point>) -> Outcome {
    let content = Content::load(&ResourceFolder::default()).unwrap();
    let builder = MapBuilder::new(content, &content.modes[&"classic".into()])
        .with_architect(Some(ArchitectKind::Rooms));
    let level = builder.build(&Seed::parse(seed), 1);
    let (mut game, mut paths) =
        (Game::new(builder, Seed::parse(seed)), PathFinder::new(level.map.size()));
    for _ in 0..2_000 {
        let (at, goal) = (game.view().at, target(&game, &level));
        let route =
            paths.find(at, North, 999, |to| level.map.is_walkable(to), |to| Some(to) == goal);
        if game.step(route.map_or(Command::Wait, |route| Command::Move(route.first_step))).is_err()
        {
            break;
        }
    }
    game.view().outcome
}

fn foe_in_reach(game: &Game) -> Option<Point> {
    let view = game.view();
    view.monsters.first().map(|monster| monster.at).filter(|&at| steps_between(at, view.at) == 1)
}

#[test]
fn a_player_who_fights_through_to_the_amulet_wins() {
    assert_eq!(
        march("lantern", |game, level| foe_in_reach(game).or(Some(level.goal))),
        Outcome::Won
    );
}

#[test]
fn a_player_who_never_strikes_back_dies() {
    assert_eq!(
        march("lantern", |game, level| foe_in_reach(game)
            .is_none()
            .then_some(level.monsters[0].at)),
        Outcome::Dead
    );
}

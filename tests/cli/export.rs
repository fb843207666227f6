//! What each format of `gloamkeep generate` holds.

use std::fs;
use std::io::Cursor;

use gloamkeep::config::Config;
use gloamkeep::rng::Seed;
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbaImage, imageops};
use serde_json::Value;

use super::Sandbox;

const TILE: u32 = 16;

impl Sandbox {
    pub(super) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path().join(name)).unwrap()
    }

    fn picture(&self, arguments: &str) -> RgbaImage {
        self.stdout(&format!("generate {arguments} -o picture.png"));
        decode(&self.read("picture.png"))
    }

    fn level(&self, arguments: &str) -> Value {
        self.json(&format!("generate {arguments} --format json")).remove(0)
    }
}

fn decode(bytes: &[u8]) -> RgbaImage {
    image::load_from_memory(bytes).unwrap().into_rgba8()
}

fn number(value: &Value) -> u32 {
    value.as_u64().unwrap() as u32
}

fn place(value: &Value) -> (u32, u32) {
    (number(&value["x"]), number(&value["y"]))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn tile_of(picture: &RgbaImage, (x, y): (u32, u32)) -> RgbaImage {
    imageops::crop_imm(picture, x * TILE, y * TILE, TILE, TILE).to_image()
}

#[test]
fn csv_is_the_board_with_a_blank_line_between_levels() {
    let sandbox = Sandbox::new();
    let levels = sandbox.json("generate -s csv --depth 2 --count 2 --format json");
    let row = |row: &Value| format!("{}\n", row.to_string().trim_matches(['[', ']']));
    let boards: Vec<String> =
        levels.iter().map(|level| list(&level["board"]).iter().map(row).collect()).collect();
    assert_eq!(
        sandbox.stdout("generate -s csv --depth 2 --count 2 --format csv"),
        boards.join("\n")
    );
}

#[test]
fn colour_changes_no_character_and_stays_out_of_pipes_and_files() {
    let sandbox = Sandbox::new();
    let forced =
        |arguments| sandbox.command(arguments).env("CLICOLOR_FORCE", "1").output().unwrap();
    let plain = sandbox.stdout("generate -s hue --depth 2");
    let coloured = String::from_utf8(forced("generate -s hue --depth 2").stdout).unwrap();
    assert!(!plain.contains('\x1b') && coloured.contains("\x1b[38;2;"));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
    forced("generate -s hue --depth 2 -o level.txt");
    assert_eq!(sandbox.read("level.txt"), plain.as_bytes());
}

#[test]
fn a_batch_keeps_its_order_on_any_number_of_cores() {
    let on_cores = |cores| {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command("generate -s order --count 300 --format json");
        String::from_utf8(command.env("RAYON_NUM_THREADS", cores).output().unwrap().stdout).unwrap()
    };
    let lines = on_cores("3");
    let seeds: Vec<_> =
        super::parse_lines(&lines).iter().map(|level| level["seed"].clone()).collect();
    let members = (0..300).map(|index| Seed::parse("order").batch_member(index));
    assert_eq!(seeds, members.map(|seed| seed.text().to_owned()).collect::<Vec<_>>());
    assert!(lines == on_cores("1"));
}

#[test]
fn a_png_has_one_tile_for_each_cell_and_the_player_on_the_start() {
    let (sandbox, dungeon) = (Sandbox::new(), "-s png -x 40 -y 30");
    let picture = sandbox.picture(dungeon);
    assert_eq!(picture.dimensions(), (40 * TILE, 30 * TILE));
    let tilesets = Config::built_in().unwrap().settings(None).unwrap().tilesets;
    let start = tile_of(&picture, place(&sandbox.level(dungeon)["start"]));
    let pixels = tilesets[0].sprite("player", 0).unwrap().pixels().zip(start.pixels());
    let solid: Vec<_> = pixels.filter(|(wanted, _)| wanted[3] == u8::MAX).collect();
    assert!(solid.len() > 50 && solid.iter().all(|(wanted, drawn)| wanted == drawn));
    assert!(sandbox.picture(&format!("{dungeon} --tileset ascii")) != picture);
}

#[test]
fn a_png_takes_its_tile_size_from_the_players_own_sheet() {
    let sandbox = Sandbox::new();
    let sheet = RgbaImage::from_pixel(16 * 10, 16 * 12, [200, 200, 200, 255].into());
    sheet.save(sandbox.path().join("own.png")).unwrap();
    assert_eq!(sandbox.picture("-x 24 -y 20 --tileset own.png").dimensions(), (240, 240));
}

#[test]
fn a_contact_sheet_shows_each_level_under_its_own_label() {
    let sandbox = Sandbox::new();
    let sheet = sandbox.picture("-s sheet -x 24 -y 20 --count 4");
    let (width, height) = (sheet.width() / 2, sheet.height() / 2);
    let mut labels = Vec::new();
    for index in 0..4 {
        let seed = Seed::parse("sheet").batch_member(index.into());
        let alone = sandbox.picture(&format!("-s {seed} -x 24 -y 20"));
        let (left, top) = (index % 2 * width + 4, index / 2 * height);
        assert!(
            imageops::crop_imm(&sheet, left, top + 24, 24 * TILE, 20 * TILE).to_image() == alone
        );
        let label = imageops::crop_imm(&sheet, left, top, 24 * TILE, 24).to_image();
        assert!(!labels.contains(&label));
        labels.push(label);
    }
}

/// By Tiled's default, an object that has a tile is placed by its bottom left corner.
fn cell_of_object(object: &Value) -> (u32, u32) {
    let (x, y) = place(object);
    let top = if object.get("gid").is_some() { y - number(&object["height"]) } else { y };
    (x / TILE, top / TILE)
}

#[test]
fn a_tiled_map_holds_the_same_level_as_the_json_and_the_png() {
    let (sandbox, dungeon) = (Sandbox::new(), "-s 007 --depth 3");
    sandbox.stdout(&format!("generate {dungeon} --format tiled -o my.level.json"));
    let map: Value = serde_json::from_slice(&sandbox.read("my.level.json")).unwrap();
    let (level, picture) = (sandbox.level(dungeon), sandbox.picture(dungeon));
    assert_eq!(map["tilesets"][0]["image"], "my.level.json-tiles.png");
    assert!(map["tilesets"][0].get("objectalignment").is_none());
    assert!(list(&map["properties"]).iter().any(|it| it["name"] == "seed" && it["value"] == "007"));

    let objects = |class| -> Vec<_> {
        let of_class = list(&map["layers"][1]["objects"]).iter().filter(|it| it["type"] == class);
        of_class.map(|it| (it["name"].clone(), cell_of_object(it))).collect()
    };
    for (class, field, name) in
        [("monster", "monsters", "kind"), ("item", "items", "kind"), ("prefab", "prefabs", "name")]
    {
        let wanted: Vec<_> =
            list(&level[field]).iter().map(|it| (it[name].clone(), place(it))).collect();
        assert!(!wanted.is_empty());
        assert_eq!(objects(class), wanted);
    }
    for end in ["start", "goal"] {
        assert_eq!(objects(end), [(end.into(), place(&level[end]))]);
    }

    let (sheet, width) = (decode(&sandbox.read("my.level.json-tiles.png")), number(&map["width"]));
    let figures = ["monster", "item", "start"].map(objects).concat();
    let cells = list(&map["layers"][0]["data"]);
    assert_eq!(cells.len() as u32, width * number(&level["height"]));
    for (index, gid) in (0..).zip(cells) {
        let (x, y, slot) = (index % width, index / width, number(gid) - 1);
        // An item on a pedestal reaches into the tile above.
        if !figures.iter().any(|(_, at)| [(x, y), (x, y + 1)].contains(at)) {
            assert!(
                tile_of(&sheet, (slot % 16, slot / 16)) == tile_of(&picture, (x, y)),
                "{x}, {y}"
            );
        }
    }
}

#[test]
fn steps_show_the_architect_at_work_and_end_on_the_level_itself() {
    let sandbox = Sandbox::new();
    for architect in ["rooms", "automata", "drunkard", "bsp"] {
        let dungeon = format!("-s steps -a {architect} -x 48 -y 40 --depth 2 --tileset ascii");
        let gif = sandbox.run(&format!("generate {dungeon} --steps")).stdout;
        let frames = GifDecoder::new(Cursor::new(gif)).unwrap().into_frames();
        let mut maps: Vec<_> = frames
            .map(|frame| {
                imageops::crop_imm(frame.unwrap().buffer(), 0, 0, 48 * TILE, 40 * TILE).to_image()
            })
            .collect();
        maps.dedup();
        assert!(maps.len() >= 9, "{architect} has {} different frames", maps.len());
        assert!(maps.last() == Some(&sandbox.picture(&dungeon)), "{architect}");
    }
}

//! The shipped tilesets, and players' own sheets.

use gloamkeep::config::Config;
use gloamkeep::content::Colour;
use gloamkeep::map::Size;
use gloamkeep::picture::{BACKGROUND, Frame, Lighting, Stamp, Tileset, paint};
use image::{DynamicImage, Rgba, RgbaImage};
use tempfile::TempDir;

const RED: Colour = Colour::hex(0xff0000);
const WHITE: [u8; 4] = [255; 4];
const BLUE: [u8; 4] = [0, 0, 255, 255];

/// A sheet of 8x12 tiles in which the left half of `@` is `ink`, and all the rest is `paper`.
fn sheet(ink: [u8; 4], paper: [u8; 4]) -> DynamicImage {
    RgbaImage::from_fn(128, 192, |x, y| Rgba(if x < 4 && y / 12 == 4 { ink } else { paper })).into()
}

fn open(name: &str, image: DynamicImage) -> Result<Tileset, String> {
    let folder = TempDir::new().unwrap();
    image.save(folder.path().join(name)).unwrap();
    Tileset::open(&folder.path().join(name)).map_err(|error| error.to_string())
}

/// The colours in a red `character`, in order of first appearance.
fn colours(tileset: &Tileset, character: char) -> Vec<Colour> {
    let mut frame = Frame::new(Size::new(16, 24));
    frame.stamp(
        frame.size.bounds(),
        Stamp::sprite("none").or_glyph(character, RED),
        Lighting::FULL,
    );
    let mut colours = Vec::new();
    for colour in
        paint(&frame, tileset).pixels().map(|pixel| Colour([pixel[0], pixel[1], pixel[2]]))
    {
        if !colours.contains(&colour) {
            colours.push(colour);
        }
    }
    colours
}

#[test]
fn every_kind_of_background_is_cleared() {
    for (name, image) in [
        ("alpha.png", sheet(WHITE, [0; 4])),
        ("deep.png", sheet(WHITE, [0; 4]).into_rgba16().into()),
        ("magenta.bmp", sheet(WHITE, [255, 0, 255, 255]).into_rgb8().into()),
        ("black.png", sheet(WHITE, [0, 0, 0, 255]).into_luma8().into()),
    ] {
        let tileset = open(name, image).unwrap();
        assert_eq!(tileset.tile_size(), Size::new(8, 12));
        assert_eq!(colours(&tileset, '@'), [RED, BACKGROUND], "{name}");
    }
}

#[test]
fn a_coloured_tile_is_not_tinted_and_a_blank_one_falls_back() {
    let tileset = open("colour.png", sheet(BLUE, [0; 4])).unwrap();
    assert_eq!(colours(&tileset, '@'), [Colour::hex(0x0000ff), BACKGROUND]);
    assert_eq!(colours(&tileset, 'g'), [BACKGROUND, RED]);
}

/// A clear sheet of 8x12 tiles, but for what `pixel` gives for a slot and a column within its tile.
fn sheet_of(pixel: impl Fn(u8, u32) -> Option<[u8; 4]>) -> Tileset {
    let at = |x, y| Rgba(pixel((y / 12 * 16 + x / 8) as u8, x % 8).unwrap_or_default());
    open("own.png", RgbaImage::from_fn(128, 192, at).into()).unwrap()
}

#[test]
fn a_sheet_is_asked_only_for_ascii() {
    let blue_where = |is_blue: fn(u8) -> bool| sheet_of(|slot, _| is_blue(slot).then_some(BLUE));
    let shows_blue = |tileset, character| colours(tileset, character) == [Colour::hex(0x0000ff)];
    let (inside, outside, full_stop) = (
        blue_where(|slot| slot.is_ascii_graphic()),
        blue_where(|slot| !slot.is_ascii_graphic()),
        blue_where(|slot| slot == b'.'),
    );
    for symbol in "·≈☼♠≡∩○░♀•".chars() {
        assert!(shows_blue(&inside, symbol) && !shows_blue(&outside, symbol), "{symbol}");
    }
    assert!(shows_blue(&full_stop, '·'));
    assert_eq!(colours(&outside, 'é'), [BACKGROUND, RED]);
}

#[test]
fn black_never_makes_a_solid_square() {
    let black = [0, 0, 0, 255];
    let tileset = sheet_of(|slot, column| match slot {
        b'>' => Some(black),
        b'<' => Some([3, 3, 3, 255]),
        b'@' => Some(if column < 4 { WHITE } else { [0, 0, 0, 240] }),
        _ => None,
    });
    assert_eq!(colours(&tileset, '>'), [BACKGROUND, RED]);
    assert_eq!(colours(&tileset, '<'), [BACKGROUND, RED]);
    assert_eq!(colours(&tileset, '@'), [RED, BACKGROUND]);
}

#[test]
fn a_bad_sheet_is_named_with_its_cause() {
    for (width, height, cause) in [(130, 192, "ragged"), (512, 128, "32x8"), (2064, 2064, "limit")]
    {
        let message = open("bad.png", DynamicImage::new_luma8(width, height)).err().unwrap();
        assert!(message.contains("bad.png") && message.contains(cause), "{message}");
    }
}

#[test]
fn the_sprite_tilesets_draw_all_the_shipped_content() {
    let config = Config::built_in().unwrap();
    let content = config.content().unwrap();
    for name in ["gloam", "contrast"] {
        let tileset = config.settings(Some(name)).unwrap().tilesets.remove(0);
        let missing: Vec<_> = content
            .looks()
            .filter(|look| tileset.sprite(look.sprite.as_str(), 0).is_none())
            .collect();
        assert!(missing.is_empty(), "{name} lacks {missing:?}");
    }
}

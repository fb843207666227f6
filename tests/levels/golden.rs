//! Pinned levels. A change here means that seeds which players have shared now give other dungeons.

use gloamkeep::content::ArchitectKind;
use gloamkeep::export::to_text;
use gloamkeep::rng::Seed;
use sha2::{Digest, Sha256};
use strum::IntoEnumIterator;

use super::builder;

fn fingerprints(mode: &str, depths: &[u32]) -> Vec<String> {
    let builder = builder(mode);
    let line = |architect| {
        let hashes = ["lantern", "42", "é/ü"].map(|seed| {
            let builder = builder.with_architect(Some(architect));
            let text = |&depth| to_text(&builder.build(&Seed::parse(seed), depth));
            hex::encode(&Sha256::digest(depths.iter().map(text).collect::<String>())[..6])
        });
        format!("{architect} {}", hashes.join(" "))
    };
    ArchitectKind::iter().map(line).collect()
}

#[test]
fn classic_seeds_give_the_levels_they_always_gave() {
    let expected = [
        "empty 5cf6f5453bb1 dd63a2d2c392 1e350352a813",
        "rooms 6dba94521175 ad6895d14991 e998ccff2ad0",
        "automata b42dd82a0172 1b153695e397 810a1e9bf5c8",
        "drunkard 1511d0e7c250 bf03966587f8 122b6a151c9b",
        "bsp 3de8acb513ca 17cca5020138 4a17e7c208fd",
    ];
    assert_eq!(fingerprints("classic", &[1]), expected);
}

#[test]
fn descent_seeds_give_the_levels_they_always_gave() {
    let expected = [
        "empty 748ab190db40 98262c1524cf 75d5a619aa60",
        "rooms 0f715af3cbbf 4b0f4216fdeb 4a377253ead6",
        "automata 8c0a9afdd9c4 6b449e5ee913 0d7ddbada204",
        "drunkard 4afe6bc4c1be 054ddc5723a9 7472b55cbe05",
        "bsp 6578532ecc70 b7de8cf52fd1 b74e66e9f356",
    ];
    assert_eq!(fingerprints("descent", &[1, 4, 8]), expected);
}

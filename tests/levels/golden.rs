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
        "empty 8544a826f568 a80968a60876 b0da7bc74dba",
        "rooms 43f724964426 a1c96418e4de 2881113054b8",
        "automata 39a0bf94d58c f3c97fdb9880 28e2a42951de",
        "drunkard e6068b5049ed 94fb5f9e45f5 03923d235e92",
        "bsp 73c462117c7b a848e229d600 4b0fb4345e75",
    ];
    assert_eq!(fingerprints("classic", &[1]), expected);
}

#[test]
fn descent_seeds_give_the_levels_they_always_gave() {
    let expected = [
        "empty 58269386e5b0 d13e8aff2b9a 42d53357f965",
        "rooms 0bf2fc547516 811250191cbd da5b5f286d5f",
        "automata 85da01779083 79bc6c09e54b a4fc266bb8c2",
        "drunkard 4eba858ac809 3cf3a3852f7c ab25459a2d46",
        "bsp 30f5344a4860 def664ccec56 0e6a1a6f984f",
    ];
    assert_eq!(fingerprints("descent", &[1, 4, 8]), expected);
}

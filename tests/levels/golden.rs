//! Pinned levels. A change here means that seeds which players have shared now give other dungeons.

use gloamkeep::content::ArchitectKind;
use gloamkeep::export::to_text;
use gloamkeep::rng::Seed;
use sha2::{Digest, Sha256};
use strum::IntoEnumIterator;

use super::builder;

fn fingerprints(mode: &str, depth: u32) -> Vec<String> {
    let builder = builder(mode);
    let line = |architect| {
        let hashes = ["lantern", "42", "é/ü"].map(|seed| {
            let level = builder.with_architect(Some(architect)).build(&Seed::parse(seed), depth);
            hex::encode(&Sha256::digest(to_text(&level))[..6])
        });
        format!("{architect} {}", hashes.join(" "))
    };
    ArchitectKind::iter().map(line).collect()
}

#[test]
fn classic_seeds_give_the_levels_they_always_gave() {
    let expected = [
        "empty bec66dd32c20 6fb09b86253b b1c955f40855",
        "rooms c46e8f1e6b37 eee5c151f63f 66f772878151",
        "automata 0833f9796ad7 22f5a9067ba9 e710286f0840",
        "drunkard a1e7e4445f01 f628ccc4bb6e 1b3968461202",
        "bsp 4e6f0da76759 1599c2dcad04 4fb1d8831729",
    ];
    assert_eq!(fingerprints("classic", 1), expected);
}

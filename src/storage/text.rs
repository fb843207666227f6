//! Stored text, after an editor has saved it again.

use encoding_rs::UTF_8;

/// How the first release began each score that it added, in UTF-8 whatever the file was in.
const ADDED_SCORE: &[u8] = b"\n{\"format\":";

pub fn is_utf_16(bytes: &[u8]) -> bool {
    encoding_rs::Encoding::for_bom(bytes).is_some_and(|(encoding, _)| encoding != UTF_8)
}

/// A byte-order mark decides the encoding. Stray bytes become U+FFFD, and spoil only their own line.
pub fn decode(bytes: &[u8]) -> String {
    let added = || bytes.windows(ADDED_SCORE.len()).position(|window| window == ADDED_SCORE);
    let (resaved, added) = bytes.split_at(is_utf_16(bytes).then(added).flatten().unwrap_or(0));
    [resaved, added].map(|part| UTF_8.decode(part).0).concat().replace("\r\n", "\n")
}

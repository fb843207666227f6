//! A finished replay's entries, compressed into a few lines that are still text.

use std::io::{self, Read};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bzip2::Compression;
use bzip2::read::{BzDecoder, BzEncoder};

const PREFIX: &str = "pack ";
/// Damage to a pack costs no more than this many entries, and those up to the next keyframe.
const ENTRIES_PER_PACK: usize = 1000;

/// The same replay with its entries packed. Every other line stays as it is.
pub fn pack(replay: &[u8]) -> Vec<u8> {
    let lines: Vec<_> = replay.split_inclusive(|&byte| byte == b'\n').collect();
    let is_entry = |line: &[u8]| line.starts_with(b"{");
    let stretches = lines.chunk_by(|a, b| is_entry(a) && is_entry(b));
    let pack_one = |lines: &[&[u8]]| {
        let mut bytes = lines.concat();
        if is_entry(lines[0]) {
            let mut packed = Vec::new();
            BzEncoder::new(&bytes[..], Compression::default())
                .read_to_end(&mut packed)
                .expect("memory can always be read");
            bytes = format!("{PREFIX}{}\n", BASE64_STANDARD.encode(packed)).into_bytes();
        }
        bytes
    };
    stretches.flat_map(|stretch| stretch.chunks(ENTRIES_PER_PACK)).flat_map(pack_one).collect()
}

/// If `line` is a pack, adds at most `most` bytes of what it holds to `lines`, even if it then proves damaged.
pub fn unpack(line: &str, most: u64, lines: &mut Vec<u8>) -> Option<io::Result<usize>> {
    let packed = BASE64_STANDARD.decode(line.strip_prefix(PREFIX)?).map_err(io::Error::other);
    Some(packed.and_then(|packed| BzDecoder::new(&packed[..]).take(most).read_to_end(lines)))
}

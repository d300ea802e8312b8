//! Keeps the answers out of a page's source. `veil.js` is its twin.
//!
//! A word's own letters are the key to its answer. That stops a pupil who looks, not one who can program.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

/// By this the page knows a word's letters when they are picked.
pub fn fingerprint(letters: &str) -> String {
    format!("{:x}", hash(&format!("fingerprint {letters}")))
}

pub fn veil(text: &str, key: &str) -> String {
    let mut state = hash(&format!("veil {key}"));
    let mut bytes = text.as_bytes().to_vec();
    for byte in &mut bytes {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        *byte ^= (state >> 56) as u8;
    }
    STANDARD.encode(bytes)
}

/// FNV-1a, which is as short in JavaScript. A browser's own hashes are not offered to every page.
fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf29ce484222325, |state, byte| {
        (state ^ u64::from(byte)).wrapping_mul(0x100000001b3)
    })
}

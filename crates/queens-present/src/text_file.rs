//! Text as editors save it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Decodes UTF-8 or UTF-16, with or without a byte order mark. `None` if it is neither.
pub fn decode_text(bytes: &[u8]) -> Option<String> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        // Our formats all begin in ASCII, so a zero byte gives unmarked UTF-16 away.
        [1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[mark_length..])
        .map(Into::into)
}

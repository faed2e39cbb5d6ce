//! Text as editors save it, and as people type it.

use crate::Phrase;
use encoding_rs::{BIG5, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};
use std::io::{self, Read};
use std::{fs::File, path::Path};

/// The most that a position, a lesson or the settings may have, in bytes.
pub const LARGEST_FILE: usize = 1 << 20;

/// Reads a file, or standard input for `-`. It stops one byte past the limit, so that a huge file
/// is refused at once.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark. `None` if it is neither.
pub fn decode_text(bytes: &[u8]) -> Option<String> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        // Our formats nearly always begin in ASCII, so a zero byte gives unmarked UTF-16 away.
        [1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[mark_length..])
        .map(Into::into)
}

/// The lines of a file that a teacher wrote, which may also be in Notepad's "ANSI".
pub(crate) fn lines_of(bytes: &[u8]) -> Result<Vec<String>, Phrase> {
    if bytes.len() > LARGEST_FILE {
        return Err(Phrase::new("file-too-large"));
    }
    let text = decode_text(bytes).unwrap_or_else(|| legacy_encoding(bytes).decode(bytes).0.into());
    if text.contains('\0') {
        return Err(Phrase::new("file-not-text"));
    }
    Ok(text.replace("\r\n", "\n").split(['\n', '\r']).map(String::from).collect())
}

fn legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    // A grid of full-width dots has no words for the detector to go by.
    let has_a_grid = |encoding: &&'static Encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        text.is_some_and(|text| {
            text.chars().filter(|c| "．０□".contains(*c)).count() * 2
                > text.chars().filter(|c| !c.is_ascii()).count()
        })
    };
    [BIG5, GBK].into_iter().find(has_a_grid).unwrap_or_else(|| {
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(bytes, true);
        detector.guess(None, false)
    })
}

/// ASCII for what a Chinese input method types in its place.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - 0xFEE0).unwrap_or(character),
        '\u{3000}' | '\u{a0}' => ' ',
        '、' => ',',
        _ => character,
    }
}

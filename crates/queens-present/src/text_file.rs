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
    read_up_to(path, LARGEST_FILE as u64 + 1)
}

/// Reads no more than that many bytes of a file, or of standard input for `-`.
pub fn read_up_to(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark. `None` if it is neither.
pub fn decode_text(bytes: &[u8]) -> Option<String> {
    let (encoding, mark_length) = unicode_encoding(bytes);
    encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[mark_length..])
        .map(Into::into)
}

/// The encoding, if the text is Unicode, and the length of its byte order mark.
fn unicode_encoding(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| {
        // Our formats are mostly ASCII, so zero bytes give unmarked UTF-16 away.
        let units = || sample(bytes).as_chunks::<2>().0.iter();
        let little = units().filter(|unit| matches!(unit, [1..=127, 0])).count();
        let big = units().filter(|unit| matches!(unit, [0, 1..=127])).count();
        match 8 * little.max(big) > units().count() {
            true => (if little > big { UTF_16LE } else { UTF_16BE }, 0),
            false => (UTF_8, 0),
        }
    })
}

/// Enough of a file to tell its encoding by.
fn sample(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(1 << 16)]
}

/// Decodes Unicode or Notepad's "ANSI", and names the encoding.
pub(crate) fn decode_any(bytes: Vec<u8>) -> Result<(String, &'static str), Phrase> {
    let decode = |encoding: &'static Encoding, bytes: &[u8]| {
        (encoding.decode(bytes).0.into_owned(), encoding)
    };
    let (text, encoding) = match unicode_encoding(&bytes) {
        (encoding, 0) if encoding == UTF_8 => match String::from_utf8(bytes) {
            Ok(text) => (text, UTF_8),
            Err(error) => {
                let (bytes, readable) = (error.as_bytes(), error.utf8_error().valid_up_to());
                let line = bytes[..readable].iter().rposition(|byte| *byte == b'\n').unwrap_or(0);
                decode(legacy_encoding(sample(&bytes[line..])), bytes)
            }
        },
        (encoding, _) => decode(encoding, &bytes),
    };
    if text.contains('\0') {
        Err(Phrase::new("file-not-text"))
    } else {
        Ok((text, encoding.name()))
    }
}

/// The lines of a file that a teacher wrote.
pub(crate) fn lines_of(bytes: &[u8]) -> Result<Vec<String>, Phrase> {
    if bytes.len() > LARGEST_FILE {
        return Err(Phrase::new("file-too-large"));
    }
    let (text, _) = decode_any(bytes.to_vec())?;
    Ok(text.replace("\r\n", "\n").split(['\n', '\r']).map(String::from).collect())
}

fn legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    // A grid of full-width dots, or a label of two characters, is too little for the detector.
    const FAMILIAR: &str = "．０１□■●○☆★＊Ｑ：，、（）第組组個个種种解法答案共皇后";
    let is_familiar = |encoding: &&'static Encoding| {
        let text = encoding.decode_without_bom_handling(bytes).0;
        text.chars().filter(|c| FAMILIAR.contains(*c)).count() * 2
            > text.chars().filter(|c| !c.is_ascii()).count()
    };
    [BIG5, GBK].into_iter().find(is_familiar).unwrap_or_else(|| {
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(bytes, false);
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

//! Turns a file's bytes into text.

use super::reading::LARGEST_FILE;
use crate::text::{Language, Phrase};
use encoding_rs::{Encoding, UTF_8};
use std::str::FromStr;

/// Turns bytes into text. UTF-8 and a byte order mark speak for themselves. Any other encoding is
/// guessed, with a [`Language`] as the hint, unless this was parsed from its name.
#[derive(Clone, Copy, Debug, Default)]
pub struct Decoder {
    language: Language,
    named: Option<&'static Encoding>,
}

impl From<Language> for Decoder {
    fn from(language: Language) -> Self {
        Self { language, named: None }
    }
}

impl FromStr for Decoder {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let named = Encoding::for_label_no_replacement(name.as_bytes());
        named.ok_or("give the name of an encoding, such as big5, gbk or windows-1252")?;
        Ok(Self { named, ..Self::default() })
    }
}

#[derive(Clone)]
pub struct Decoded {
    pub text: String,
    pub encoding: &'static str,
    /// What to add if the text is not understood, because its encoding is a guess.
    pub doubt: Option<Phrase>,
}

impl From<String> for Decoded {
    fn from(text: String) -> Self {
        Self { text, encoding: UTF_8.name(), doubt: None }
    }
}

/// `text` in the encoding that a file was read in, with a byte order mark if its `start` had one.
pub fn encode_like(text: &str, encoding: &str, start: &[u8]) -> Vec<u8> {
    let mark = if Encoding::for_bom(start).is_some() { "\u{feff}" } else { "" };
    let (text, encoding) =
        ([mark, text].concat(), Encoding::for_label(encoding.as_bytes()).unwrap_or(UTF_8));
    match encoding.name() {
        // The library writes no UTF-16.
        "UTF-16LE" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "UTF-16BE" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(&text).0.into(),
    }
}

impl Decoder {
    pub fn decode(self, bytes: Vec<u8>) -> Result<Decoded, Phrase> {
        let (text, encoding, _) = self.encoding_of(&bytes).decode(&bytes);
        let text = match text {
            // A file of answers can be too large to copy.
            std::borrow::Cow::Borrowed(text) if text.len() == bytes.len() => {
                String::from_utf8(bytes).ok()
            }
            text => Some(text.into_owned()),
        };
        let text = text.filter(|text| !text.contains('\0')).ok_or(Phrase::new("file-not-text"))?;
        let is_guessed = self.named.is_none() && encoding.output_encoding() != UTF_8;
        let doubt =
            is_guessed.then(|| Phrase::new("encoding-guessed").with("name", encoding.name()));
        Ok(Decoded { text, encoding: encoding.name(), doubt })
    }

    /// Names or paths. Those of their parts that are not UTF-8 are taken to share one encoding.
    pub fn file_names(self, names: &[&[u8]]) -> Vec<String> {
        let is_slash = |byte: &u8| *byte == b'/';
        let parts = names.iter().flat_map(|name| name.split_inclusive(is_slash));
        let old = Vec::from_iter(parts.filter(|part| str::from_utf8(part).is_err()));
        let encoding = self.encoding_of(&old.join(&b'\n'));
        let decode = |part| {
            str::from_utf8(part)
                .map_or_else(|_| encoding.decode_without_bom_handling(part).0, Into::into)
        };
        names.iter().map(|name| name.split_inclusive(is_slash).map(decode).collect()).collect()
    }

    /// The text of a file that a teacher wrote.
    pub fn decode_small(self, bytes: &[u8]) -> Result<Decoded, Phrase> {
        if bytes.len() > LARGEST_FILE {
            return Err(Phrase::new("file-too-large"));
        }
        self.decode(bytes.to_vec())
    }

    fn encoding_of(self, bytes: &[u8]) -> &'static Encoding {
        /// Bytes. The detector would take minutes over the largest file of answers.
        const SAMPLE: usize = 1 << 16;
        let unusual = &bytes[Encoding::ascii_valid_up_to(bytes)..];
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(&unusual[..unusual.len().min(SAMPLE)], false);
        let region: Option<&[u8]> = match self.language {
            Language::English => None,
            Language::Traditional => Some(b"tw"),
            Language::Simplified => Some(b"cn"),
        };
        let guess = detector.guess(region, true);
        // One class hands in several encodings. But ASCII in UTF-16 is valid UTF-8 too.
        self.named.filter(|_| guess != UTF_8 || bytes.contains(&0)).unwrap_or(guess)
    }
}

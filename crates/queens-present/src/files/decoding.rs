//! Turns a file's bytes into text.

use super::reading::LARGEST_FILE;
use crate::text::{Language, Phrase};
use encoding_rs::{BIG5, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};
use std::str::FromStr;

/// Turns bytes into text. Unicode is always known by itself. Any other encoding is guessed, with the
/// help of a [`Language`], unless this was parsed from its name.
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

/// A file's text, and how it was read.
#[derive(Clone)]
pub struct Decoded {
    pub text: String,
    pub encoding: &'static str,
}

impl From<String> for Decoded {
    fn from(text: String) -> Self {
        Self { text, encoding: UTF_8.name() }
    }
}

impl Decoder {
    pub fn decode(self, bytes: Vec<u8>) -> Result<Decoded, Phrase> {
        let encoding = self.encoding_of(&bytes);
        let text = match encoding.decode(&bytes).0 {
            // A file of answers can be too large to copy.
            std::borrow::Cow::Borrowed(text) if text.len() == bytes.len() => {
                String::from_utf8(bytes).ok()
            }
            text => Some(text.into_owned()),
        };
        let text = text.filter(|text| !text.contains('\0')).ok_or(Phrase::new("file-not-text"))?;
        Ok(Decoded { text, encoding: encoding.name() })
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
        const SAMPLE: usize = 1 << 16;
        let sample = |from: usize| &bytes[from..bytes.len().min(from + SAMPLE)];
        let unicode = Encoding::for_bom(bytes).map(|it| it.0).or_else(|| unmarked_utf16(sample(0)));
        let unicode = unicode.or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8));
        unicode.or(self.named).unwrap_or_else(|| {
            let text = sample(Encoding::ascii_valid_up_to(bytes));
            let mut detector = chardetng::EncodingDetector::new();
            detector.feed(text, false);
            let region: Option<&[u8]> = match self.language {
                Language::English => None,
                Language::Traditional => Some(b"tw"),
                Language::Simplified => Some(b"cn"),
            };
            // The hint overrules all evidence: with "tw", pages of GBK are taken for Big5.
            let unhinted = Some(detector.guess(None, false)).filter(|it| [BIG5, GBK].contains(it));
            short_chinese(text).or(unhinted).unwrap_or_else(|| detector.guess(region, false))
        })
    }
}

/// No library knows UTF-16 without its mark. Our formats are mostly ASCII, so zero bytes show it.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes.as_chunks::<2>().0;
    let little = units.iter().filter(|unit| matches!(unit, [1..=127, 0])).count();
    let big = units.iter().filter(|unit| matches!(unit, [0, 1..=127])).count();
    (8 * little.max(big) > units.len()).then_some(if little > big { UTF_16LE } else { UTF_16BE })
}

/// A grid of full-width dots is too little for the detector, unless the reader's language is the
/// writer's. Such files have always been read in every language, and only this keeps them so.
fn short_chinese(bytes: &[u8]) -> Option<&'static Encoding> {
    const USUAL: &str = "．０１□■●○☆★＊Ｑ：，、（）第组組个個种種解法答案共皇后";
    [BIG5, GBK].into_iter().find(|encoding| {
        let text = encoding.decode_without_bom_handling(bytes).0;
        2 * text.chars().filter(|c| USUAL.contains(*c)).count()
            > text.chars().filter(|c| !c.is_ascii()).count()
    })
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark. `None` if it is neither.
pub fn decode_text(bytes: &[u8]) -> Option<String> {
    let (text, encoding, has_errors) = Decoder::default().encoding_of(bytes).decode(bytes);
    (encoding.output_encoding() == UTF_8 && !has_errors).then(|| text.into())
}

//! The embedded fonts.

use crate::text::Language;

/// An embedded subset of Noto Sans CJK.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    /// Its file's name.
    pub name: &'static str,
    /// Its OpenType data.
    pub data: &'static [u8],
}

macro_rules! font {
    ($name:literal) => {
        Font { name: $name, data: include_bytes!(asset!("fonts/", $name, ".otf")) }
    };
}

static TRADITIONAL: [Font; 2] = [font!("sans-tc-regular"), font!("sans-tc-bold")];
static SIMPLIFIED: [Font; 2] = [font!("sans-sc-regular"), font!("sans-sc-bold")];

impl Font {
    /// The fonts to try, in order. The two regions draw some characters and punctuation
    /// differently, so the language's own comes first.
    pub fn stack(language: Language, bold: bool) -> Vec<Self> {
        let [own, other] = match language {
            Language::Simplified => [SIMPLIFIED, TRADITIONAL],
            Language::English | Language::Traditional => [TRADITIONAL, SIMPLIFIED],
        };
        bold.then_some(own[1]).into_iter().chain([own[0], other[0]]).collect()
    }
}

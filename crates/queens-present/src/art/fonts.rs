//! The embedded fonts.

use crate::text::Language;

/// An embedded subset of a Noto Sans font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    /// Its file's name.
    pub name: &'static str,
    /// Its OpenType data.
    pub data: &'static [u8],
}

macro_rules! font {
    ($name:literal) => {
        font!($name, ".otf")
    };
    ($name:literal, $ending:literal) => {
        Font { name: $name, data: include_bytes!(asset!("fonts/", $name, $ending)) }
    };
}

static TRADITIONAL: [Font; 2] = [font!("sans-tc-regular"), font!("sans-tc-bold")];
static SIMPLIFIED: [Font; 2] = [font!("sans-sc-regular"), font!("sans-sc-bold")];
static EUROPEAN: [Font; 2] = [font!("sans-regular", ".ttf"), font!("sans-bold", ".ttf")];
static MATHEMATICS: Font = font!("sans-math", ".ttf");

impl Font {
    /// The fonts to try, in order. The two regions draw some characters and punctuation
    /// differently, so the language's own comes first.
    pub fn stack(language: Language, bold: bool) -> Vec<Self> {
        let [own, other] = regions(language);
        let regular = [own[0], EUROPEAN[0], other[0], MATHEMATICS];
        Self::bold(language).into_iter().filter(|_| bold).chain(regular).collect()
    }

    pub(super) fn bold(language: Language) -> [Self; 2] {
        [regions(language)[0][1], EUROPEAN[1]]
    }
}

fn regions(language: Language) -> [[Font; 2]; 2] {
    match language {
        Language::Simplified => [SIMPLIFIED, TRADITIONAL],
        Language::English | Language::Traditional => [TRADITIONAL, SIMPLIFIED],
    }
}

//! Which font draws a character: one of ours or, on a desktop, one of the system's.

use crate::text::Language;
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

/// One font, which may share its file with others.
#[derive(Clone, Copy)]
pub struct Font {
    /// No two have the same.
    pub name: &'static str,
    pub data: &'static [u8],
    pub index: u32,
}

/// One of the subsets of Noto Sans in `assets/fonts`.
macro_rules! embedded {
    ($name:literal, $ending:literal) => {
        Font { name: $name, data: include_bytes!(asset!("fonts/", $name, $ending)), index: 0 }
    };
}

// Each has its regular weight, and then its bold.
static TRADITIONAL: [Font; 2] =
    [embedded!("sans-tc-regular", ".otf"), embedded!("sans-tc-bold", ".otf")];
static SIMPLIFIED: [Font; 2] =
    [embedded!("sans-sc-regular", ".otf"), embedded!("sans-sc-bold", ".otf")];
static EUROPEAN: [Font; 2] = [embedded!("sans-regular", ".ttf"), embedded!("sans-bold", ".ttf")];
static MATHEMATICS: Font = embedded!("sans-math", ".ttf");

/// The two regions draw some characters and punctuation differently, so the language's own is first.
fn regions(language: Language) -> [[Font; 2]; 2] {
    match language {
        Language::Simplified => [SIMPLIFIED, TRADITIONAL],
        Language::English | Language::Traditional => [TRADITIONAL, SIMPLIFIED],
    }
}

impl Font {
    pub const CODE: Self =
        Self { name: "hack", data: epaint_default_fonts::HACK_REGULAR, index: 0 };

    /// The embedded ones, in the order in which they are tried.
    pub fn stack(language: Language, is_bold: bool) -> Vec<Self> {
        let [own, other] = regions(language);
        let regular = [own[0], EUROPEAN[0], other[0], MATHEMATICS];
        Self::bold(language).into_iter().filter(|_| is_bold).chain(regular).collect()
    }

    fn bold(language: Language) -> [Self; 2] {
        [regions(language)[0][1], EUROPEAN[1]]
    }

    /// The first of ours that has the character, or else one of the system's.
    pub fn find(language: Language, character: char) -> Option<Self> {
        let mut ours = Self::stack(language, false).into_iter();
        ours.find(|font| font.has(character)).or_else(|| Self::of_system(language, character))
    }

    /// A line is bold only if all of it can be: the bold fonts have few Chinese characters.
    pub fn can_be_bold(language: Language, text: &str) -> bool {
        let is_bold = |c| Self::bold(language).into_iter().any(|font| font.has(c));
        text.chars().all(|c| c.is_ascii() || is_bold(c))
    }

    pub fn has(self, character: char) -> bool {
        glyph_in(self.data, self.index, character).is_some()
    }

    /// How far its baseline lies below the middle of its line, in font sizes.
    pub fn baseline(self) -> f32 {
        let line = self.parsed().metrics(Size::new(1.0), LocationRef::default());
        (line.ascent + line.descent - line.leading) / 2.0
    }

    pub(crate) fn parsed(self) -> FontRef<'static> {
        FontRef::from_index(self.data, self.index).expect("only a font that reads is ever kept")
    }

    #[cfg(target_family = "wasm")]
    fn of_system(_: Language, _: char) -> Option<Self> {
        None
    }

    #[cfg(not(target_family = "wasm"))]
    fn of_system(language: Language, character: char) -> Option<Self> {
        // From Hebrew to Burmese, letters join or run leftwards, and would be drawn wrongly.
        let needs_shaping = ('\u{590}'..='\u{109f}').contains(&character);
        let has = |data: &[u8], index| glyph_in(data, index, character).is_some();
        let found = (!needs_shaping).then(|| super::system_fonts::find(language, character, has));
        found.flatten().map(|(name, data, index)| Self { name, data, index })
    }
}

/// A glyph that is only a picture, as an emoji is, does not count.
fn glyph_in(data: &[u8], index: u32, character: char) -> Option<GlyphId> {
    let font = FontRef::from_index(data, index).ok()?;
    let id = font.charmap().map(character).filter(|id| *id != GlyphId::NOTDEF)?;
    (font.color_glyphs().get(id).is_none() && font.outline_glyphs().get(id).is_some()).then_some(id)
}

/// Each letter joined with its accents, and nothing that takes no room.
pub fn drawable(text: &str) -> String {
    text.nfc().filter(|c| !is_invisible(*c)).collect()
}

pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// `U+1F980 U+1F40D`: a character that cannot be drawn cannot be shown in the message either.
pub fn code_points(characters: impl IntoIterator<Item = char>) -> String {
    Vec::from_iter(characters.into_iter().map(|c| format!("U+{:04X}", u32::from(c)))).join(" ")
}

#[test]
fn greek_and_mathematics_need_none_of_the_systems_fonts() {
    use crate::text::Named;
    for &language in Language::ALL {
        let ours = Font::stack(language, false);
        let text = drawable("Θ(n²)、Ω(n)、4⁴、Nᴺ、Q₁、Σ、α、≈、①、⌊x⌋、∀∈⊆∞√、ř、Ⅱ、№、e\u{301}");
        let lacking = text.chars().filter(|c| !ours.iter().any(|font| font.has(*c)));
        assert_eq!(String::from_iter(lacking), "", "{language:?}");
        assert!(Font::can_be_bold(language, "Θ(n²) Dvořák’s"));
        assert!(!Font::can_be_bold(language, "第九週　回溯法與複雜度分析"));
    }
}

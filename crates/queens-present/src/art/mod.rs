//! Styles, marks and fonts. All art is SVG, rasterised at the size at which it is shown.

mod board;
mod marks;
mod own_styles;
mod palette;
mod proportions;
mod style_folder;
mod styles;
mod svg;
mod tableau;

pub use marks::Mark;
pub use palette::{Palette, Rgb};
pub use proportions::{ARROW_GAP, LIFTED_OPACITY, Strip, is_crowded, lane, overhang};
pub use resvg::tiny_skia::Pixmap;
pub use style_folder::StyleFault;
pub use styles::{BoardStyle, PieceSet, Styles};
pub use svg::Svg;
pub(crate) use svg::blank;
pub use tableau::Tableau;

use crate::Language;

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

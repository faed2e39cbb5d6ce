//! How an export is written: its format, size and paper.

use crate::text::Named;
use std::ops::RangeInclusive;
use std::path::Path;

/// The width of a PNG or a GIF, in pixels.
pub const WIDTHS: RangeInclusive<u32> = 100..=12_000;
/// Steps a second. Browsers slow a GIF down if its frames are much shorter.
pub const SPEEDS: RangeInclusive<f32> = 0.1..=25.0;

named_enum! {
    Format:
    Png = "png",
    /// Shapes, with the board's texture as a picture inside.
    Svg = "svg",
    /// Pages, whose text can be searched and copied.
    Pdf = "pdf",
    Gif = "gif",
    /// A graph for Graphviz to lay out.
    Dot = "dot",
}

impl Format {
    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        let graphviz = extension.eq_ignore_ascii_case("gv").then_some(Self::Dot);
        Self::from_name(extension).ok().or(graphviz)
    }
}

/// How a subject is written.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub format: Format,
    /// Within [`WIDTHS`], or else one that suits the subject.
    pub width: Option<u32>,
    /// Within [`SPEEDS`].
    pub speed: f32,
}

impl From<Format> for Options {
    fn from(format: Format) -> Self {
        Self { format, width: None, speed: 2.0 }
    }
}

named_enum! {
    #[derive(Default)]
    Paper: #[default] A4 = "a4", Letter = "letter"
}

impl Paper {
    pub fn points(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.276, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

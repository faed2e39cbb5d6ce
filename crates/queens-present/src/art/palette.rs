//! The interface colours that go with a board.

use crate::code::{Token, TokenKind};
use serde::Deserialize;
use std::sync::LazyLock;

/// An sRGB colour, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, red, green, blue]) if digits.len() == 6 => Ok(Self([red, green, blue])),
            _ => Err(format!("{text:?} is not a colour written #rrggbb")),
        }
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Rgb {
    /// This colour, moved that part of the way to `other`.
    pub fn mix(self, other: Self, part: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let [from, to] = [self, other].map(|colour| f32::from(colour.0[channel]));
            (from + (to - from) * part).round() as u8
        }))
    }

    /// The contrast ratio of WCAG 2, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// Black or white, whichever reads better on this colour.
    pub fn ink(self) -> Self {
        let (black, white) = (Self([0; 3]), Self([255; 3]));
        if self.contrast(black) > self.contrast(white) { black } else { white }
    }

    fn luminance(self) -> f32 {
        // A frame asks for each token and each node, and a power is slow.
        static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
            std::array::from_fn(|channel| match channel as f32 / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                light => ((light + 0.055) / 1.055).powf(2.4),
            })
        });
        let [red, green, blue] = self.0.map(|channel| LINEAR[usize::from(channel)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

/// A board's `palette.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Palette {
    /// The window.
    pub background: Rgb,
    /// The panels.
    pub surface: Rgb,
    /// Text on either.
    pub text: Rgb,
    /// Highlights and the main button.
    pub accent: Rgb,
}

impl Palette {
    pub(crate) const ON_WHITE: Self = Self {
        background: Rgb([255; 3]),
        surface: Rgb([244; 3]),
        text: Rgb([24; 3]),
        accent: Rgb([36, 83, 154]),
    };
    pub(crate) const BLACK_AND_WHITE: Self = Self {
        background: Rgb([255; 3]),
        surface: Rgb([255; 3]),
        text: Rgb([0; 3]),
        accent: Rgb([0; 3]),
    };

    pub fn is_dark(self) -> bool {
        self.surface.ink() == Rgb([255; 3])
    }

    /// A button, or a cell on a panel.
    pub fn raised(self) -> Rgb {
        self.surface.mix(self.text, if self.is_dark() { 0.09 } else { 0.05 })
    }

    /// Text that matters less.
    pub fn muted(self) -> Rgb {
        self.surface.mix(self.text, 0.7)
    }

    /// A clash, or a fault.
    pub fn danger(self) -> Rgb {
        self.signal([255, 128, 115], [186, 26, 26])
    }

    /// The colours of a keyword and of a routine's name.
    pub fn syntax(&self) -> [Rgb; 2] {
        let on_dark = [[214, 168, 255], [125, 200, 255]];
        if self.is_dark() { on_dark } else { [[122, 40, 170], [10, 88, 170]] }.map(Rgb)
    }

    pub fn of_token(self, token: &Token) -> Rgb {
        let [keyword, routine] = self.syntax();
        match token.kind {
            TokenKind::Keyword => keyword,
            TokenKind::Routine => routine,
            TokenKind::Literal => self.success(),
            TokenKind::Plain if token.text.starts_with("//") || token.text.starts_with("# ") => {
                self.muted()
            }
            TokenKind::Plain => self.text,
        }
    }

    pub fn success(self) -> Rgb {
        self.signal([125, 222, 150], [16, 112, 56])
    }

    fn signal(self, on_dark: [u8; 3], on_light: [u8; 3]) -> Rgb {
        match self {
            Self::BLACK_AND_WHITE => self.text,
            _ => Rgb(if self.is_dark() { on_dark } else { on_light }),
        }
    }
}

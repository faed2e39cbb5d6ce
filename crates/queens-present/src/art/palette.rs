//! The interface colours that go with a board.

use serde::Deserialize;

/// An sRGB colour, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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

impl Rgb {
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
        let [red, green, blue] = self.0.map(|channel| match f32::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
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

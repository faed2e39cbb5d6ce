//! How large things are on a board, in squares. The window and the exports both draw by these.

use super::marks::Mark;
use super::palette::Rgb;
use queens_core::Size;

/// How far short of the attacked square's middle the line of attack stops.
pub const ARROW_GAP: f32 = 0.52;
/// Of a queen who has just been lifted.
pub const LIFTED_OPACITY: f32 = 0.55;

/// Whether a slender piece would be lost in the chequering, and needs [`Mark::Backing`].
pub fn is_crowded(size: Size) -> bool {
    size.get() > 18
}

/// How far a thing may reach out of its square and still be inside the frame.
pub fn overhang(size: Size) -> f32 {
    (0.05 * size.get() as f32).min(0.3)
}

/// Lines must show on a crowded board too.
fn boldness(size: Size) -> f32 {
    (size.get() as f32 / 8.0).sqrt()
}

impl Mark {
    /// Its side, or the thickness of a beam.
    pub fn side(self, size: Size) -> f32 {
        match self {
            Self::Beam => 0.19 * boldness(size),
            Self::Arrowhead | Self::Sparkle => 0.42 * boldness(size),
            Self::Glory => 1.0 + overhang(size),
            _ => 1.0,
        }
    }
}

/// A band of colour along the column that is being filled.
#[derive(Clone, Copy)]
pub struct Strip {
    /// From the column's left edge.
    pub middle: f32,
    /// Across the column.
    pub width: f32,
    /// Its colour.
    pub colour: Rgb,
    /// From 0 to 1.
    pub opacity: f32,
}

/// A faint wash between two rails; dark under light, so that they show on any square.
pub fn lane(size: Size) -> [Strip; 5] {
    let (rail, light, dark) = (0.045 * boldness(size), Rgb([255, 204, 115]), Rgb([0; 3]));
    [
        (0.5, 1.0, light, 0.05),
        (0.0, 1.8 * rail, dark, 0.7),
        (1.0, 1.8 * rail, dark, 0.7),
        (0.0, rail, light, 1.0),
        (1.0, rail, light, 1.0),
    ]
    .map(|(middle, width, colour, opacity)| Strip { middle, width, colour, opacity })
}

//! How large things are on a board, in squares. The window and the exports both draw by these.

use super::marks::Mark;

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
pub fn boldness(size: Size) -> f32 {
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

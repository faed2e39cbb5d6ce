//! Styles, marks and fonts. All art is SVG, rasterised at the size at which it is shown.

mod board;
mod board_picture;
mod cost;
pub mod fonts;

pub mod look;
mod marks;
mod own_styles;
mod palette;
mod proportions;
mod style_folder;
mod styles;
mod svg;
#[cfg(not(target_family = "wasm"))]
mod system_fonts;
pub mod typesetting;

pub use board_picture::BoardPicture;

pub use marks::Mark;
pub use palette::{Palette, Rgb};
pub use proportions::{is_crowded, overhang};
pub use resvg::tiny_skia::Pixmap;
pub use styles::{BoardStyle, PieceSet, Styles};
pub use svg::{Svg, blank};

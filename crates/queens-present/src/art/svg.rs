//! Reads and rasterises one SVG drawing.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, Options, Tree};

/// A parsed drawing.
pub struct Svg(Tree);

impl Svg {
    /// Parses `text`. The drawing cannot pull in any other file or address.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let image_href_resolver = ImageHrefResolver {
            resolve_data: Box::new(|_, _, _| None),
            resolve_string: Box::new(|_, _| None),
        };
        let options = Options { image_href_resolver, ..Options::default() };
        Tree::from_str(text, &options).map(Self).map_err(|error| error.to_string())
    }

    /// How many squares wide the drawing is.
    pub(super) fn squares(&self) -> u32 {
        let size = self.0.size();
        ((size.width() / size.height()).round() as u32).clamp(1, 16)
    }

    /// The drawing, stretched to that many pixels.
    pub fn rasterise(&self, width: u32, height: u32) -> Pixmap {
        let mut pixmap = blank(width, height);
        let size = self.0.size();
        let scale = Transform::from_scale(
            pixmap.width() as f32 / size.width(),
            pixmap.height() as f32 / size.height(),
        );
        resvg::render(&self.0, scale, &mut pixmap.as_mut());
        pixmap
    }
}

pub(super) fn blank(width: u32, height: u32) -> Pixmap {
    const LARGEST_SIDE: u32 = 1 << 14;
    Pixmap::new(width.clamp(1, LARGEST_SIDE), height.clamp(1, LARGEST_SIDE))
        .expect("the sides are clamped to what a pixmap can hold")
}

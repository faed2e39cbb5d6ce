//! Reads and rasterises one SVG drawing.

use super::palette::Rgb;
use resvg::tiny_skia::{Path, Pixmap, Transform};
use resvg::usvg::{Group, ImageHrefResolver, Node, Options, Paint, Tree, WriteOptions, filter};
use std::sync::{Arc, OnceLock};

#[derive(Clone)]
pub struct Svg {
    /// One of our own is parsed when it is first drawn, for most never are.
    text: &'static str,
    tree: Arc<OnceLock<Tree>>,
}

impl Svg {
    /// Parses `text`. The drawing cannot pull in any other file or address.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        Ok(Self { text: "", tree: OnceLock::from(parse(text)?).into() })
    }

    pub(super) fn built_in(text: &'static str) -> Self {
        Self { text, tree: Arc::default() }
    }

    fn tree(&self) -> &Tree {
        self.tree.get_or_init(|| parse(self.text).expect("the built-in art is tested"))
    }

    pub(super) fn is_affordable(&self) -> bool {
        super::cost::is_affordable(self.tree())
    }

    pub(super) fn squares(&self) -> u32 {
        let size = self.tree().size();
        ((size.width() / size.height()).round() as u32).clamp(1, 16)
    }

    pub fn application_icon() -> Self {
        Self::built_in(include_str!(asset!("icon.svg")))
    }

    /// The drawing in the middle of a square of that many pixels, keeping its shape.
    pub fn icon(&self, side: u32) -> Pixmap {
        self.draw(blank(side, side), self.fitted(side as f32))
    }

    /// Puts the drawing in the middle of a square with that side.
    fn fitted(&self, side: f32) -> Transform {
        let size = self.tree().size();
        let scale = side / size.width().max(size.height());
        let [left, top] = [size.width(), size.height()].map(|length| (side - length * scale) / 2.0);
        Transform::from_scale(scale, scale).post_translate(left, top)
    }

    /// Markup that fits the drawing into the middle of the unit square. Its ids begin with `prefix`.
    pub(crate) fn in_unit_square(&self, prefix: &str) -> String {
        let Transform { sx: scale, tx: left, ty: top, .. } = self.fitted(1.0);
        let options = WriteOptions { id_prefix: Some(prefix.into()), ..WriteOptions::default() };
        // usvg writes an id as it is, but for its quotes. Every second part here is an attribute's value.
        let escaped = |(index, part): (usize, &str)| match index % 2 {
            0 => part.into(),
            _ => part.replace('&', "&amp;").replace('<', "&lt;"),
        };
        let markup = self.tree().to_string(&options);
        let markup = Vec::from_iter(markup.split('"').enumerate().map(escaped)).join("\"");
        format!("<g transform=\"translate({left} {top}) scale({scale})\">{markup}</g>")
    }

    /// The same as filled shapes, each with one colour and its opacity, and with no shadows.
    pub(crate) fn flat_shapes(&self) -> Vec<(Path, Rgb, f32)> {
        let mut shapes = Vec::new();
        flatten(self.tree().root(), self.fitted(1.0), 1.0, &mut shapes);
        shapes
    }

    pub(super) fn stretched(&self, width: u32, height: u32) -> Pixmap {
        let size = self.tree().size();
        let scale =
            Transform::from_scale(width as f32 / size.width(), height as f32 / size.height());
        self.draw(blank(width, height), scale)
    }

    fn draw(&self, mut pixmap: Pixmap, transform: Transform) -> Pixmap {
        resvg::render(self.tree(), transform, &mut pixmap.as_mut());
        pixmap
    }
}

fn parse(text: &str) -> Result<Tree, String> {
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    let options = Options { image_href_resolver, ..Options::default() };
    Tree::from_str(text, &options).map_err(|error| error.to_string())
}

fn flatten(group: &Group, place: Transform, opacity: f32, shapes: &mut Vec<(Path, Rgb, f32)>) {
    let last_effect = group.filters().last().and_then(|it| it.primitives().last());
    if last_effect.is_some_and(|it| matches!(it.kind(), filter::Kind::GaussianBlur(_))) {
        return;
    }
    let (place, opacity) = (place.pre_concat(group.transform()), opacity * group.opacity().get());
    for node in group.children() {
        match node {
            Node::Group(group) => flatten(group, place, opacity, shapes),
            Node::Path(path) => {
                let fill =
                    path.fill().map(|it| (Some(path.data().clone()), it.paint(), it.opacity()));
                let stroke = path.stroke().map(|it| {
                    (path.data().stroke(&it.to_tiny_skia(), 1.0), it.paint(), it.opacity())
                });
                shapes.extend([fill, stroke].into_iter().flatten().filter_map(
                    |(outline, paint, own)| {
                        let (colour, clearness) = middle_colour(paint)?;
                        Some((outline?.transform(place)?, colour, opacity * own.get() * clearness))
                    },
                ));
            }
            Node::Image(_) | Node::Text(_) => {}
        }
    }
}

/// And its mean opacity.
fn middle_colour(paint: &Paint) -> Option<(Rgb, f32)> {
    let stops = match paint {
        Paint::Color(it) => return Some((Rgb([it.red, it.green, it.blue]), 1.0)),
        Paint::LinearGradient(it) => it.stops(),
        Paint::RadialGradient(it) => it.stops(),
        Paint::Pattern(_) => return None,
    };
    let it = stops.get(stops.len().saturating_sub(1) / 2)?.color();
    let opacity = stops.iter().map(|stop| stop.opacity().get()).sum::<f32>() / stops.len() as f32;
    Some((Rgb([it.red, it.green, it.blue]), opacity))
}

pub fn blank(width: u32, height: u32) -> Pixmap {
    const LARGEST_SIDE: u32 = 1 << 15;
    Pixmap::new(width.clamp(1, LARGEST_SIDE), height.clamp(1, LARGEST_SIDE))
        .expect("the sides are clamped to what a pixmap can hold")
}

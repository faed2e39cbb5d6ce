//! Drawings as the pages of a PDF, one unit to a point. Shapes and text are vectors; art is placed
//! as images, each stored once, because PDF has nothing like the filters that it is drawn with.

use crate::art::Rgb;
use crate::art::look::Art;
use crate::art::typesetting::{EM, Type};
use crate::export::drawing::{Drawing, Item, failed, side_of};
use crate::export::studio::Studio;
use crate::text::{Named, Phrase};
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, color::rgb};
use resvg::tiny_skia::{self, PathSegment};
use std::collections::HashMap;

/// Older readers refuse a page that is longer than this, in points.
const LONGEST_PAGE: f32 = 14_400.0;

struct Resources<'a> {
    studio: &'a Studio,
    fonts: HashMap<&'static str, Option<Font>>,
    images: HashMap<(Art, u32), Image>,
}

pub fn write(studio: &Studio, pages: &[Drawing]) -> Result<Vec<u8>, Phrase> {
    let mut document = Document::new();
    let title = pages.first().map(|page| page.title.clone()).unwrap_or_default();
    let language = studio.words.language().name().into();
    document.set_metadata(
        Metadata::new().title(title).language(language).creator(super::signature::MAKER.into()),
    );
    let mut resources = Resources { studio, fonts: HashMap::new(), images: HashMap::new() };
    for drawing in pages {
        let scale = (LONGEST_PAGE / drawing.width.max(drawing.height)).min(1.0);
        let settings = PageSettings::from_wh(drawing.width * scale, drawing.height * scale);
        let mut page = document.start_page_with(settings.unwrap_or_default());
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(scale, scale));
        drawing.items.iter().for_each(|item| resources.draw(&mut surface, item));
        for (picture, area) in &drawing.pictures {
            let Some(size) = Size::from_wh(area.width(), area.height()) else { continue };
            let pixels = tiny_skia::Pixmap::clone(picture).take_demultiplied();
            surface.push_transform(&Transform::from_translate(area.left, area.top));
            surface.draw_image(Image::from_rgba8(pixels, picture.width(), picture.height()), size);
            surface.pop();
        }
        surface.pop();
    }
    document.finish().map_err(|error| failed(format!("{error:?}")))
}

impl Resources<'_> {
    fn draw(&mut self, surface: &mut Surface, item: &Item) {
        match item {
            Item::Shape { path, colour, opacity, stroke } => {
                let (paint, opacity) = (paint(*colour), fraction(*opacity));
                let fill = Fill { paint: paint.clone(), opacity, ..Fill::default() };
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let outline = Stroke { paint, opacity, line_cap, line_join, ..Stroke::default() };
                surface.set_fill(stroke.is_none().then_some(fill));
                surface.set_stroke(stroke.map(|width| Stroke { width, ..outline }));
                converted(path).iter().for_each(|path| surface.draw_path(path));
            }
            Item::Text { text, start, style } => self.text(surface, text, *start, *style),
            Item::Art { art, place, opacity } => {
                let tiny_skia::Transform { sx, ky, kx, sy, tx, ty } = *place;
                let Some(unit) = Size::from_wh(1.0, 1.0) else { return };
                surface.push_transform(&Transform::from_row(sx, ky, kx, sy, tx, ty));
                surface.push_opacity(fraction(*opacity));
                surface.draw_image(self.image(*art, side_of(*place)), unit);
                surface.pop();
                surface.pop();
            }
        }
    }

    fn image(&mut self, art: Art, points: f32) -> Image {
        // Pieces have edges, which need 600 dots to the inch; a texture needs far fewer.
        let pixels = match art {
            Art::Board(..) => (points * 2.0).max(600.0),
            _ => (points * 600.0 / 72.0).min(512.0),
        };
        let image = self.images.entry((art, pixels as u32)).or_insert_with(|| {
            let pixmap = tiny_skia::Pixmap::clone(&self.studio.raster(art, pixels));
            let side = pixmap.width();
            Image::from_rgba8(pixmap.take_demultiplied(), side, side)
        });
        image.clone()
    }

    fn text(&mut self, surface: &mut Surface, text: &str, [x, y]: [f32; 2], style: Type) {
        surface.set_fill(Some(Fill { paint: paint(style.colour), ..Fill::default() }));
        surface.set_stroke(None);
        for run in style.glyphs(text).chunk_by(|one, next| one.font.name == next.font.name) {
            let file = run[0].font;
            let font = self
                .fonts
                .entry(file.name)
                .or_insert_with(|| Font::new(file.data.into(), file.index));
            let Some(font) = font.clone() else { continue };
            let glyphs = Vec::from_iter(run.iter().map(|glyph| {
                let (id, advance) = (GlyphId::new(glyph.id), glyph.advance / EM);
                KrillaGlyph::new(id, advance, 0.0, 0.0, 0.0, glyph.bytes.clone(), None)
            }));
            let start = Point::from_xy(x + run[0].x * style.size / EM, y);
            surface.draw_glyphs(start, &glyphs, font, text, style.size, false);
        }
    }
}

fn paint(Rgb([red, green, blue]): Rgb) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

fn fraction(value: f32) -> NormalizedF32 {
    NormalizedF32::new(value).unwrap_or(NormalizedF32::ONE)
}

fn converted(path: &tiny_skia::Path) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => builder.move_to(to.x, to.y),
            PathSegment::LineTo(to) => builder.line_to(to.x, to.y),
            PathSegment::QuadTo(by, to) => builder.quad_to(by.x, by.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => builder.close(),
        }
    }
    builder.finish()
}

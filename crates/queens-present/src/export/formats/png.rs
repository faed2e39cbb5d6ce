//! A drawing as pixels.

use super::signature::signed_png;
use crate::art::typesetting::EM;
use crate::art::{Pixmap, Rgb, blank};
use crate::export::drawing::{Drawing, Item, side_of};
use crate::export::studio::Studio;
use crate::text::Phrase;
use resvg::tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, Paint, PixmapPaint, Stroke, Transform,
};
use std::ops::Range;

/// A large picture is drawn this many items at a time, so that it can be cancelled.
const ITEMS_A_SLICE: usize = 400;

pub struct Raster {
    drawing: Drawing,
    pixmap: Pixmap,
    drawn: usize,
}

impl Raster {
    pub fn new(drawing: Drawing, scale: f32) -> Self {
        Self { pixmap: empty(&drawing, scale), drawing, drawn: 0 }
    }

    /// Draws one more slice, and returns the file if that was the last.
    pub fn work(&mut self, studio: &Studio) -> Result<Option<Vec<u8>>, Phrase> {
        let slice = self.drawn..self.drawing.items.len().min(self.drawn + ITEMS_A_SLICE);
        self.drawn = slice.end;
        draw(&mut self.pixmap, studio, &self.drawing, slice);
        (self.drawn == self.drawing.items.len()).then(|| signed_png(&self.pixmap)).transpose()
    }
}

pub fn rasterise(studio: &Studio, drawing: &Drawing, scale: f32) -> Pixmap {
    let mut pixmap = empty(drawing, scale);
    draw(&mut pixmap, studio, drawing, 0..drawing.items.len());
    pixmap
}

fn empty(drawing: &Drawing, scale: f32) -> Pixmap {
    blank((drawing.width * scale).round() as u32, (drawing.height * scale).round() as u32)
}

fn draw(pixmap: &mut Pixmap, studio: &Studio, drawing: &Drawing, items: Range<usize>) {
    let [width, height] = [pixmap.width(), pixmap.height()].map(|side| side as f32);
    // Rounding must not leave a line of clear pixels along an edge.
    let page = Transform::from_scale(width / drawing.width, height / drawing.height);
    for item in &drawing.items[items] {
        match item {
            Item::Shape { path, colour, opacity, stroke: None } => {
                pixmap.fill_path(path, &paint(*colour, *opacity), FillRule::Winding, page, None);
            }
            Item::Shape { path, colour, opacity, stroke: Some(width) } => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke { width: *width, line_cap, line_join, ..Stroke::default() };
                pixmap.stroke_path(path, &paint(*colour, *opacity), &stroke, page, None);
            }
            Item::Text { text, start: [x, y], style } => {
                let line = page.pre_translate(*x, *y).pre_scale(style.size / EM, style.size / EM);
                for glyph in style.glyphs(text) {
                    let Some(outline) = glyph.outline() else { continue };
                    let (ink, place) = (paint(style.colour, 1.0), line.pre_translate(glyph.x, 0.0));
                    pixmap.fill_path(&outline, &ink, FillRule::Winding, place, None);
                }
            }
            Item::Art { art, place, opacity } => {
                let place = page.pre_concat(*place);
                let image = studio.raster(*art, side_of(place));
                let (mut paint, unit) = (PixmapPaint::default(), 1.0 / image.width() as f32);
                paint.opacity = *opacity;
                // Upright art is drawn at its own size, on whole pixels, and so stays sharp.
                let place = if !place.has_skew() && (place.sx / place.sy - 1.0).abs() < 0.01 {
                    Transform::from_translate(place.tx.round(), place.ty.round())
                } else {
                    paint.quality = FilterQuality::Bilinear;
                    place.pre_scale(unit, unit)
                };
                pixmap.draw_pixmap(0, 0, Pixmap::as_ref(&image), &paint, place, None);
            }
        }
    }
}

fn paint(Rgb([red, green, blue]): Rgb, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0).round() as u8);
    paint
}

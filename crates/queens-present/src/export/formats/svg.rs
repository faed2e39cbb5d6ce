//! A drawing as SVG that needs no other file. Text is written as outlines, so that it needs no font
//! either, and is repeated in `aria-label` for searches and screen readers.

use crate::art::Rgb;
use crate::art::look::Art;
use crate::art::typesetting::{EM, Type};
use crate::export::drawing::{Drawing, Item, failed, side_of};
use crate::export::studio::Studio;
use crate::text::{Named, Phrase};
use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::tiny_skia::{Path, PathSegment, Transform};
use std::collections::HashMap;

/// Pixels of the board's texture to one unit of the drawing.
const TEXTURE_DETAIL: f32 = 1.5;

#[derive(Default)]
struct Document {
    definitions: String,
    body: String,
    art: HashMap<Art, usize>,
    glyphs: HashMap<(&'static str, u32), usize>,
}

pub fn write(studio: &Studio, drawing: &Drawing) -> Result<String, Phrase> {
    let mut document = Document::default();
    for item in &drawing.items {
        match item {
            Item::Shape { path, colour, opacity, stroke } => {
                document.shape(path, *colour, *opacity, *stroke)
            }
            Item::Text { text, start, style } => document.text(text, *start, *style),
            Item::Art { art, place, opacity } => document.art(studio, *art, *place, *opacity)?,
        }
    }
    let Drawing { width, height, title, .. } = drawing;
    let Document { definitions, body, .. } = document;
    let (language, title) = (studio.words.language().name(), escape(title));
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" xml:lang=\"{language}\">\n\
         <title>{title}</title>\n<defs>\n{definitions}</defs>\n{body}</svg>\n"
    ))
}

impl Document {
    fn shape(&mut self, path: &Path, colour: Rgb, opacity: f32, stroke: Option<f32>) {
        let paint = match stroke {
            None => format!("fill=\"{colour}\""),
            Some(width) => format!(
                "fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" \
                 stroke-linecap=\"round\" stroke-linejoin=\"round\""
            ),
        };
        self.body += &format!("<path d=\"{}\" {paint}{}/>\n", path_data(path), faded(opacity));
    }

    fn text(&mut self, text: &str, [x, y]: [f32; 2], style: Type) {
        let (label, colour, scale) = (escape(text), style.colour, style.size / EM);
        self.body += &format!(
            "<g aria-label=\"{label}\" fill=\"{colour}\" transform=\"translate({x:.2} {y:.2}) scale({scale})\">"
        );
        for glyph in style.glyphs(text) {
            let Some(outline) = glyph.outline() else { continue };
            let next = self.glyphs.len();
            let id = self.glyphs.entry((glyph.font.name, glyph.id)).or_insert_with(|| {
                self.definitions +=
                    &format!("<path id=\"g{next}\" d=\"{}\"/>\n", path_data(&outline));
                next
            });
            self.body += &format!("<use xlink:href=\"#g{id}\" x=\"{}\"/>", glyph.x);
        }
        self.body += "</g>\n";
    }

    fn art(
        &mut self,
        studio: &Studio,
        art: Art,
        place: Transform,
        opacity: f32,
    ) -> Result<(), Phrase> {
        let next = self.art.len();
        let id = *self.art.entry(art).or_insert(next);
        if id == next {
            // The texture is made with filters, which slide programs do not draw.
            let unit_square = match studio.svg(art) {
                Some(svg) => svg.in_unit_square(&format!("a{id}-")),
                None => {
                    let png = studio.raster(art, side_of(place) * TEXTURE_DETAIL).encode_png();
                    let png = BASE64_STANDARD.encode(png.map_err(failed)?);
                    format!(
                        "<image width=\"1\" height=\"1\" xlink:href=\"data:image/png;base64,{png}\"/>"
                    )
                }
            };
            self.definitions += &format!("<g id=\"a{id}\">{unit_square}</g>\n");
        }
        let Transform { sx, ky, kx, sy, tx, ty } = place;
        self.body += &format!(
            "<use xlink:href=\"#a{id}\" transform=\"matrix({sx} {ky} {kx} {sy} {tx} {ty})\"{}/>\n",
            faded(opacity)
        );
        Ok(())
    }
}

fn faded(opacity: f32) -> String {
    if opacity < 1.0 { format!(" opacity=\"{opacity}\"") } else { String::new() }
}

fn path_data(path: &Path) -> String {
    let segment = |segment| {
        let (command, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(by, to) => ('Q', vec![by, to]),
            PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
            PathSegment::Close => ('Z', vec![]),
        };
        let numbers = points.iter().flat_map(|point| [point.x, point.y]);
        let numbers: Vec<String> =
            numbers.map(|it| ((it * 100.0).round() / 100.0).to_string()).collect();
        format!("{command}{}", numbers.join(" "))
    };
    path.segments().map(segment).collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

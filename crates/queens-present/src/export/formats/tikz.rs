//! Drawings as a LaTeX document with a `tikzpicture` on each page. It needs no other file, and only
//! pdfLaTeX: art is drawn in flat colours, and any text but plain English is written as outlines.

use crate::art::Rgb;
use crate::art::look::{Art, Point};
use crate::art::typesetting::{EM, Type};
use crate::export::drawing::{Drawing, Item, rectangle};
use crate::export::studio::Studio;
use crate::text::printable;
use resvg::tiny_skia::{Path, PathSegment, Transform};
use std::collections::HashMap;

/// TeX's points to one unit of a drawing: a board then fits a column of text.
const SCALE: f32 = 0.5;
/// TeX has no length over 16,383 points.
const LONGEST_SIDE: f32 = 5_000.0;
/// The side of the square that a piece of art is defined in.
const ART: f32 = 100.0;

struct Document<'a> {
    studio: &'a Studio,
    scale: f32,
    definitions: String,
    body: String,
    art: HashMap<Art, usize>,
}

pub fn write(studio: &Studio, pages: &[Drawing]) -> String {
    let [width, height] =
        pages.iter().fold([1f32; 2], |most, it| [most[0].max(it.width), most[1].max(it.height)]);
    let (scale, (definitions, body, art)) =
        (SCALE.min(LONGEST_SIDE / width.max(height)), Default::default());
    let mut document = Document { studio, scale, definitions, body, art };
    let (width, height) = (width * scale, height * scale);
    for page in pages {
        document.body += &format!(
            "\n% {}\n\\noindent\\begin{{tikzpicture}}[x=1pt, y=-1pt, line cap=round, line join=round]\n\
             \\useasboundingbox (0,0) rectangle ({width:.2},{height:.2});\n",
            printable(&page.title, usize::MAX)
        );
        page.items.iter().for_each(|item| document.item(item));
        document.body += "\\end{tikzpicture}\\newpage\n";
    }
    let Document { definitions, body, .. } = document;
    format!(
        "\\RequirePackage{{fix-cm}}\n\\documentclass{{article}}\n\
         \\usepackage[paperwidth={:.0}pt, paperheight={:.0}pt, margin=0pt]{{geometry}}\n\
         \\usepackage{{tikz}}\n\\pagestyle{{empty}}\n\
         % To use a picture in another document, copy these definitions with it.\n\
         {definitions}\\begin{{document}}\n{body}\\end{{document}}\n",
        width.ceil(),
        height.ceil()
    )
}

impl Document<'_> {
    fn item(&mut self, item: &Item) {
        let page = Transform::from_scale(self.scale, self.scale);
        match item {
            Item::Shape { path, colour, opacity, stroke } => {
                let stroke = stroke.map(|width| width * self.scale);
                self.body += &shape(path, page, (*colour, *opacity), stroke);
            }
            Item::Text { text, start, style } => self.text(text, *start, *style),
            Item::Art { art, place, opacity } => {
                let id = self.define(*art);
                let Transform { sx, ky, kx, sy, tx, ty } =
                    page.pre_concat(*place).pre_scale(1.0 / ART, 1.0 / ART);
                // TikZ turns the page's own axes, whose `y` runs up.
                self.body += &format!(
                    "\\begin{{scope}}[cm={{{sx:.4},{:.4},{:.4},{sy:.4},({tx:.2},{ty:.2})}}{}] \\csname queens-art-{id}\\endcsname \\end{{scope}}\n",
                    -ky,
                    -kx,
                    if *opacity < 1.0 {
                        format!(", transparency group, opacity={opacity:.2}")
                    } else {
                        String::new()
                    }
                );
            }
        }
    }

    fn text(&mut self, text: &str, [x, y]: Point, style: Type) {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || " .,:;()=?!+/'-".contains(c);
        if !style.is_code && text.chars().all(is_plain) {
            // TeX's letters have other widths, so a line is held by its middle.
            let [x, y, size] =
                [x + style.width(text) / 2.0, y, style.size].map(|it| it * self.scale);
            self.body += &format!(
                "\\node[anchor=base, inner sep=0, text={}, font=\\sffamily{}\\fontsize{{{size:.2}}}{{0}}\\selectfont] at ({x:.2},{y:.2}) {{{text}}};\n",
                colour(style.colour),
                if style.is_bold { "\\bfseries" } else { "" }
            );
            return;
        }
        self.body += &format!("% {}\n", printable(text, usize::MAX));
        let line = Transform::from_scale(self.scale, self.scale)
            .pre_translate(x, y)
            .pre_scale(style.size / EM, style.size / EM);
        for glyph in style.glyphs(text) {
            let place = line.pre_translate(glyph.x, 0.0);
            self.body
                .extend(glyph.outline().map(|path| shape(&path, place, (style.colour, 1.0), None)));
        }
    }

    fn define(&mut self, art: Art) -> usize {
        let next = self.art.len();
        let id = *self.art.entry(art).or_insert(next);
        if id == next {
            let shapes =
                self.studio.svg(art).map_or_else(|| self.board(art), |svg| svg.flat_shapes());
            let unit = Transform::from_scale(ART, ART);
            let shapes = shapes
                .iter()
                .map(|(path, colour, opacity)| shape(path, unit, (*colour, *opacity), None));
            self.definitions += &format!(
                "\\expandafter\\def\\csname queens-art-{id}\\endcsname{{%\n{}}}\n",
                String::from_iter(shapes)
            );
        }
        id
    }

    /// The frame and the squares, each in the colour of its texture's middle.
    fn board(&self, art: Art) -> Vec<(Path, Rgb, f32)> {
        const SAMPLE: f32 = 400.0;
        let Art::Board(size, frame) = art else { return Vec::new() };
        let (texture, margin, n) =
            (self.studio.raster(art, SAMPLE), f32::from(frame) / 100.0, size.get());
        let cell = (1.0 - 2.0 * margin) / n as f32;
        let colour_at = |x: f32, y: f32| {
            let pixel = texture.pixel((x * SAMPLE) as u32, (y * SAMPLE) as u32);
            pixel.map_or(Rgb([255; 3]), |it| Rgb([it.red(), it.green(), it.blue()]))
        };
        let shades = [0.5, 1.5].map(|col| colour_at(margin + col * cell, margin + cell / 2.0));
        let dark = (0..n * n).map(|it| [it % n, it / n]).filter(|[col, row]| (col + row) % 2 == 1);
        let dark = dark.map(|at| (at.map(|it| margin + it as f32 * cell), cell, shades[1]));
        let plates = [
            ([0.0; 2], 1.0, colour_at(margin / 2.0, 0.5)),
            ([margin; 2], 1.0 - 2.0 * margin, shades[0]),
        ];
        let plate =
            |(corner, side, colour)| Some((rectangle(corner, [side; 2], 0.0)?, colour, 1.0));
        plates.into_iter().chain(dark).filter_map(plate).collect()
    }
}

fn colour(Rgb([red, green, blue]): Rgb) -> String {
    format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
}

fn shape(path: &Path, place: Transform, (ink, opacity): (Rgb, f32), stroke: Option<f32>) -> String {
    let Some(path) = path.clone().transform(place) else { return String::new() };
    let mut command = match stroke {
        Some(width) => format!("\\path[draw={}, line width={width:.2}pt", colour(ink)),
        None => format!("\\path[fill={}", colour(ink)),
    };
    command += &if opacity < 1.0 { format!(", opacity={opacity:.2}]") } else { "]".into() };
    let (mut last, at) = ([0.0; 2], |[x, y]: Point| format!("({x:.2},{y:.2})"));
    for segment in path.segments() {
        let (way, to) = match segment {
            PathSegment::MoveTo(to) => ("\n  ".into(), to),
            PathSegment::LineTo(to) => (" -- ".into(), to),
            PathSegment::QuadTo(by, to) => {
                let [a, b] = [last, [to.x, to.y]]
                    .map(|[x, y]| at([(x + 2.0 * by.x) / 3.0, (y + 2.0 * by.y) / 3.0]));
                (format!(" ..controls {a} and {b}.. "), to)
            }
            PathSegment::CubicTo(a, b, to) => {
                (format!(" ..controls {} and {}.. ", at([a.x, a.y]), at([b.x, b.y])), to)
            }
            PathSegment::Close => {
                command += " -- cycle";
                continue;
            }
        };
        last = [to.x, to.y];
        command += &(way + &at(last));
    }
    command + ";\n"
}

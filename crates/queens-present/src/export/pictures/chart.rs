//! A figure on the page, and a strategy's chart with its title.

use crate::art::look::{Figure, Part, Point, SMALLEST_LABEL};
use crate::art::typesetting::{Anchor, Type};
use crate::export::drawing::{Drawing, Item, circle, line, plate, polygon};
use crate::export::studio::Studio;
use crate::strategies::Chart;

const PADDING: f32 = 24.0;
const HEADING: f32 = 62.0;

pub fn picture(studio: &Studio, chart: &Chart) -> Drawing {
    let (words, palette, title) = (&studio.words, studio.palette, chart.title(&studio.words));
    let size = chart.natural_size();
    let [width, height] = size.map(|side| side + 2.0 * PADDING);
    let mut drawing = Drawing::new(width, height + HEADING, palette.background, title.clone());
    let subtitle = chart.subtitle(words);
    let lines = [
        (title, studio.text(20.0).bold()),
        (subtitle, studio.text(15.0).coloured(palette.muted())),
    ];
    for ((text, style), y) in lines.into_iter().zip([8.0, 36.0]) {
        drawing.text(&text, [PADDING, PADDING + y], Anchor::Left, style.fitted(&text, size[0]));
    }
    let origin = [PADDING, PADDING + HEADING];
    figure(&mut drawing, studio, &chart.figure(size, palette, words), origin, 1.0);
    drawing
}

/// `scale` is the length on the page of one of the figure's units.
pub fn figure(drawing: &mut Drawing, studio: &Studio, figure: &Figure, origin: Point, scale: f32) {
    for (part, colour, opacity) in figure.placed(origin, scale) {
        match part {
            Part::Plate(area, radius) => drawing.wash(plate(area, radius), colour, opacity),
            Part::Disc(at, radius) => drawing.wash(circle(at, radius), colour, opacity),
            Part::Polygon(corners) => drawing.wash(polygon(corners), colour, opacity),
            Part::Line(points, width) => {
                let stroke = Some(width);
                drawing.items.extend(line(points).map(|path| Item::Shape {
                    path,
                    colour,
                    opacity,
                    stroke,
                }))
            }
            Part::Label(label) if label.size >= SMALLEST_LABEL && !label.text.is_empty() => {
                let style = Type {
                    is_bold: label.is_bold,
                    is_code: label.is_code,
                    colour,
                    ..studio.text(label.size)
                };
                let style = style.fitted(&label.text, label.room);
                let left = label.at[0] - label.anchor * style.width(&label.text);
                drawing.text(label.text, [left, label.at[1]], Anchor::Left, style);
            }
            Part::Label(_) => {}
        }
    }
}

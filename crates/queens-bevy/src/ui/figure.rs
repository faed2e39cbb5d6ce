//! Paints a figure: a chart, or what is drawn over a board.

use super::text::{Text, smallest};
use super::theme::{bold, colour, mono, sans};
use super::view::View;
use super::widgets::scrolling;
use bevy_egui::egui::{Align, Align2, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use queens_present::art::look::{Figure, Part};
use queens_present::strategies::Chart;

/// With less height than this a chart says nothing.
pub const LEAST_CHART: f32 = 86.0;
/// A label is enlarged to be legible, unless it would then be too large for its place.
const MOST_ENLARGED: f32 = 1.7;

/// `scale` is the number of points to one of the figure's units.
pub fn paint(painter: &Painter, figure: &Figure, origin: Pos2, scale: f32) {
    for (part, ink, opacity) in figure.placed(origin.into(), scale) {
        let ink = colour(ink).gamma_multiply(opacity);
        match part {
            Part::Plate(area, radius) => {
                let rect =
                    Rect::from_min_max(pos2(area.left, area.top), pos2(area.right, area.bottom));
                painter.rect_filled(rect, radius, ink);
            }
            Part::Disc(at, radius) => _ = painter.circle_filled(at.into(), radius, ink),
            Part::Polygon(corners) => {
                _ = painter.add(Shape::convex_polygon(
                    corners.into_iter().map(Pos2::from).collect(),
                    ink,
                    Stroke::NONE,
                ))
            }
            Part::Line(points, width) => {
                _ = painter.line(points.into_iter().map(Pos2::from).collect(), (width, ink))
            }
            Part::Label(label)
                if !label.text.is_empty() && label.size * MOST_ENLARGED >= smallest(painter) =>
            {
                let font = match (label.is_code, label.is_bold) {
                    (true, _) => mono,
                    (_, true) => bold,
                    _ => sans,
                }(label.size.round().max(smallest(painter)));
                let across =
                    [Align::Min, Align::Center, Align::Max][(2.0 * label.anchor).round() as usize];
                let align = Align2([across, Align::Center]);
                let room = align.anchor_size(label.at.into(), vec2(label.room.min(4_000.0), 0.0));
                Text::new(label.text, font, ink).fit(painter, room, align);
            }
            Part::Label(_) => {}
        }
    }
}

/// It scrolls if it has less than the `least` height. A screen reader is given its labels.
pub fn chart(ui: &mut Ui, view: &View, rect: Rect, chart: &Chart, least: f32) {
    let size = if rect.height() < least { vec2(rect.width() - 8.0, least) } else { rect.size() };
    let figure = chart.figure(size.into(), view.theme.palette, view.words);
    let labels = figure.0.iter().filter_map(|(part, ..)| match part {
        Part::Label(label) => Some(&*label.text),
        _ => None,
    });
    view.write_down(ui, "chart", rect, &Vec::from_iter(labels).join("; "));
    match rect.height() < least {
        true => scrolling(ui, "chart", rect, |ui| {
            let (_, place) = ui.allocate_space(size);
            paint(ui.painter(), &figure, place.min, 1.0)
        }),
        false => paint(ui.painter(), &figure, rect.min, 1.0),
    }
}

//! Text that always fits the room that it is given.

use bevy_egui::egui::{Align2, Color32, FontId, Galley, Painter, Rect};
use queens_present::export::break_lines;
use std::sync::Arc;

pub fn width(painter: &Painter, text: &str, font: &FontId) -> f32 {
    painter.layout_no_wrap(text.into(), font.clone(), Color32::PLACEHOLDER).size().x
}

/// One line, made smaller if it would not fit. Returns where it went.
pub fn fitted(
    painter: &Painter,
    room: Rect,
    align: Align2,
    text: &str,
    mut font: FontId,
    colour: Color32,
) -> Rect {
    let needed = width(painter, text, &font);
    if needed > room.width() {
        // Whole sizes only, because each size fills more of the glyph atlas.
        font.size = (font.size * room.width() / needed).floor().max(4.0);
    }
    painter.text(align.pos_in_rect(&room), align, text, font, colour)
}

/// Several lines. egui would let one begin with Chinese punctuation, so the breaks are made here.
pub fn wrapped(
    painter: &Painter,
    text: &str,
    font: FontId,
    colour: Color32,
    room: f32,
) -> Arc<Galley> {
    let lines = break_lines(text, |line| width(painter, line, &font) <= room);
    // A word longer than the room, such as a path, is left for egui to cut.
    painter.layout(lines.join("\n"), font, colour, room + 1.0)
}

/// Several lines from the top of `room`, made smaller until they fit it. Returns where they went.
pub fn paragraph(
    painter: &Painter,
    room: Rect,
    text: &str,
    mut font: FontId,
    colour: Color32,
) -> Rect {
    let mut lines = wrapped(painter, text, font.clone(), colour, room.width());
    while lines.size().y > room.height() && font.size > 8.0 {
        font.size -= 1.0;
        lines = wrapped(painter, text, font.clone(), colour, room.width());
    }
    let used = Rect::from_min_size(room.min, lines.size());
    painter.galley(room.min, lines, colour);
    used
}

/// At most four characters: 876, 3.9k, 15k, 2.3M.
pub fn brief(count: u64) -> String {
    let (mut value, mut unit) = (count as f64, "");
    for larger in ["k", "M", "G", "T", "P", "E"] {
        if value >= 999.5 {
            (value, unit) = (value / 1000.0, larger);
        }
    }
    let decimals = usize::from(!unit.is_empty() && value < 9.95);
    format!("{value:.decimals$}{unit}")
}

#[test]
fn brief_counts_round_into_the_next_unit() {
    let counts = [0, 999, 1_000, 9_949, 9_951, 999_499, 999_500, u64::MAX];
    assert_eq!(counts.map(brief), ["0", "999", "1.0k", "9.9k", "10k", "999k", "1.0M", "18E"]);
}

//! What a recorded program has printed so far.

use super::line_scroller::LineScroller;
use super::text::Text;
use super::theme::{BODY, mono, sans};
use super::view::View;
use crate::model::Panel;
use crate::model::keys;
use bevy_egui::egui::{Align2, Id, Rect, Ui, vec2};
use queens_present::printable;

const FONT_SIZE: f32 = 13.0;
const LONGEST_LINE: usize = 300;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect) {
    let (title, lines) = (view.words.get("output"), &view.frame.output);
    let body =
        view.card_with(ui, rect, &title, |view, row| view.enlarge_button(row, Panel::Output)).body;
    if lines.is_empty() {
        let nothing = Text::new(view.words.get("output-none"), sans(BODY), view.theme.muted);
        nothing.paragraph(ui.painter(), body.shrink(5.0));
        return;
    }
    let latest = printable(lines.last().map_or("", String::as_str), LONGEST_LINE);
    let area = view.key_area(ui, ("output-lines", body), &keys::NUDGE_KEYS, (&title, &latest));
    let longest = lines.iter().map(|line| line.len().min(LONGEST_LINE)).max().unwrap_or(0);
    let (line, nudge) = (vec2(longest as f32 * FONT_SIZE * 0.61 + 12.0, 16.0), view.nudge(&area));
    let scroller =
        LineScroller { id: Id::new("output"), rect: body, count: lines.len(), line, nudge };
    scroller.show(ui, lines.len().checked_sub(1).map(|last| last..=last), |ui, index, place| {
        let (start, text) =
            (place.left_center() + vec2(6.0, 0.0), printable(&lines[index], LONGEST_LINE));
        ui.painter().text(start, Align2::LEFT_CENTER, text, mono(FONT_SIZE), view.theme.text);
    });
}
